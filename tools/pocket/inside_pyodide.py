"""The steps of the build that run under Pyodide, since only its Python can write its bytecode."""

import marshal
import re
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

PACKAGES = Path("/packages")
# A header of zeros names no source for the bytecode to be checked against.
_HEADER = MAGIC_NUMBER + bytes(12)
_WITH_ASSERTIONS = 0
_WITHOUT_DOCSTRINGS = 2
# The larger parts of the standard library that a phone's screens have no use for.
_LEFT_OUT = """
    _pydatetime _pyio _pyrepl argparse bdb cProfile compileall configparser ctypes doctest ftplib
    imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile
    pstats pyclbr pydoc smtplib sqlite3 tabnanny tarfile timeit trace unittest wave xml xmlrpc
    cmd fileinput netrc shelve symtable tracemalloc wsgiref zipapp
"""
_ENCODINGS_KEPT = re.compile(r"__init__|aliases|ascii|cp437|cp1252|idna|latin_1|.*code.*|utf_.*")


def _is_needed(name: str) -> bool:
    path = PurePosixPath(name)
    top_name = path.parts[0].removesuffix(".py")
    if top_name == "encodings":
        return _ENCODINGS_KEPT.fullmatch(path.stem) is not None
    return top_name not in _LEFT_OUT.split()


def _replace_sources_with_bytecode() -> None:
    for path in sorted(PACKAGES.rglob("*.py")):
        is_ours = path.is_relative_to(PACKAGES / "cuatrola_cli")
        level = _WITH_ASSERTIONS if is_ours else _WITHOUT_DOCSTRINGS
        code = compile(path.read_bytes(), str(path), "exec", dont_inherit=True, optimize=level)
        path.with_suffix(".pyc").write_bytes(_HEADER + marshal.dumps(code))
        path.unlink()


def compile_standard_library() -> None:
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(library) as sources:
        sources.extractall(PACKAGES, [name for name in sources.namelist() if _is_needed(name)])
    _replace_sources_with_bytecode()


def compile_packages() -> None:
    """Compile our package, its dependencies and its templates.

    The templates are compiled by starting the front, so a package that is missing fails here.
    """
    _replace_sources_with_bytecode()
    sys.path.append(str(PACKAGES))
    import_module("cuatrola_cli.pocket.front").compile_templates()
