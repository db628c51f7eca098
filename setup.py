"""Build steps that pyproject.toml cannot express."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from setuptools import Extension, setup


def compile_catalogues() -> None:
    """Beside their sources, so that an editable install finds them too."""
    for source in Path("cuatrola_cli/views/locale").glob("*/LC_MESSAGES/*.po"):
        with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(text))


def compiled_search() -> list[Extension]:
    """The search as extensions. Without a C compiler the same files run interpreted."""
    extensions = cythonize(
        [
            Extension(f"cuatrola_cli.analysis.{name}", [f"cuatrola_cli/analysis/{name}.py"])
            for name in ("search", "beliefs", "self_play")
        ],
        build_dir="build",
        compiler_directives={
            "language_level": 3,
            "annotation_typing": False,  # the types are in the .pxd files
            "boundscheck": False,
            "wraparound": False,
            "cdivision": True,
            "initializedcheck": False,
        },
    )
    for extension in extensions:
        extension.optional = True
    return extensions


compile_catalogues()
setup(ext_modules=compiled_search())
