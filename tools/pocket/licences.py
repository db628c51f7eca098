"""The licences of everything of others' that the site carries, as one text."""

from importlib.metadata import distribution

from .building import HERE, BuildError
from .bundle import DEPENDENCIES
from .runtime import VERSION

_INTRODUCTION = f"""\
This site carries the following software of others, each under its own licence.

Pyodide {VERSION} is carried unchanged, except that its copy of Python's standard library is
compiled to bytecode and has some modules left out. Its source is at
https://github.com/pyodide/pyodide. The texts from "Pyodide" on are for what it is made of.
"""


def _licence_of(name: str) -> str:
    files = distribution(name).files or []
    texts = [
        file.read_text("utf-8")
        for file in files
        if file.parts[0].endswith(".dist-info") and file.name.startswith("LICENSE")
    ]
    if not texts:
        raise BuildError(f"{name} was installed without its licence.")
    return "\n".join(texts)


def licences() -> str:
    texts = {f"{name} {distribution(name).version}": _licence_of(name) for name in DEPENDENCIES}
    texts["Pyodide"] = (HERE / "licences" / "Pyodide.txt").read_text("utf-8")
    for path in sorted((HERE / "licences").glob("*.txt")):
        texts[path.stem] = path.read_text("utf-8")
    sections = [f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}" for title, text in texts.items()]
    return "\n\n".join([_INTRODUCTION, *sections])
