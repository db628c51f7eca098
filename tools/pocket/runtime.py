"""Pyodide: fetching its makers' npm package, and running a step of the build inside it."""

import base64
import hashlib
import tarfile
from pathlib import Path

from .building import HERE, BuildError, cached, fingerprint, run

VERSION = "314.0.8"
# As `npm view pyodide@VERSION dist.integrity` gives it.
INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def unpack_checked(archive: Path, folder: Path) -> None:
    digest = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
    if f"sha512-{digest}" != INTEGRITY:
        raise BuildError(f"{archive.name} does not have the digest that this project expects.")
    with tarfile.open(archive) as package:
        for name in _FILES:
            member = package.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())


def _fetch(folder: Path) -> None:
    run("npm", "pack", "--ignore-scripts", f"pyodide@{VERSION}", folder=folder)
    archive = folder / f"pyodide-{VERSION}.tgz"
    unpack_checked(archive, folder)
    archive.unlink()


def pyodide_folder() -> Path:
    return cached(f"pyodide-{VERSION}-{fingerprint(INTEGRITY)}", _fetch)


def run_in_pyodide(step: str, folder: Path) -> None:
    """Run a function of `inside_pyodide.py`, to which `folder` is `/packages`."""
    script = HERE / "inside_pyodide.py"
    run("node", HERE / "run_in_pyodide.mjs", pyodide_folder(), script, step, folder)


def standard_library() -> Path:
    """Return a folder with the standard library as bytecode, which starts three times as fast."""
    recipe = fingerprint(INTEGRITY, HERE / "inside_pyodide.py", HERE / "run_in_pyodide.mjs")
    name = f"library-{recipe}"
    return cached(name, lambda draft: run_in_pyodide("compile_standard_library", draft))
