"""Seeded competitions with every mishap of an afternoon, held to a plain model.

The model is the organiser's own memory of who really beat whom. After each stage the folder must
give the same tables, the same pairs for the next stage and, at the end, the same champion.
"""

import csv
import random
from collections import Counter
from itertools import combinations

import pytest

from cuatrola_cli.league.draw import DoubtsError, next_stage
from cuatrola_cli.league.draw_files import save_draw
from cuatrola_cli.league.reading import read_folder
from cuatrola_cli.problems import RecordError

SEEDS = 40
COLUMNS = ["group", "round", "table", "match", "pair 1", "score 1", "score 2", "pair 2", "walkover"]


def name(pair):
    return f"Ana {pair} y Luis {pair}"


def number(entrant):
    return int(entrant.players[0].split()[1])


class Memory:
    """The plain model."""

    def __init__(self):
        self.group_of = {}
        self.group_results = {}  # the matches of each two pairs, from the first one's side

    def record(self, pair):
        """Meetings won, marker difference and marker points."""
        won = own = other = 0
        for pairs, markers in self.group_results.items():
            if pair in pairs:
                at = pairs.index(pair)
                won += winner_of(pairs, markers) == pair
                own += sum(marker[at] for marker in markers)
                other += sum(marker[1 - at] for marker in markers)
        return won, own - other, own

    def tables(self):
        tables = {}
        for pair in sorted(self.group_of, key=self.record, reverse=True):
            tables.setdefault(self.group_of[pair], []).append(pair)
        return tables


def winner_of(pairs, markers):
    first, second = markers[-1]
    return pairs[0] if first > second else pairs[1]


class Organiser:
    def __init__(self, folder, seed):
        self.folder = folder
        self.rng = rng = random.Random(seed)
        self.memory = Memory()
        self.groups = rng.choice([0, 0, 1, 2, 3])
        self.qualify = rng.choice([2, 3] if self.groups == 1 else [1, 2])
        least = max(4, (self.qualify + 1) * self.groups)
        self.entries = list(range(10, 10 + rng.randint(least, least + 3)))
        self.withdrawn = []
        self.terms = [
            rng.choice(["best_of: 1", "best_of: 3", "best_of: {final: 3}", "name: Copa"]),
            rng.choice(["tables: 2", "tables: 20"]),
            rng.choice(["third_place: true", "third_place: false"]),
            "tie_break: [difference, for, lots]",
        ]
        if self.groups:
            self.terms.append(f"groups: {self.groups}, qualify: {self.qualify}")
        self.files = 0
        self.sheets = {}  # the rows of each sheet of the stage in play
        self.rows_of = {}  # the same rows, by their meeting
        self.wrong_reports = []
        self.mishaps = Counter()
        self.write_terms()

    def happens(self, mishap, chance=0.25):
        has_happened = self.rng.random() < chance
        self.mishaps[mishap] += has_happened
        return has_happened

    def read(self):
        summary = read_folder(str(self.folder))
        assert summary.errors == []
        return summary.to_draw()

    # Writing

    def write_terms(self):
        entries = ", ".join(map(name, self.entries))
        withdrawn = ", ".join(map(name, self.withdrawn))
        terms = f"entries: [{entries}], withdrawn: [{withdrawn}], {', '.join(self.terms)}"
        (self.folder / "cup.yaml").write_text(f"competition: {{{terms}}}")

    def write_records(self, records):
        self.files += 1
        path = self.folder / f"{self.rng.choice('amz')}{self.files}.yaml"
        path.write_text("\n---\n".join(records))
        return path

    def kept(self, pairs, marker, keys=""):
        first, second = pairs
        winner, loser = pairs if marker[0] > marker[1] else pairs[::-1]
        winners = [loser] * min(marker) + [winner] * 5
        hands = ", ".join(f"{{winner: Ana {pair}}}" for pair in winners)
        partner = "Zoe" if keys and self.happens("substitute", 0.1) else f"Luis {first}"
        players = f"[Ana {first}, Ana {second}, {partner}, Luis {second}]"
        return f"{{players: {players}, hands: [{hands}], {keys}}}"

    def slip(self, pairs, markers, keys):
        results = [list(marker) for marker in markers]
        return f"{{pairs: [{name(pairs[0])}, {name(pairs[1])}], results: {results}, {keys}}}"

    @staticmethod
    def write_sheet(path, rows):
        with path.open("w", newline="") as sheet:
            writer = csv.DictWriter(sheet, COLUMNS)
            writer.writeheader()
            writer.writerows(rows)

    # Playing

    def draw(self, redo=False):
        """Draw a stage as a sheet, and return its lines."""
        draw = next_stage(self.read(), self.rng.randrange(1000), redo)
        path = save_draw(draw, f"{draw.stem}.csv", b"").path
        rows = []
        for line in draw.lines:
            names = [name(number(pair)) for pair in line.pairs]
            row = {"group": line.group, "round": line.round, "table": line.table}
            row |= {"pair 1": names[0], "pair 2": names[1] if line.table else "bye"}
            self.rows_of[line] = [row | {"match": match + 1} for match in range(line.best_of)]
            rows += self.rows_of[line]
        self.sheets[path] = rows
        self.write_sheet(path, rows)
        return draw.lines

    def draw_stage(self):
        """Draw a stage, perhaps twice, and with a meeting for any pair that comes late."""
        self.sheets, self.rows_of = {}, {}
        is_first = not self.read().stages
        lines = self.draw()
        if self.happens("redo"):
            self.sheets, self.rows_of = {}, {}
            lines = self.draw(redo=True)
        has_room = self.groups or any(line.table is None for line in lines)
        if is_first and has_room and self.happens("late", 0.5):
            self.entries.append(99)
            self.write_terms()
            lines = lines + self.draw()
        return lines

    def true_markers(self, best_of):
        markers = []
        while (
            max(Counter(own > other for own, other in markers).values(), default=0) <= best_of // 2
        ):
            marker = (5, self.rng.randrange(5))
            markers.append(self.rng.choice([marker, marker[::-1]]))
        return markers

    def play(self, line):
        """Play a meeting and report it in any of several ways. Returns its true matches."""
        pairs = tuple(map(number, line.pairs))
        stage = f"group: '{line.group}', round: '{line.round}'"
        rows = self.rows_of[line]
        if self.happens("walkover", 0.1):
            winner = self.rng.randrange(2)
            rows[0]["walkover"] = name(pairs[winner])
            return [(0, 5) if winner else (5, 0)]
        markers = self.true_markers(line.best_of)
        sources = self.rng.sample(["sheet", "phone", "slip"], self.rng.choice([1, 1, 2, 3]))
        if "sheet" in sources:
            for row, marker in zip(rows, markers, strict=False):
                row["score 1"], row["score 2"] = marker
        if "slip" in sources:
            self.write_records([self.slip(pairs, markers, stage)])
        if "phone" in sources:
            rematches = [(1, 5), (5, 2)] if self.happens("rematch") else []
            self.write_records([self.kept(pairs, m, stage) for m in (*markers, *rematches)])
        if self.happens("friendly"):
            self.write_records([self.kept(pairs, self.unlike(markers))])
        if self.happens("wrong report", 0.1):
            self.wrong_reports.append((pairs, markers, stage))
        return markers

    def unlike(self, markers):
        """A result that is none of these, and goes to the pair that lost them."""
        scores = [(lost, 5) if markers[-1][0] == 5 else (5, lost) for lost in range(5)]
        return self.rng.choice([score for score in scores if score not in markers])

    def play_stage(self):
        """Returns everyone in the stage, and those of them who lose in it."""
        self.wrong_reports = []
        lines = self.draw_stage()
        present = set()
        losers = set()
        for line in lines:
            pairs = tuple(map(number, line.pairs))
            if line.group:
                self.memory.group_of |= dict.fromkeys(pairs, line.group)
            if line.round.startswith("Third"):
                self.play(line)
                continue
            present.update(pairs)
            if line.table:
                losers |= self.decide(line, pairs)
            if self.happens("early copy", 0.1):
                for path, rows in self.sheets.items():
                    self.write_sheet(path.with_stem(f"{path.stem} - copy"), rows)
        for path, rows in self.sheets.items():
            self.write_sheet(path, rows)
        self.settle_wrong_reports()
        return present, losers

    def decide(self, line, pairs):
        if not line.group and self.happens("withdrawal", 0.1):
            self.withdrawn.append(self.rng.choice(pairs))
            self.write_terms()
            return {self.withdrawn[-1]}
        markers = self.play(line)
        if line.group:
            self.memory.group_results[pairs] = markers
        return set(pairs) - {winner_of(pairs, markers)}

    def settle_wrong_reports(self):
        for pairs, markers, stage in self.wrong_reports:
            wrong = self.write_records([self.slip(pairs, [m[::-1] for m in markers], stage)])
            tournament = self.read()
            [doubt] = tournament.doubts
            assert str(wrong) in [place.file for place in doubt.places]
            if "Third" not in stage:
                assert tournament.champion is None
                with pytest.raises(DoubtsError):
                    next_stage(tournament, 1)
            if self.rng.random() < 0.5:
                wrong.unlink()
            else:
                self.write_records([self.slip(pairs, markers, f"{stage}, corrects: true")])

    # Checking

    def check_groups(self):
        """Returns the pairs that qualify."""
        memory = self.memory
        expected = memory.tables()
        assert sorted(memory.group_of) == self.entries
        meetings = [two for pairs in expected.values() for two in combinations(sorted(pairs), 2)]
        assert sorted(tuple(sorted(two)) for two in memory.group_results) == sorted(meetings)
        qualified = set()
        for table in self.read().tables:
            pairs = [number(row.entrant) for row in table.rows]
            records = [(row.won, row.difference, row.marker_for) for row in table.rows]
            assert records == [memory.record(pair) for pair in pairs]
            # Lots may put pairs with equal records in either order.
            assert records == [memory.record(pair) for pair in expected[table.group]]
            qualified.update(pairs[: self.qualify])
        return qualified

    def run(self):
        alive = None
        if self.groups:
            self.play_stage()
            alive = self.check_groups()
        while alive is None or len(alive) > 1:
            present, losers = self.play_stage()
            assert present == (alive or set(self.entries))
            alive = present - losers
        tournament = self.read()
        assert ({number(tournament.champion)}, tournament.doubts) == (alive, [])
        assert {note.reason for note in tournament.notes} <= {"substitute"}
        with pytest.raises(RecordError, match="draw_finished"):
            next_stage(tournament, 1)


def test_no_mishap_changes_a_table_or_a_champion(tmp_path):
    mishaps = Counter()
    for seed in range(SEEDS):
        folder = tmp_path / f"seed {seed}"
        folder.mkdir()
        organiser = Organiser(folder, seed)
        organiser.run()
        mishaps += organiser.mishaps
    assert len(mishaps) == 9, "each kind of mishap must have happened"
