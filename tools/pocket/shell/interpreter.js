// Starting Pyodide, with the package and its dependencies in its file system.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const HERE = new URL(".", import.meta.url).href;
const PACKAGES = "/packages";

async function decompressed(name) {
  const response = await fetch(HERE + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

// The format is described in tools/pocket/bundle.py.
async function readBundle() {
  const bytes = new Uint8Array(await (await decompressed("packages.bin")).arrayBuffer());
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

async function load() {
  const failure = watchCompilation();
  const stdLibURL = URL.createObjectURL(await (await decompressed("standard-library.bin")).blob());
  const settings = { indexURL: HERE, stdLibURL, createPyodideModule, env: { PYTHONPATH: PACKAGES } };
  const pyodide = await Promise.race([loadPyodide(settings), failure]);
  URL.revokeObjectURL(stdLibURL);
  return pyodide;
}

export async function startInterpreter() {
  const [pyodide, files] = await Promise.all([load(), readBundle()]);
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) pyodide.FS.mkdirTree(folder);
  for (const [path, bytes] of files) pyodide.FS.writeFile(path, bytes, { canOwn: true });
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide;
}
