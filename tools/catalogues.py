"""The messages in the source. `python -m tools.catalogues` adds new ones to the .po files.

Each folder of `views`, and each file of error kinds, has a catalogue of its own.
"""

from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import cuatrola_cli
from cuatrola_cli.problems import Kind
from cuatrola_cli.views.language import LOCALE_FOLDER

PACKAGE = Path(cuatrola_cli.__file__).parent
LANGUAGES = ("es", "gl")
_SOURCES = [("**.py", "python"), ("web/**.html", "jinja2"), ("pocket/**.html", "jinja2")]
MARKERS = {"_": None, "later": None, "ngettext": (1, 2), "later_plural": (1, 2)}


def error_kinds() -> Iterator[tuple[str, type[Kind]]]:
    for path in sorted(PACKAGE.glob("problems/*_kinds.py")):
        module = import_module(f"cuatrola_cli.problems.{path.stem}")
        yield from (
            (path.stem, k) for k in Kind.__subclasses__() if k.__module__ == module.__name__
        )


def _catalogue_of(file: Path) -> str:
    folders = file.parent.parts
    if folders and folders[0] in ("web", "pocket"):
        return folders[0]
    if len(folders) > 1:
        return folders[1]
    return "help" if file.name == "help.py" else "common"


def source_messages() -> dict[str, Catalog]:
    """By the name of their catalogue."""
    found: dict[str, Catalog] = defaultdict(Catalog)
    for file, _line, message, _comments, _context in extract_from_dir(
        PACKAGE, _SOURCES, keywords=MARKERS
    ):
        found[_catalogue_of(Path(file))].add(message)
    for name, kinds in error_kinds():
        for kind in kinds:
            found[name].add(kind.value)
    return found


def catalogues(language: str) -> dict[str, Catalog]:
    found = {}
    for path in sorted((LOCALE_FOLDER / language / "LC_MESSAGES").glob("*.po")):
        with path.open("rb") as file:
            found[path.stem] = read_po(file)
    return found


def update(language: str, wanted: dict[str, Catalog]) -> None:
    """A message keeps its translation when it moves to another catalogue."""
    known = {m.id: m.string for old in catalogues(language).values() for m in old if m.string}
    for name, messages in wanted.items():
        new = Catalog()
        for message in sorted(filter(lambda m: m.id, messages), key=lambda m: str(m.id)):
            new.add(message.id, known.get(message.id)).flags.clear()
        with (LOCALE_FOLDER / language / "LC_MESSAGES" / f"{name}.po").open("wb") as file:
            file.write(_HEADER.format(language=language).encode())
            write_po(file, new, width=0, omit_header=True)


_HEADER = r"""# Model-translated.
msgid ""
msgstr ""
"Language: {language}\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

"""

if __name__ == "__main__":
    source = source_messages()
    for code in LANGUAGES:
        update(code, source)
