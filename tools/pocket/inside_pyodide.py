"""The steps of the build that run under Pyodide, since only its Python can write its bytecode."""

import marshal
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
# The larger parts of the standard library that neither we nor our dependencies can come to need.
_LEFT_OUT = {
    "_pydatetime",
    "_pyio",
    "_pyrepl",
    "bdb",
    "doctest",
    "ftplib",
    "imaplib",
    "mailbox",
    "optparse",
    "pdb",
    "pickletools",
    "smtplib",
    "tarfile",
    "unittest",
    "xml",
    "xmlrpc",
}


def _bytecode(source: bytes, name: str, level: int) -> bytes:
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))


def compile_standard_library() -> None:
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with (
        zipfile.ZipFile(library) as sources,
        zipfile.ZipFile(PACKAGES / "python_stdlib.zip", "w") as compiled,
    ):
        for name in sorted(sources.namelist()):
            top_name = PurePosixPath(name).parts[0].removesuffix(".py")
            if top_name in _LEFT_OUT:
                continue
            content = sources.read(name)
            stored_name = name
            if name.endswith(".py"):
                content = _bytecode(content, name, _WITHOUT_DOCSTRINGS)
                stored_name = f"{name}c"
            compiled.writestr(zipfile.ZipInfo(stored_name), content, zipfile.ZIP_DEFLATED, 9)


def compile_packages() -> None:
    """Replace each source file with its bytecode, and compile the templates.

    The templates are compiled by starting the front, so a package that is missing fails here.
    """
    for path in sorted(PACKAGES.rglob("*.py")):
        bytecode = _bytecode(path.read_bytes(), str(path), _WITH_ASSERTIONS)
        path.with_suffix(".pyc").write_bytes(bytecode)
        path.unlink()
    sys.path.append(str(PACKAGES))
    import_module("cuatrola_cli.pocket.front").compile_templates()
