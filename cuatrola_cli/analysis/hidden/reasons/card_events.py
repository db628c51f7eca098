"""What the choice between two cards changed in one layout, in the terms of a player's rules of thumb."""

from collections.abc import Iterator

from ....game.bidding import for_tricks
from ....game.cantes import CANTE_CARDS
from ....game.cards import HIGHER, LAST_TRICK_POINTS, SUIT_CARDS, SUIT_OF, VALUE, CardId, cards_in
from ....game.position import Trick
from ....game.seats import Seat, pair_of, partner_of
from ....game.view import View
from .examples import Example, PlayedOut
from .kinds import Reason

_HONOUR = 10


class _Line:
    """What became of each card, for the player's pair."""

    def __init__(self, view: View, played: PlayedOut) -> None:
        self.trump, self.pair, self.now = view.trump, pair_of(view.seat), played.tricks[0]
        self.trick_of = {card: trick for trick in played.tricks for card in trick.cards}
        self.takes_now, self.takes_last = self._is_ours(self.now), self._is_ours(played.tricks[-1])
        self.sung = {(cante.pair == self.pair, cante.suit, cante.points) for cante in played.cantes}

    def _is_ours(self, trick: Trick) -> bool:
        return pair_of(trick.winner or 0) == self.pair

    def winning(self, card: CardId) -> CardId | None:
        """The card that took the trick in which this one fell."""
        trick = self.trick_of.get(card)
        return trick and trick.cards[trick.seats.index(trick.winner)]

    def wins(self, card: CardId) -> bool:
        return self.winning(card) == card

    def kept(self, card: CardId) -> bool:
        return card in self.trick_of and self._is_ours(self.trick_of[card])

    def lost(self, card: CardId) -> bool:
        return card in self.trick_of and not self.kept(card)

    def ruffer(self, card: CardId) -> Seat | None:
        """Who took this card's trick by ruffing."""
        trick, winning = self.trick_of.get(card), self.winning(card)
        if (
            trick
            and winning is not None
            and SUIT_OF[winning] == self.trump != SUIT_OF[trick.cards[0]]
        ):
            return trick.winner
        return None

    def ruffed(self, card: CardId) -> bool:
        """Whether the other pair ruffed a trick that this card would have won."""
        if not self.lost(card) or self.ruffer(card) is None:
            return False
        cards = self.trick_of[card].cards
        return card == min(other for other in cards if SUIT_OF[other] == SUIT_OF[cards[0]])


def events_in(view: View, best: CardId, worse: CardId, example: Example) -> list[Reason]:
    return list(dict.fromkeys(_events_in(view, best, worse, example)))


def _events_in(view: View, best: CardId, worse: CardId, example: Example) -> Iterator[Reason]:
    good, bad = _Line(view, example.best), _Line(view, example.worse)
    if not view.trick:
        yield from _leads(view, best, worse, example, good, bad)
    elif good.takes_now and not bad.takes_now:
        yield Reason("takes_trick")
    yield from _later_tricks(view, best, worse, example, good, bad)
    if not for_tricks(view.bid):
        yield from _points(view, best, worse, example, good, bad)


def _leads(
    view: View, best: CardId, worse: CardId, example: Example, good: _Line, bad: _Line
) -> Iterator[Reason]:
    partner, trumps = partner_of(view.seat), SUIT_CARDS[view.trump]
    if bad.ruffed(worse) and not good.ruffed(worse) and good.takes_now:
        yield Reason("gets_ruffed")
    if bad.lost(worse) and bad.ruffer(worse) is None and good.takes_now:
        yield Reason("gets_beaten")
    theirs = [
        c
        for c, seat in zip(good.now.cards, good.now.seats, strict=True)
        if pair_of(seat) != good.pair
    ]
    if SUIT_OF[best] == view.trump != SUIT_OF[worse]:
        for card in cards_in(view.held | example.held[partner]):
            if bad.ruffed(card) and good.kept(card) and any(trumps >> c & 1 for c in theirs):
                yield Reason("draws_trumps")
    if (ruffer := good.ruffer(best)) is not None and bad.ruffer(worse) != ruffer:
        yield Reason("partner_ruffs" if ruffer == partner else "forces_ruff", seat=ruffer)
    for card in (card for card in theirs if SUIT_OF[card] == SUIT_OF[best]):
        if good.wins(best) and VALUE[card] >= _HONOUR and bad.wins(card):
            yield Reason("catches_honour", card)
        for own in cards_in(view.held & ~(1 << best)) if good.wins(card) else ():
            if HIGHER[own] >> card & 1 and good.wins(own) and bad.lost(own):
                yield Reason("forces_out", own)
    if SUIT_OF[worse] == view.trump != SUIT_OF[best]:
        for card in cards_in(example.held[partner] & trumps):
            if card in bad.now.cards and not bad.wins(card) and good.wins(card):
                yield Reason("spares_partner", seat=partner)


def _later_tricks(
    view: View, best: CardId, worse: CardId, example: Example, good: _Line, bad: _Line
) -> Iterator[Reason]:
    if (good.wins(worse) and not bad.wins(worse)) or (
        view.trick and good.wins(worse) and good.takes_now == bad.takes_now and not bad.wins(best)
    ):
        yield Reason("keeps_winner")
    if good.wins(best) and bad.lost(best):
        yield Reason("cashes_now")
    for own in cards_in(view.held & HIGHER[worse]) if SUIT_OF[best] != SUIT_OF[worse] else ():
        above = bad.winning(own)
        falls = above is not None and HIGHER[own] >> above & 1 and bad.lost(own)
        if falls and good.lost(worse) and good.wins(own):
            yield Reason("keeps_guard", own)
    if view.held & SUIT_CARDS[SUIT_OF[best]] == 1 << best and SUIT_OF[best] != view.trump:
        ruffs = (t for t in example.best.tricks[1:] if good.ruffer(t.cards[0]) == view.seat)
        if any(SUIT_OF[trick.cards[0]] == SUIT_OF[best] for trick in ruffs):
            yield Reason("makes_void", suit=SUIT_OF[best])


def _points(
    view: View, best: CardId, worse: CardId, example: Example, good: _Line, bad: _Line
) -> Iterator[Reason]:
    """Points are a cause only where they are enough to make up what the worse card fell short by."""
    short = example.worse.points[1] - example.worse.points[0]
    for ours, suit, points in sorted(good.sung - bad.sung):
        if ours and points >= short:
            breaks = CANTE_CARDS[suit] >> worse & 1 and not CANTE_CARDS[suit] & ~view.held
            yield Reason("breaks_cante" if breaks else "gets_to_sing", suit=suit, points=points)
    for ours, suit, points in sorted(bad.sung - good.sung):
        if not ours and points >= short:
            yield Reason("stops_cante", suit=suit, points=points)
    more = VALUE[best] - VALUE[worse]
    if good.takes_now and bad.lost(best) and 2 * more >= max(short, 1):
        yield Reason("loads_trick")
    if not bad.takes_now and good.kept(worse) and -2 * more >= max(short, 1):
        yield Reason("saves_points")
    if good.takes_last and not bad.takes_last and short <= 2 * LAST_TRICK_POINTS:
        yield Reason("takes_last")
