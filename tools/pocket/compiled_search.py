"""The compiled search as WebAssembly: Cython writes the C, and Zig compiles it.

The modules keep to Python's limited API, so this machine's headers serve for Pyodide's Python.
"""

import shutil
import sys
import sysconfig
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from .building import HERE, PROJECT, cached, files_under, fingerprint, run

_COMPILE = (
    "cc",
    "-target",
    "wasm32-wasi",
    "-mcpu=mvp+mutable_globals+sign_ext+bulk_memory+nontrapping_fptoint",
    "-O3",
    "-fPIC",
    "-fwrapv",
    "-fvisibility=default",
    "-DNDEBUG",
    "-DPy_LIMITED_API=0x030B0000",
    "-w",
    "-c",
)
_LINK = (
    "wasm-ld",
    "-shared",
    "--experimental-pic",
    "--import-memory",
    "--unresolved-symbols=import-dynamic",
    "--strip-all",
)


def _directives() -> str:
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))
    directives = settings["tool"]["cuatrola"]["cython"]
    return ",".join(f"{name}={value}" for name, value in directives.items())


def _compile(source: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        headers = Path(scratch, "headers")
        shutil.copytree(sysconfig.get_path("include"), headers)
        shutil.copy(HERE / "pyconfig.h", headers)
        c_file = Path(scratch, "module.c")
        object_file = Path(scratch, "module.o")
        cython = ("-m", "cython", "--directive", _directives())
        run(sys.executable, *cython, source, "-o", c_file, folder=PROJECT)
        zig = (sys.executable, "-m", "ziglang")
        run(*zig, *_COMPILE, "-Iheaders", c_file.name, "-o", object_file, folder=Path(scratch))
        module = folder / f"{source.stem}.abi3.so"
        run(*zig, *_LINK, f"--export=PyInit_{source.stem}", object_file, "-o", module)


def compiled_modules() -> dict[str, Path]:
    """Return each compiled module by its path in the package. Those with a `.pxd` file are."""
    declarations = sorted((PROJECT / "cuatrola_cli").rglob("*.pxd"))
    tools = (version("Cython"), version("ziglang"), _directives())
    recipe = fingerprint(*tools, Path(__file__), HERE / "pyconfig.h", *declarations)

    def built(declaration: Path) -> dict[str, Path]:
        source = declaration.with_suffix(".py").relative_to(PROJECT)
        name = f"{source.stem}-{fingerprint(recipe, source.as_posix(), PROJECT / source)}"
        folder = cached(name, lambda draft: _compile(source, draft))
        return {(source.parent / n).as_posix(): path for n, path in files_under(folder).items()}

    modules = {}
    with ThreadPoolExecutor() as pool:
        for module in pool.map(built, declarations):
            modules.update(module)
    return modules
