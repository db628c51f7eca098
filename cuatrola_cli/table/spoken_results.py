"""The hand that the clauses of a spoken line add up to, if they make sense together."""

from dataclasses import replace

from ..game.bidding import Bid, Contract, for_tricks
from ..game.seats import Pair, Seat, next_seat, pair_of
from ..records.model import NOBODY, HandRecord
from .forms import Found
from .lines import Line, OpenBid, Scored

WINNING = ("wins", "has_won", "we_won", "makes")
LOSING = ("loses", "has_lost", "we_lost", "fails")
# A clause, and those of which it needs at least one: `mano ana` only says who is mano.
_NEEDS = {
    "object": {"verb", "favour"},
    "rival": {"verb", "all_tricks"},
    "last_trick": {"count", "level"},
    "OTHER": {"subject"},
    "BIDDER": {"bid"},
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


def results_of(said: Found, players: tuple[str, ...]) -> list[Line]:
    """None if the clauses disagree or leave something out; two if a count could go either way."""
    try:
        return _results(said, players)
    except _NonsenseError:
        return []


def _results(said: Found, players: tuple[str, ...]) -> list[Line]:
    _require(all(needed & said.keys() for part, needed in _NEEDS.items() if part in said))
    _require(not any(others & said.keys() for part, others in _EXCLUDES.items() if part in said))
    subject, bid = _subject(said), _bid(said)
    _check_roles(said, subject, bid)
    winner = _winner(said, subject, bid)
    hand = HandRecord(players, bid=bid, last=said.get("LAST"), sweep="all_tricks" in said or None)
    if "offence" in said:
        hand.renuncio = said["OFFENDER"]
        _require(winner is None or pair_of(winner) != pair_of(hand.renuncio))
        return [Scored(hand)]
    if "level" in said and "FIRST" not in said:
        hand.winner = NOBODY
    elif bid and winner is not None:
        hand.made = pair_of(winner) == pair_of(bid.seat)
    else:
        hand.winner = winner
    if "FIRST" in said:
        return [Scored(replace(hand, points=p)) for p in _counts(said, subject, bid, winner)]
    if bid and not hand.has_claim and not hand.sweep:
        return [OpenBid(bid)]
    _require(hand.has_claim)
    return [Scored(hand)]


def _subject(said: Found) -> Seat | None:
    _require("PLAYER" not in said or "SIDE" not in said)
    subject = said.get("PLAYER", said.get("SIDE"))
    if "we_won" in said or "we_lost" in said:
        _require(pair_of(subject or 0) == 0)
        return subject or 0
    beaten = _beaten(said)
    return next_seat(beaten) if subject is None and beaten is not None else subject


def _beaten(said: Found) -> Seat | None:
    """The object that a pronoun makes sure of: `nos ganaron`, `a luis le ganaron`."""
    if "to_us" in said:
        return 0
    return said.get("RIVAL") if "to_them" in said else None


def _check_roles(said: Found, subject: Seat | None, bid: Bid | None) -> None:
    """Refuse wherever the one taken for the subject could be the one it was done to."""
    won, beaten = _won(said, subject, bid), _beaten(said)
    first_person = "we_won" in said or "we_lost" in said
    after_verb = said.get("subject", -1) > said.get("verb", 0)
    if "verb" in said and not first_person:
        _require("nos" not in said and ("nós" not in said or after_verb))
    if "passive" in said:  # `luis fue ganado`
        _require("subject" not in said)
    if "swept" in said:  # `swept us`
        _require(said.get("subject", -1) < said["swept"])
    if "agent" in said:  # `ganan por luis` may be through his fault
        _require("participle" in said)
        _require(won or not bid or pair_of(subject or 0) == pair_of(bid.seat))
    if "bid_by" in said and "verb" in said:  # `ana perdió el solo por luis`, likewise
        _require(said["bid"] < said["verb"] and said.get("subject", said["bid"]) >= said["bid"])
    if "VICTOR" in said:  # `con` is `against` only for those who lose
        _require(won is False)
    if beaten is not None:
        _require(won and subject is not None and pair_of(subject) != pair_of(beaten))
        _require("to_them" in said or bid or said.keys() & {"plural", "subject"})
    elif "to_them" in said:  # `luis le ganaron` lacks only its `a`
        _require(won and subject is not None and (first_person or not (bid or "plural" in said)))
    elif "plural" in said and "accusative" in said:  # `luis solo, lo ganaron`
        _require(subject is not None and (after_verb or "one_name" not in said))
    elif "plural" in said and bid and subject is None and "FAVOURED" not in said:
        _require(pair_of(bid.seat) == 1)  # a bare `ganaron` may be the bidders, or `ellos`


def _bid(said: Found) -> Bid | None:
    if "bid" not in said:
        return None
    # In `ana gana el solo a luis` the Solo may be either's.
    _require("BIDDER" in said or ("PLAYER" in said and not said.keys() & {"rival", "to_us"}))
    return Bid(said.get("BIDDER", said.get("PLAYER", 0)), Contract(said["CONTRACT"]))


def _won(said: Found, subject: Seat | None, bid: Bid | None) -> bool | None:
    """Whether the verb says that its subject won; None if it does not say."""
    if "does" in said and "all_tricks" in said:
        return True
    if said.keys() & {"makes", "fails", "does"}:
        _require(bid and (subject is None or pair_of(subject) == pair_of(bid.seat)))
    if "does" in said:
        # `hizo el solo` is to make it, but `hizo un solo` may be only to play one.
        return True if for_tricks(bid) or "the" in said else None
    return bool(said.keys() & WINNING) if "verb" in said else None


def _winner(said: Found, subject: Seat | None, bid: Bid | None) -> Seat | None:
    """A seat of the pair that the words give the hand to. They must all agree."""
    winners = [said["FAVOURED"]] if "FAVOURED" in said else []
    doer = bid.seat if bid and subject is None else subject
    won = _won(said, subject, bid)
    if won is not None and doer is not None:
        winners.append(doer if won else next_seat(doer))
    elif won is not None:
        _require(won and winners)
    elif subject is not None and "verb" not in said:
        # A name alone is the winner's, unless it is there for a bid or a count.
        _require("count" in said or not said.keys() & {"BIDDER", "offence"})
        if "all_tricks" in said or not (bid or "count" in said):
            winners.append(subject)
    for opponent in {"RIVAL", "VICTOR", "OTHER"} & said.keys():
        _require(doer is not None and pair_of(said[opponent]) != pair_of(doer))
    _require(len(set(map(pair_of, winners))) <= 1)
    return winners[0] if winners else None


def _counts(
    said: Found, subject: Seat | None, bid: Bid | None, winner: Seat | None
) -> list[tuple[int, int]]:
    """The count with pair 0 first. As typed, it starts with the pair named before it."""
    first, second = said["FIRST"], said.get("SECOND", said["FIRST"])
    if "level" in said:
        _require(first == second)
        return [(first, second)]
    named = [
        (said.get("subject", said.get("verb")), subject),
        (said.get("bid"), said.get("BIDDER")),
        (said.get("favour", said.get("all_tricks")), said.get("FAVOURED")),
    ]
    places = [(at, pair_of(seat)) for at, seat in named if at is not None and seat is not None]
    leading: set[Pair] = {pair for at, pair in places if at < said["count"]}
    if not leading:
        _require("OTHER" not in said)
        leading = {0, *(pair for _, pair in places)}
        if subject is not None and winner is None and not bid and first < second:
            leading = {0, 1}  # `58 72 ana` may name the winner
    counts = sorted({(second, first) if pair else (first, second) for pair in leading})
    if winner is None or for_tricks(bid):
        return counts
    return [count for count in counts if count[pair_of(winner)] == max(count)]
