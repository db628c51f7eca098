"""The hand that the clauses of a spoken line add up to, if they make sense together."""

from dataclasses import replace

from ...game.bidding import Bid, for_tricks
from ...game.seats import Pair, Seat, next_seat, pair_of
from ...records.model import NOBODY, HandRecord
from ...session.actions import Scored
from .lines import Line, OpenBid
from .said import Said

WINNING = ("wins", "has_won", "we_won", "makes")
LOSING = ("loses", "has_lost", "we_lost", "fails")
_FIRST_PERSON = ("we_won", "we_lost")
# A clause, and those of which it needs at least one: `mano ana` only says who is mano.
_NEEDS = {
    "object": {"verb", "favour"},
    "rival": {"verb", "all_tricks"},
    "last_trick": {"count", "level"},
}
_EXCLUDES = {
    "level": {"subject", "verb", "favour", "all_tricks", "offence"},
    "offence": {"count", "all_tricks"},
}


class _NonsenseError(Exception):
    pass


def _require(condition: object) -> None:
    if not condition:
        raise _NonsenseError


def results_of(said: Said, players: tuple[str, ...]) -> list[Line]:
    """None if the clauses disagree or leave something out; two if a count could go either way."""
    try:
        return _results(said, players)
    except _NonsenseError:
        return []


def _results(said: Said, players: tuple[str, ...]) -> list[Line]:
    _require(all(said.has(*needed) for part, needed in _NEEDS.items() if said.has(part)))
    _require(not any(said.has(*others) for part, others in _EXCLUDES.items() if said.has(part)))
    _require(said.other is None or said.has("subject"))
    _require(said.bidder is None or said.has("bid"))
    subject, bid = _subject(said), _bid(said)
    _check_word_order(said)
    _check_prepositions(said, subject, bid)
    _check_pronouns(said, subject, bid)
    winner = _winner(said, subject, bid)
    hand = HandRecord(players, bid=bid, last=said.last, sweep=said.has("all_tricks") or None)
    if said.offender is not None:
        _require(winner is None or pair_of(winner) != pair_of(said.offender))
        return [Scored(replace(hand, renuncio=said.offender))]
    if said.has("level") and said.first is None:
        hand.winner = NOBODY
    elif bid and winner is not None:
        hand.made = pair_of(winner) == pair_of(bid.seat)
    else:
        hand.winner = winner
    if said.first is not None:
        counts = _counts(said, said.first, subject, bid, winner)
        return [Scored(replace(hand, points=count)) for count in counts]
    if bid and not hand.has_claim and not hand.sweep:
        return [OpenBid(bid)]
    _require(hand.has_claim)
    return [Scored(hand)]


def _subject(said: Said) -> Seat | None:
    _require(said.player is None or said.side is None)
    subject = said.side if said.player is None else said.player
    if said.has(*_FIRST_PERSON):
        _require(pair_of(subject or 0) == 0)
        return subject or 0
    beaten = _beaten(said)
    return next_seat(beaten) if subject is None and beaten is not None else subject


def _beaten(said: Said) -> Seat | None:
    """The object that a pronoun makes sure of: `nos ganaron`, `a luis le ganaron`."""
    if said.has("to_us"):
        return 0
    return said.rival if said.has("to_them") else None


# The three checks refuse wherever the one taken for the subject could be the one it was done to.
def _check_word_order(said: Said) -> None:
    if said.has("verb") and not said.has(*_FIRST_PERSON):
        _require(not said.has("nos"))
        _require(not said.has("nós") or said.comes_before("verb", "subject"))
    if said.has("passive"):  # `luis fue ganado`
        _require(not said.has("subject"))
    if said.has("swept"):  # `swept us`
        _require(not said.comes_before("swept", "subject"))


def _check_prepositions(said: Said, subject: Seat | None, bid: Bid | None) -> None:
    won = _won(said, subject, bid)
    if said.has("agent"):  # `ganan por luis` may be through his fault
        _require(said.has("participle"))
        _require(won or not bid or pair_of(subject or 0) == pair_of(bid.seat))
    if said.has("bid_by") and said.has("verb"):  # `ana perdió el solo por luis`, likewise
        _require(said.comes_before("bid", "verb") and not said.comes_before("subject", "bid"))
    if said.victor is not None:  # `con` is `against` only for those who lose
        _require(won is False)


def _check_pronouns(said: Said, subject: Seat | None, bid: Bid | None) -> None:
    won, beaten, plural = _won(said, subject, bid), _beaten(said), said.has("plural")
    if beaten is not None:
        _require(won and subject is not None and pair_of(subject) != pair_of(beaten))
        _require(bid or said.has("to_them", "plural", "subject"))
    elif said.has("to_them"):  # `luis le ganaron` lacks only its `a`
        _require(won and subject is not None and (said.has(*_FIRST_PERSON) or not (bid or plural)))
    elif plural and said.has("accusative"):  # `luis solo, lo ganaron`
        _require(subject is not None)
        _require(said.comes_before("verb", "subject") or not said.has("one_name"))
    elif plural and bid and subject is None and said.favoured is None:
        _require(pair_of(bid.seat) == 1)  # a bare `ganaron` may be the bidders, or `ellos`


def _bid(said: Said) -> Bid | None:
    if said.contract is None:
        return None
    if said.bidder is not None:
        return Bid(said.bidder, said.contract)
    # In `ana gana el solo a luis` the Solo may be either's.
    _require(said.player is not None and not said.has("rival", "to_us"))
    return Bid(said.player or 0, said.contract)


def _won(said: Said, subject: Seat | None, bid: Bid | None) -> bool | None:
    """Whether the verb says that its subject won; None if it does not say."""
    if said.has("does") and said.has("all_tricks"):
        return True
    if said.has("makes", "fails", "does"):
        _require(bid and (subject is None or pair_of(subject) == pair_of(bid.seat)))
    if said.has("does"):
        # `hizo el solo` is to make it, but `hizo un solo` may be only to play one.
        return True if for_tricks(bid) or said.has("the") else None
    return said.has(*WINNING) if said.has("verb") else None


def _winner(said: Said, subject: Seat | None, bid: Bid | None) -> Seat | None:
    """A seat of the pair that the words give the hand to. They must all agree."""
    winners = [] if said.favoured is None else [said.favoured]
    doer = bid.seat if bid and subject is None else subject
    won = _won(said, subject, bid)
    if won is not None and doer is not None:
        winners.append(doer if won else next_seat(doer))
    elif won is not None:
        _require(won and winners)
    elif subject is not None and not said.has("verb"):
        # A name alone is the winner's, unless it is there for a bid or a count.
        _require(said.has("count") or (said.bidder is None and said.offender is None))
        if said.has("all_tricks") or not (bid or said.has("count")):
            winners.append(subject)
    for opponent in (said.rival, said.victor, said.other):
        _require(opponent is None or (doer is not None and pair_of(opponent) != pair_of(doer)))
    _require(len(set(map(pair_of, winners))) <= 1)
    return winners[0] if winners else None


def _counts(
    said: Said, first: int, subject: Seat | None, bid: Bid | None, winner: Seat | None
) -> list[tuple[int, int]]:
    """The count with pair 0 first. As typed, it starts with the pair named before it."""
    second, place = first if said.second is None else said.second, said.places.get
    if said.has("level"):
        _require(first == second)
        return [(first, second)]
    named = [
        (place("subject", place("verb")), subject),
        (place("bid"), said.bidder),
        (place("favour", place("all_tricks")), said.favoured),
    ]
    places = [(at, pair_of(seat)) for at, seat in named if at is not None and seat is not None]
    leading: set[Pair] = {pair for at, pair in places if at < said.places["count"]}
    if not leading:
        _require(said.other is None)
        leading = {0, *(pair for _, pair in places)}
        if subject is not None and winner is None and not bid and first < second:
            leading = {0, 1}  # `58 72 ana` may name the winner
    counts = sorted({(second, first) if pair else (first, second) for pair in leading})
    if winner is None or for_tricks(bid):
        return counts
    return [count for count in counts if count[pair_of(winner)] == max(count)]
