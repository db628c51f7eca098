"""Build steps that pyproject.toml cannot express."""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup


def compiled_search() -> list[Extension]:
    """The search as an extension. Without a C compiler the same file runs interpreted."""
    if os.environ.get("CUATROLA_NO_COMPILE"):
        return []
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


setup(ext_modules=compiled_search())
