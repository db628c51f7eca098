"""Our package, its dependencies and the standard library, as bytecode in one bundle.

`packages.json` has each file's path and size. `packages.bin` has their contents in that order,
compressed as a whole with gzip. A worker unpacks this much faster than Python unpacks a zip.
"""

import gzip
import json
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

from .building import PROJECT, files_under
from .compiled_search import compiled_modules
from .runtime import run_in_pyodide, standard_library

# Each distribution with the package that it installs. All of them work as pure Python.
DEPENDENCIES = {
    "blinker": "blinker",
    "click": "click",
    "Flask": "flask",
    "itsdangerous": "itsdangerous",
    "Jinja2": "jinja2",
    "MarkupSafe": "markupsafe",
    "PyYAML": "yaml",
    "Werkzeug": "werkzeug",
}
_NOT_FOR_A_PHONE = ("commands", "library", "terminal", "laptop", "debug", "middleware")
_NOT_RUN = ("__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "*.pxd", "*.po", "*.md", "py.typed")


def _gather(folder: Path) -> None:
    left_out = shutil.ignore_patterns(*_NOT_FOR_A_PHONE, *_NOT_RUN)
    shutil.copytree(PROJECT / "cuatrola_cli", folder / "cuatrola_cli", ignore=left_out)
    for package in DEPENDENCIES.values():
        spec = find_spec(package)
        assert spec is not None
        assert spec.origin is not None
        shutil.copytree(Path(spec.origin).parent, folder / package, ignore=left_out)
    for name, module in compiled_modules().items():
        shutil.copy(module, folder / name)
        (folder / name.replace(".abi3.so", ".py")).unlink()


def bundle() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _gather(folder)
        run_in_pyodide("compile_packages", folder)
        files = files_under(standard_library()) | files_under(folder)
        contents = {name: path.read_bytes() for name, path in files.items()}
    sizes = {name: len(content) for name, content in contents.items()}
    return {
        "packages.json": json.dumps(sizes).encode(),
        "packages.bin": gzip.compress(b"".join(contents.values()), mtime=0),
    }
