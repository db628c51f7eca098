"""A line of play as steps that the reader can go through: each card, and each cante."""

from collections.abc import Iterator, Sequence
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
from .marks import Marks, PlayMark


class ReplayStep(NamedTuple):
    number: int  # from 1; step 0 is where the record starts
    position: Position  # after the step
    event: CardId | Cante | None = None
    seat: Seat | None = None
    caption: str = ""
    wins: bool = False
    mark: PlayMark | None = None

    @property
    def card(self) -> CardId | None:
        return self.event if isinstance(self.event, int) else None

    @property
    def tally(self) -> list[int]:
        """Each pair's tricks, and then each pair's points where they matter."""
        if for_tricks(self.position.bid):
            return self.position.tricks
        return self.position.tricks + self.position.points


@dataclass
class ReplayRow:
    """A trick and what followed it, or what came before the first trick."""

    title: str
    said: list[str] = field(default_factory=list)
    tally: str = ""
    plays: list[ReplayStep] = field(default_factory=list)
    cantes: list[ReplayStep] = field(default_factory=list)
    marks: list[tuple[int, PlayMark]] = field(default_factory=list)  # each with its step's number


class Replay:
    def __init__(
        self,
        players: Sequence[str],
        start: Position,
        tricks: Sequence[Trick],
        cantes: Sequence[Cante],
        marks: Marks | None = None,
    ) -> None:
        self._players = players
        self._marks = marks or {}
        self.start = start
        self.steps = [ReplayStep(number=0, position=start)]
        self.rows: list[ReplayRow] = []

        counted = [cante for cante in cantes if cante.suit in start.sung]
        pending = [cante for cante in cantes if cante.suit not in start.sung]
        if start.tricks_played:
            self.rows.append(ReplayRow(_("Earlier tricks and cantes"), [*self._earlier(counted)]))
            self._sing([c for c in pending if c.trick and c.trick <= start.tricks_played])
        for trick in tricks:
            self._add_trick(trick, [cante for cante in pending if cante.trick == trick.number])
        shown = {step.event for step in self.steps}
        if unplaced := [cante for cante in pending if cante not in shown]:
            self.rows.append(ReplayRow(_("Other cantes")))
            self._sing(unplaced)
            self.rows[-1].tally = self._tally()

    @property
    def end(self) -> Position:
        return self.steps[-1].position

    def _earlier(self, counted: Sequence[Cante]) -> Iterator[str]:
        for cante in counted:
            yield cante_line(cante, self._players)
        if suits := sorted(self.start.sung - {cante.suit for cante in counted}):
            yield _("Already sung: {suits}.").format(suits=all_of(map(suit_name, suits)))
        yield score_so_far(self.start)

    def _add_trick(self, trick: Trick, cantes: Sequence[Cante]) -> None:
        row = ReplayRow(_("Trick {number}").format(number=trick.number))
        self.rows.append(row)
        if trick.winner is not None:
            winner = self._players[trick.winner]
            row.said.append(_("{player} wins the trick.").format(player=winner))
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            self._play(seat, card, wins=seat == trick.winner)
        self._sing(cantes)
        if mark := self._marks.get(("after_trick", trick.number)):
            row.marks.append((self.steps[-1].number, mark))
        if trick.winner is not None:
            row.tally = self._tally()

    def _play(self, seat: Seat, card: CardId, wins: bool) -> None:
        row = self.rows[-1]
        position = self.end.copy()
        position.play(card)
        caption = [_("{player} plays {card}.").format(player=self._players[seat], card=CODE[card])]
        if not position.table:
            caption += row.said
        if position.finished and not for_tricks(position.bid):
            caption.append(_("Ten for the last trick") + ".")
        step = ReplayStep(
            number=len(self.steps),
            position=position,
            event=card,
            seat=seat,
            caption=" ".join(caption),
            wins=wins,
            mark=self._marks.get(("card", card)),
        )
        self.steps.append(step)
        row.plays.append(step)
        if step.mark:
            row.marks.append((step.number, step.mark))

    def _sing(self, cantes: Sequence[Cante]) -> None:
        for cante in cantes:
            # A record may leave open when a cante was sung, so `Position.sing` will not do.
            position = self.end.copy()
            position.points[cante.pair] += cante.points
            step = ReplayStep(
                number=len(self.steps),
                position=position,
                event=cante,
                seat=cante.seat,
                caption=cante_line(cante, self._players),
            )
            self.steps.append(step)
            self.rows[-1].cantes.append(step)

    def _tally(self) -> str:
        end = self.end
        if for_tricks(end.bid):
            return _("Tricks {tally}.").format(tally=score_text(end.tricks))
        return _("Tricks {tally}, points {points}.").format(
            tally=score_text(end.tricks), points=score_text(end.points)
        )
