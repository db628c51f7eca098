"""Build steps that pyproject.toml cannot express."""

import tomllib
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from setuptools import Extension, setup

from build_backend import BuildExtensions, compiling_wanted


def compile_catalogues() -> None:
    """Merge each language's .po files into one .mo file.

    It is written beside them, so that an editable install finds it too.
    """
    for folder in Path("cuatrola_cli/views/locale").glob("*/LC_MESSAGES"):
        whole, *parts = (read_po(BytesIO(source.read_bytes())) for source in folder.glob("*.po"))
        for part in parts:
            for message in part:
                if message.id:  # the message with no id is the file's header
                    whole[message.id] = message
        with (folder / "cuatrola.mo").open("wb") as compiled:
            write_mo(compiled, whole)


def compiled_search() -> list[Extension]:
    """An extension for each module that has a .pxd file of C types beside it."""
    modules = [types.with_suffix("") for types in sorted(Path("cuatrola_cli").rglob("*.pxd"))]
    settings = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
    extensions = cythonize(
        [Extension(".".join(module.parts), [f"{module.as_posix()}.py"]) for module in modules],
        build_dir="build",
        compiler_directives=settings["tool"]["cuatrola"]["cython"],
    )
    for extension in extensions:
        extension.optional = True  # where it cannot be built, its source runs interpreted
    return extensions


compile_catalogues()
setup(
    ext_modules=compiled_search() if compiling_wanted() else [],
    cmdclass={"build_ext": BuildExtensions},
)
