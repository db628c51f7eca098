// Starting Pyodide, with all the Python code of the site in its file system.

const HERE = new URL(".", import.meta.url).href;
const PACKAGES = "/packages";

async function download(name) {
  const response = await fetch(HERE + name);
  if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}`);
  return response;
}

// Filling one array of the right size takes half the memory that joining the pieces would.
async function decompress(response, size) {
  const reader = response.body.pipeThrough(new DecompressionStream("gzip")).getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes.set(piece.value, filled);
    filled += piece.value.length;
  }
  return bytes;
}

// The format is described in tools/pocket/bundle.py.
async function readBundle() {
  const [index, contents] = await Promise.all([download("packages.json"), download("packages.bin")]);
  const sizes = await index.json();
  const bytes = await decompress(contents, Object.values(sizes).reduce((sum, size) => sum + size));
  let start = 0;
  const files = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    files.set(`${PACKAGES}/${path}`, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}

function unpack(files, fileSystem) {
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fileSystem.mkdirTree(folder);
  for (const [path, bytes] of files) fileSystem.writeFile(path, bytes, { canOwn: true });
}

// A browser compiles WebAssembly only under its own type, which some hosts do not give it.
async function compile() {
  const response = await download("pyodide.asm.wasm");
  const headers = { "Content-Type": "application/wasm" };
  const isWellTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isWellTyped ? response : new Response(response.body, { headers }));
}

// Pyodide has no setting for WebAssembly that is compiled already, and waits for ever if it
// cannot compile its own. So its one call to the browser is answered here.
function lendToPyodide(compiled, onFailure) {
  WebAssembly.instantiateStreaming = async (_download, imports) => {
    const instance = await WebAssembly.instantiate(compiled, imports).catch(onFailure);
    return { module: compiled, instance };
  };
}

// `lent` is the WebAssembly that another worker has compiled, if one has.
export async function startInterpreter(lent) {
  const [compiled, files, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    lent ?? compile(),
    readBundle(),
    import("./pyodide.js"),
    import("./pyodide.asm.js"),
  ]);
  const failure = new Promise((_resolve, reject) => lendToPyodide(compiled, reject));
  const loading = loadPyodide({
    createPyodideModule,
    // Pyodide would fetch its WebAssembly and its standard library from here. It is given both.
    indexURL: "data:,",
    stdLibURL: "data:,",
    lockFileURL: `${HERE}pyodide-lock.json`,
    env: { PYTHONPATH: PACKAGES },
    fsInit: (fileSystem) => unpack(files, fileSystem),
  });
  return { pyodide: await Promise.race([loading, failure]), compiled };
}
