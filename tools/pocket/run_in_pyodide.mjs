// node run_in_pyodide.mjs PYODIDE SCRIPT FUNCTION FOLDER
// Calls a function of a Python script under Pyodide, with the folder mounted as /packages.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, script, functionName, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const env = {
  PYTHONHASHSEED: "0", // so that the same source always gives the same bytecode
  PYTHONNODEBUGRANGES: "1", // a traceback needs lines, but not columns
};
const pyodide = await loadPyodide({ indexURL: pyodideFolder, env });
pyodide.mountNodeFS("/packages", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  pyodide.globals.get(functionName)();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
