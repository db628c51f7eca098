"""Build steps that pyproject.toml cannot express."""

from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from setuptools import Extension, setup

from build_backend import BuildExtensions, compiling_wanted

COMPILED_MODULES = [
    "cuatrola_cli/analysis/face_up/search",
    "cuatrola_cli/analysis/hidden/layouts/beliefs",
    "cuatrola_cli/analysis/hidden/layouts/self_play",
]


def compile_catalogues() -> None:
    """One for each language, beside its sources, so that an editable install finds them too."""
    for folder in Path("cuatrola_cli/views/locale").glob("*/LC_MESSAGES"):
        whole, *parts = (read_po(BytesIO(source.read_bytes())) for source in folder.glob("*.po"))
        for message in (message for part in parts for message in part if message.id):
            whole[message.id] = message
        with (folder / "cuatrola.mo").open("wb") as compiled:
            write_mo(compiled, whole)


def compiled_search() -> list[Extension]:
    """The search as extensions. Where they cannot be built, the same files run interpreted."""
    extensions = cythonize(
        [Extension(path.replace("/", "."), [f"{path}.py"]) for path in COMPILED_MODULES],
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
setup(
    ext_modules=compiled_search() if compiling_wanted() else [],
    cmdclass={"build_ext": BuildExtensions},
)
