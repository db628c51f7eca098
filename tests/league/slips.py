"""Writing slips, and reading what `batch` makes of them."""

import os

from tests.support import run_json

PAIRS = {"A": "Ana y Carmen", "L": "Luis y Pepe", "R": "Rosa y Tomás", "E": "Eva y Hugo"}


def slip(pairs, keys):
    """`slip("AL", "result: 5-3")` is Ana's pair against Luis's."""
    return f"{{pairs: [{PAIRS[pairs[0]]}, {PAIRS[pairs[1]]}], {keys}}}"


def cup(terms, *records):
    """One line for each document, and one between them: the first record is on line 3."""
    return "\n---\n".join([f"competition: {{{terms}}}", *records]) + "\n"


def lines_of(text, *options):
    return run_json("batch", "-", "--standings", *options, input=text)


def last_line(text, *options):
    return lines_of(text, *options)[-1]


def rows(line):
    keys = ("played", "won", "drawn", "lost", "for", "against")
    return [(row["players"][0], *(row[key] for key in keys)) for row in line["standings"]]


def reasons(line):
    return [(note.get("reason", note["kind"]), note["line"]) for note in line["notes"]]


def named(line):
    return [(note["kind"], os.path.basename(note["file"])) for note in line["notes"]]
