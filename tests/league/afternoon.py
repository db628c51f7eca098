"""A competition's folder, written in shorthand: each pair is its first letter."""

import csv
import io
import json

from tests.support import run, run_json, words

PAIRS = {
    "A": "Ana y Bea",
    "C": "Ciro y Dani",
    "E": "Eva y Fran",
    "G": "Gil y Hugo",
    "I": "Iria y Julio",
    "K": "Kiko y Lola",
    "M": "Marta y Nuno",
    "O": "Olga y Pablo",
    "-": "bye",
}
HEADER = ["group", "round", "pair 1", "pair 2", "result", "walkover", "match"]


def letter(pair):
    """The shorthand for a pair of the JSON."""
    return min(pair["players"])[0]


def between(fixtures):
    """`["AC", "EG"]` for a list of meetings, in order."""
    return sorted("".join(sorted(map(letter, meeting["pairs"]))) for meeting in fixtures)


def slip(pairs, keys):
    return f"{{pairs: [{PAIRS[pairs[0]]}, {PAIRS[pairs[1]]}], {keys}}}"


def kept(pairs, lost, keys=""):
    """A match kept hand by hand, which the first pair wins 5 to `lost`."""
    (one, three), (two, four) = (PAIRS[pair].split(" y ") for pair in pairs)
    hands = ", ".join(f"{{winner: {name}}}" for name in [two] * lost + [one] * 5)
    return f"{{players: [{one}, {two}, {three}, {four}], hands: [{hands}], {keys}}}"


class Afternoon:
    def __init__(self, folder):
        self.folder = folder

    def enter(self, pairs, terms=""):
        entries = ", ".join(PAIRS[pair] for pair in pairs)
        self.write("cup.yaml", f"competition: {{entries: [{entries}], {terms}}}")

    def write(self, name, *documents):
        (self.folder / name).write_text("\n---\n".join(documents) + "\n", "utf-8")

    def sheet(self, name, *rows):
        """A row is like `A/1 AC 5-3`, `final AC`, `final AC wo:A` or `final AC 5-3 #2`."""
        text = io.StringIO()
        writer = csv.DictWriter(text, HEADER)
        writer.writeheader()
        writer.writerows(map(_cells, rows))
        (self.folder / name).write_text(text.getvalue(), "utf-8")

    def lines(self):
        return run_json("batch", self.folder, "--standings")

    def standings(self):
        return self.lines()[-1]

    def champion(self):
        champion = self.standings()["champion"]
        return champion and letter(champion)

    def doubts(self):
        return [doubt["kind"] for doubt in self.standings()["doubts"]]

    def order(self):
        return "".join(map(letter, self.standings()["standings"]))

    def draw(self, *options, seed=1):
        result = run("draw", self.folder, "--seed", seed, "--as", "csv", "--json", *options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    def refusal(self, *options):
        """What `draw` says as it refuses, having written nothing."""
        before = sorted(self.folder.rglob("*"))
        result = run("draw", self.folder, *options)
        assert (result.exit_code, sorted(self.folder.rglob("*"))) == (2, before)
        return words(result.stderr)

    def shown(self, *options):
        return words(run("batch", self.folder, *options).stdout)


def _cells(row):
    stage, pairs, *rest = row.split()
    group, _, round_name = stage.replace("_", " ").rpartition("/")
    cells = {"group": group, "round": round_name}
    cells |= {"pair 1": PAIRS[pairs[0]], "pair 2": PAIRS[pairs[1]]}
    for word in rest:
        if word.startswith("wo:"):
            cells["walkover"] = PAIRS.get(word[3:], word[3:])
        elif word.startswith("#"):
            cells["match"] = word[1:]
        else:
            cells["result"] = word.replace("-", " a ")
    return cells
