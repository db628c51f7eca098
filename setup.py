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
    """The search as an extension. Without a C compiler the same file runs interpreted."""
    [search] = cythonize(
        Extension("cuatrola_cli.analysis.search", ["cuatrola_cli/analysis/search.py"]),
        build_dir="build",
        compiler_directives={
            "language_level": 3,
            "annotation_typing": False,  # the types are in search.pxd
            "boundscheck": False,
            "wraparound": False,
            "cdivision": True,
        },
    )
    search.optional = True
    return [search]


compile_catalogues()
setup(ext_modules=compiled_search())
