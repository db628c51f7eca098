"""Random evenings, against a model that knows only how to add."""

import io
import tempfile
from contextlib import ExitStack, redirect_stdout, suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from cuatrola_cli.problems import RecordError
from cuatrola_cli.session.file_lock import opened
from cuatrola_cli.session.kept import KeptMatch
from cuatrola_cli.terminal.table.loop import TableLoop
from cuatrola_cli.terminal.table.opening import Options
from tests.support import run_json

GAINS = {
    "norte": [1, 0],
    "58 72": [0, 1],
    "oeste solo lost": [2, 0],
    "oeste cuatrola won": [0, 4],
    "renuncio sur": [0, 1],
    "tie": [0, 0],
    "void": [0, 0],
}
results = st.sampled_from(sorted(GAINS))


def marker_of(lines):
    marker = [0, 0]
    for line in lines:
        if max(marker) < 5:
            marker = [marker[0] + GAINS[line][0], marker[1] + GAINS[line][1]]
    return marker


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.sitting = tempfile.TemporaryDirectory(), ExitStack()
        self.file = Path(self.folder.name) / "evening.yaml"
        self.matches = ((),)
        self.past, self.future = [], []
        self.restart()

    def teardown(self):
        self.sitting.close()
        self.folder.cleanup()

    def type(self, line):
        with redirect_stdout(io.StringIO()), suppress(RecordError):
            self.session.answer(line)

    def becomes(self, matches):
        self.past.append(self.matches)
        self.matches, self.future = matches, []

    @rule()
    def restart(self):
        self.sitting.close()
        self.sitting.enter_context(redirect_stdout(io.StringIO()))
        self.session = TableLoop(KeptMatch(self.sitting.enter_context(opened(str(self.file)))), "")
        self.session.begin(Options(("Norte", "Oeste", "Sur", "Este")))

    @rule(line=results)
    def score(self, line):
        self.type(line)
        if max(marker_of(self.matches[-1])) < 5:
            self.becomes((*self.matches[:-1], (*self.matches[-1], line)))

    @rule(number=st.integers(1, 4), line=results)
    def fix(self, number, line):
        self.type(f"fix {number} {line}")
        if number <= len(hands := self.matches[-1]):
            self.becomes((*self.matches[:-1], (*hands[: number - 1], line, *hands[number:])))

    @rule(number=st.integers(1, 4))
    def delete(self, number):
        self.type(f"delete {number}")
        if number <= len(hands := self.matches[-1]):
            self.becomes((*self.matches[:-1], (*hands[: number - 1], *hands[number:])))

    @rule(number=st.integers(1, 4), line=results)
    def insert(self, number, line):
        self.type(f"insert {number} {line}")
        if number <= len(hands := self.matches[-1]) + (max(marker_of(hands)) < 5):
            self.becomes((*self.matches[:-1], (*hands[: number - 1], line, *hands[number - 1 :])))

    @rule()
    def new(self):
        self.type("new")
        if self.matches[-1]:
            self.becomes((*self.matches, ()))

    @rule()
    def undo(self):
        self.type("undo")
        if self.past or self.matches[-1]:
            self.future.append(self.matches)
            shorter = (*self.matches[:-1], self.matches[-1][:-1])
            self.matches = self.past.pop() if self.past else shorter

    @rule()
    def redo(self):
        self.type("redo")
        if self.future:
            self.past.append(self.matches)
            self.matches = self.future.pop()

    @invariant()
    def the_file_scores_as_the_table_and_the_model_do(self):
        saved = [(match["marker"], len(match["hands"])) for match in run_json("score", self.file)]
        assert saved == [(marker_of(lines), len(lines)) for lines in self.matches]
        assert saved[-1][0] == list(self.session.table.ruling.marker)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=25, stateful_step_count=25)
