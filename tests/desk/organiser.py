"""An organiser's phone, and what `batch` makes of the files that it leaves."""

import html
import re
from contextlib import contextmanager

from tests.support import run_json
from tests.web.handset import Handset
from tests.web.phones import KEEPER

# From the strongest to the weakest.
PAIRS = [
    "Ana y Bea",
    "Ciro y Dani",
    "Eva y Fran",
    "Gil y Hugo",
    "Iria y Juan",
    "Lola y Mar",
    "Noa y Olga",
    "Paz y Quique",
    "Rosa y Sara",
    "Teo y Uxía",
    "Vera y Xoán",
    "Yago y Zoe",
    "Brais y Carme",
    "Iago y Mateo",
]
FIRST_NAMES = [pair.split()[0] for pair in PAIRS]


def pasted(count):
    return "\n".join(f"{number}. {pair}" for number, pair in enumerate(PAIRS[:count], 1))


def by_strength(text):
    """The first players of the pairs that a text names, the stronger first."""
    return [name for name in FIRST_NAMES if name in text.split()]


def records_in(folder):
    """The content of each file that `batch` reads."""
    files = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    read = [path for path in files if not any(part.startswith(".") for part in path.parts)]
    return {path.as_posix(): (folder / path).read_bytes() for path in read}


def standings(folder):
    return run_json("batch", folder, "--standings")


def champion(folder):
    found = standings(folder)[-1]["champion"]
    return found and found["players"][0]


def wins(folder):
    rows = [row for line in standings(folder) for row in line.get("standings", [])]
    return {row["players"][0]: row["won"] for row in rows}


class Organiser(Handset):
    def __init__(self, laptop):
        super().__init__(laptop, KEEPER + "/desk")
        self.folder = laptop.folder

    def home(self):
        self.laptop.scan()
        return self.open(KEEPER + "/desk")

    def fill(self, words, **fields):
        """Tap a button with these fields filled in, text areas and files too."""
        address, form = self.request_for(words)
        return self.show(self.send(address, form | self.areas | fields))

    def show(self, answer):
        areas = re.findall(
            r'<textarea (?:name|id)="(\w+)"[^>]*>(.*?)</textarea>', answer.text, re.S
        )
        self.areas = {name: html.unescape(text) for name, text in areas}
        return super().show(answer)

    def begin(self, entries, **options):
        self.open(KEEPER + "/desk/new").fill("Choose the format", entries=entries)
        return self.fill("Start", **options)

    def meetings(self):
        return [control for control in self.shown.controls if "/meeting/" in control.address]

    def open_meeting(self, *names):
        """Open the first listed meeting that has these players."""
        meeting = next(m for m in self.meetings() if set(names) <= set(m.words.split()))
        return self.open(meeting.address)

    def score(self, winner, losing=0):
        """On a meeting's page, tap the button for a win by this player's pair."""
        first_heading = self.text.partition("Won by ")[2].partition(" 5-0")[0]
        buttons = [control for control in self.shown.controls if control.words == f"5-{losing}"]
        button = buttons[0] if winner in first_heading.split() else buttons[1]
        return self.show(self.send(button.address, button.form | button.own_field))

    def play_all(self):
        """Give each missing result to the stronger pair."""
        while " missing" in self.text:
            meeting = self.meetings()[0]
            self.open(meeting.address).score(by_strength(meeting.words)[0])
        return self

    @contextmanager
    def undone_afterwards(self):
        """What is done inside changes the files, and one undo after a restart puts them back."""
        before = records_in(self.folder)
        yield
        assert records_in(self.folder) != before
        self.laptop.restart()
        self.home().tap("Undo")
        assert records_in(self.folder) == before
