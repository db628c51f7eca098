"""The messages in the source. `python -m tests.views.catalogues` adds new ones to the .po files."""

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tests.support import ROOT

PACKAGE = ROOT / "cuatrola_cli"
MARKERS = {"_": None, "later": None, "ngettext": (1, 2), "later_plural": (1, 2)}


def source_messages():
    template = Catalog()
    for file, _line, message, _comments, _context in extract_from_dir(PACKAGE, keywords=MARKERS):
        template.add(message, locations=[(file, None)])
    return template


def po_file(language):
    return PACKAGE / "views" / "locale" / language / "LC_MESSAGES" / "cuatrola.po"


def catalogue(language):
    with po_file(language).open("rb") as file:
        return read_po(file)


if __name__ == "__main__":
    for code in ("es", "gl"):
        updated = catalogue(code)
        updated.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        with po_file(code).open("wb") as target:
            write_po(target, updated, width=None, ignore_obsolete=True, include_lineno=False)
