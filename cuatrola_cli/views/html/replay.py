"""A line of play as steps that the reader can go through."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...analysis.best_play import Line
from ...game.cantes import Cante
from ...game.cards import CODE, CardId, Cards, cards_in
from ...game.position import Trick
from ...game.seats import SEATS, Seat
from ...referee.ruling import HandRuling
from ..language import _
from ..ruling_wording import cante_sentence


class Mark(NamedTuple):
    kind: str  # renuncio or turn
    label: str
    words: str


class Step(NamedTuple):
    number: int  # from 1; step 0 is the deal
    until: int  # the last step at which the card is still on the table
    seat: Seat
    card: CardId
    wins: bool
    caption: str
    mark: Mark | None


class TrickRow(NamedTuple):
    title: str
    steps: list[Step]
    ending: str


class Replay(NamedTuple):
    name: str
    hands: list[list[tuple[CardId, int]]]  # each card, and the step that plays it (0 if none)
    sits_out: Seat | None
    rows: list[TrickRow]


def replay_of(
    name: str,
    players: Sequence[str],
    held: Sequence[Cards],
    sits_out: Seat | None,
    tricks: Sequence[Trick],
    cantes: Sequence[Cante],
    marks: Mapping[CardId, Mark],
) -> Replay:
    rows, played_at = [], dict[CardId, int]()
    for trick in tricks:
        endings = [f"{cante_sentence(c, players)}." for c in cantes if c.trick == trick.number]
        if trick.winner is not None:
            endings.insert(0, _("{player} wins the trick.").format(player=players[trick.winner]))
        steps, until = [], len(played_at) + len(trick.cards)
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            number = played_at[card] = len(played_at) + 1
            said = [_("{player} plays {card}.").format(player=players[seat], card=CODE[card])]
            said += [marks[card].words] if card in marks else []
            said += endings if number == until else []
            steps.append(
                Step(
                    number, until, seat, card, seat == trick.winner, " ".join(said), marks.get(card)
                )
            )
        rows.append(
            TrickRow(_("Trick {number}").format(number=trick.number), steps, " ".join(endings))
        )
    hands = [[(card, played_at.get(card, 0)) for card in cards_in(held[seat])] for seat in SEATS]
    return Replay(name, hands, sits_out, rows)


def best_replay(ruling: HandRuling, line: Line, cantes_before: Sequence[Cante]) -> Replay:
    """The tricks played before the line begins, then the line."""
    earlier = [trick for trick in ruling.tricks if trick.number < line.tricks[0].number]
    tricks, cantes = [*earlier, *line.tricks], [*cantes_before, *line.cantes]
    return replay_of(
        _("A best line"), ruling.players, ruling.held, line.end.sits_out, tricks, cantes, {}
    )
