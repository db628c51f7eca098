"""A line of play as steps that the reader can go through: each card, and each cante."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...game.bidding import for_tricks
from ...game.cantes import Cante
from ...game.cards import CODE, CardId
from ...game.position import Position, Trick
from ...game.seats import Seat
from ..language import _
from ..ruling.wording import cante_line
from ..solution.report import score_so_far
from ..words import all_of, score_text, suit_name
from .marks import Mark, MarkPlace

Event = CardId | Cante


class Step(NamedTuple):
    number: int  # from 1; step 0 is where the record starts
    event: Event | None
    seat: Seat | None
    caption: str
    position: Position  # after it
    wins: bool = False
    mark: Mark | None = None

    @property
    def card(self) -> CardId | None:
        return self.event if isinstance(self.event, int) else None

    @property
    def tally(self) -> list[int]:
        """Each pair's tricks, and then its points where they matter."""
        return self.position.tricks + (
            [] if for_tricks(self.position.bid) else self.position.points
        )


@dataclass
class Row:
    """A trick and what followed it, or what came before the first."""

    title: str
    said: list[str] = field(default_factory=list)
    tally: str = ""
    plays: list[Step] = field(default_factory=list)
    cantes: list[Step] = field(default_factory=list)
    marks: list[tuple[int, Mark]] = field(default_factory=list)  # each with its step


class Replay:
    def __init__(
        self,
        players: Sequence[str],
        start: Position,
        tricks: Sequence[Trick],
        cantes: Sequence[Cante],
        marks: Mapping[MarkPlace, Mark],
    ) -> None:
        self._players, self._marks = players, marks
        self.steps = [Step(0, None, None, "", start)]
        self.rows: list[Row] = []
        counted = [cante for cante in cantes if cante.suit in start.sung]
        pending = [cante for cante in cantes if cante.suit not in start.sung]
        if start.tricks_played:
            self.rows.append(Row(_("Earlier tricks and cantes"), list(self._earlier(counted))))
            self._sing([c for c in pending if c.trick and c.trick <= start.tricks_played])
        for trick in tricks:
            self._play(trick, [cante for cante in pending if cante.trick == trick.number])
        sung = {step.event for step in self.steps}
        if undated := [cante for cante in pending if cante not in sung]:
            self.rows.append(Row(_("Other cantes")))
            self._sing(undated)
            self.rows[-1].tally = self._tally()

    @property
    def end(self) -> Position:
        return self.steps[-1].position

    def _earlier(self, counted: Sequence[Cante]) -> Iterator[str]:
        yield from (cante_line(cante, self._players) for cante in counted)
        if suits := sorted(self.end.sung - {cante.suit for cante in counted}):
            yield _("Already sung: {suits}.").format(suits=all_of(map(suit_name, suits)))
        yield score_so_far(self.end)

    def _play(self, trick: Trick, cantes: Sequence[Cante]) -> None:
        row = Row(_("Trick {number}").format(number=trick.number))
        self.rows.append(row)
        if trick.winner is not None:
            row.said.append(
                _("{player} wins the trick.").format(player=self._players[trick.winner])
            )
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            position, mark = self.end.copy(), self._marks.get(("card", card))
            position.play(card)
            said = [_("{player} plays {card}.").format(player=self._players[seat], card=CODE[card])]
            said += [] if position.table else row.said
            if position.finished and not for_tricks(position.bid):
                said.append(_("Ten for the last trick") + ".")
            number = len(self.steps)
            step = Step(number, card, seat, " ".join(said), position, seat == trick.winner, mark)
            self.steps.append(step)
            row.plays.append(step)
            row.marks += [(number, mark)] if mark else []
        self._sing(cantes)
        if mark := self._marks.get(("after_trick", trick.number)):
            row.marks.append((len(self.steps) - 1, mark))
        if trick.winner is not None:
            row.tally = self._tally()

    def _sing(self, cantes: Sequence[Cante]) -> None:
        for cante in cantes:
            # A record may leave open when a cante was sung, so `Position.sing` will not do.
            position = self.end.copy()
            position.points[cante.pair] += cante.points
            caption = cante_line(cante, self._players)
            self.steps.append(Step(len(self.steps), cante, cante.seat, caption, position))
            self.rows[-1].cantes.append(self.steps[-1])

    def _tally(self) -> str:
        end = self.end
        if for_tricks(end.bid):
            return _("Tricks {tally}.").format(tally=score_text(end.tricks))
        return _("Tricks {tally}, points {points}.").format(
            tally=score_text(end.tricks), points=score_text(end.points)
        )
