// Starting Pyodide, with the package and its dependencies in its file system.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const HERE = new URL(".", import.meta.url).href;
const PACKAGES = "/packages";

async function download(name) {
  const response = await fetch(HERE + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

// The format is described in tools/pocket/bundle.py.
async function readBundle() {
  const compressed = await download("packages.bin");
  const stream = compressed.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const files = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    files.set(`${PACKAGES}/${path}`, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}

// Pyodide waits for ever when its WebAssembly cannot be compiled, and it needs the host to name
// the file's type. This mends both, and gives a promise that is rejected on such a failure.
function watchCompilation() {
  const instantiate = WebAssembly.instantiateStreaming;
  const type = "application/wasm";
  return new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = async (download, imports) => {
      try {
        let response = await download;
        if (response.headers.get("Content-Type") !== type) {
          response = new Response(response.body, { status: response.status, headers: { "Content-Type": type } });
        }
        return await instantiate(response, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

export async function startInterpreter() {
  const failure = watchCompilation();
  const loading = loadPyodide({ indexURL: HERE, createPyodideModule, env: { PYTHONPATH: PACKAGES } });
  const [pyodide, files] = await Promise.all([Promise.race([loading, failure]), readBundle()]);
  for (const [path, bytes] of files) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide;
}
