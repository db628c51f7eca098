"""The hand that the clauses of a spoken line describe, if they make sense together.

A line is refused wherever whoever is taken for its subject could be the one it was done to. A
refusal costs the user a few keystrokes, and a wrong guess gives the hand to the wrong pair.
"""

from dataclasses import replace

from ...game.bidding import Bid, for_tricks
from ...game.seats import Pair, Seat, next_seat, pair_of
from ...records.model import NOBODY, HandRecord
from ...session.actions import Scored
from .lines import Line, OpenBid
from .spoken_clauses import WINNING, Clause, Said

# A clause, and those of which it needs at least one: `mano ana` only says who is mano.
_NEEDS: dict[Clause, tuple[Clause, ...]] = {
    "object": ("verb", "favour"),
    "rival": ("verb", "all_tricks"),
    "last_trick": ("count", "level"),
}
# A clause, and those that cannot go with it.
_EXCLUDES: dict[Clause, tuple[Clause, ...]] = {
    "level": ("subject", "verb", "favour", "all_tricks", "offence"),
    "offence": ("count", "all_tricks"),
}
_US: Seat = 0
_THEM: Seat = 1


class _NonsenseError(Exception):
    """The clauses contradict each other, leave something out, or could mean the opposite."""


def _require(condition: object) -> None:
    if not condition:
        raise _NonsenseError


def _are_partners(one: Seat, other: Seat) -> bool:
    """A player counts as their own partner."""
    return pair_of(one) == pair_of(other)


def results_of(said: Said, players: tuple[str, ...]) -> list[Line]:
    """No result if the clauses make no sense, and two if a count could go either way."""
    try:
        _check_clauses(said)
        return _Statement(said).results(players)
    except _NonsenseError:
        return []


def _check_clauses(said: Said) -> None:
    for clause, needed in _NEEDS.items():
        if said.has(clause):
            _require(said.has(*needed))
    for clause, excluded in _EXCLUDES.items():
        if said.has(clause):
            _require(not said.has(*excluded))
    if said.other is not None:  # `58 luis 72` does not say whose the 58 is
        _require(said.has("subject"))
    if said.bidder is not None:
        _require(said.has("bid"))
    _require(said.player is None or said.side is None)


def _beaten_in(said: Said) -> Seat | None:
    """Who was beaten, where a pronoun makes that sure: `nos ganaron`, `a luis le ganaron`."""
    if said.verb.to_us:
        return _US
    return said.rival if said.verb.to_them else None


def _subject_in(said: Said) -> Seat | None:
    """A seat of those whom the verb is about, whether they are named or implied."""
    named = said.side if said.player is None else said.player
    if said.verb.is_first_person:
        _require(named is None or _are_partners(named, _US))
        return _US if named is None else named
    beaten = _beaten_in(said)
    if named is None and beaten is not None:
        return next_seat(beaten)
    return named


def _bid_in(said: Said) -> Bid | None:
    if said.contract is None:
        return None
    if said.bidder is not None:
        return Bid(said.bidder, said.contract)
    # The subject is the bidder. But in `ana gana el solo a luis` the Solo may be either's.
    if said.player is None or said.has("rival") or said.verb.to_us:
        raise _NonsenseError
    return Bid(said.player, said.contract)


class _Statement:
    """A line's clauses, with its subject and its bid worked out."""

    def __init__(self, said: Said) -> None:
        self.said = said
        self.verb = said.verb
        self.subject = _subject_in(said)
        self.bid = _bid_in(said)
        self.subject_won = self._verb_says_won()

    def results(self, players: tuple[str, ...]) -> list[Line]:
        said, bid = self.said, self.bid
        self._check_word_order()
        self._check_prepositions()
        self._check_pronouns()
        winner = self._winner()
        hand = HandRecord(players, bid=bid, last=said.last, sweep=said.has("all_tricks") or None)
        if said.offender is not None:
            _require(winner is None or not _are_partners(winner, said.offender))
            return [Scored(replace(hand, renuncio=said.offender))]
        if said.has("level") and said.first is None:
            hand.winner = NOBODY
        elif bid and winner is not None:
            hand.made = _are_partners(winner, bid.seat)
        else:
            hand.winner = winner
        if said.first is not None:
            counts = self._counts(said.first, winner)
            return [Scored(replace(hand, points=count)) for count in counts]
        if bid and not hand.has_claim and not hand.sweep:
            return [OpenBid(bid)]
        _require(hand.has_claim)
        return [Scored(hand)]

    def _verb_says_won(self) -> bool | None:
        """Whether the verb says that its subject won, or None if it does not say."""
        keyword, bid = self.verb.keyword, self.bid
        if not keyword:
            return None
        if keyword == "does" and self.said.has("all_tricks"):  # hizo capote
            return True
        if keyword in ("makes", "fails", "does"):  # only bidders make or fail a bid
            _require(bid and (self.subject is None or _are_partners(self.subject, bid.seat)))
        if keyword == "does":
            # `hizo el solo` is to make it, but `hizo un solo` may be only to play one.
            return True if for_tricks(bid) or self.said.bid_is_definite else None
        return keyword in WINNING

    def _check_word_order(self) -> None:
        said = self.said
        if said.has("verb") and not self.verb.is_first_person:
            _require(said.subject_word != "nos")  # `nos gana` has us as its object
            if said.subject_word == "nós":
                _require(said.comes_before("verb", "subject"))
        if self.verb.is_passive:  # luis fue ganado
            _require(not said.has("subject"))
        if said.sweep_is_a_verb:  # swept us
            _require(not said.comes_before("all_tricks", "subject"))

    def _check_prepositions(self) -> None:
        said, bid = self.said, self.bid
        if self.verb.has_agent:  # `ganan por luis` may be through his fault
            _require(self.verb.is_participle)
            if bid and not self.subject_won:
                _require(_are_partners(self.subject or _US, bid.seat))
        if said.bid_has_by and said.has("verb"):  # `ana perdió el solo por luis`, likewise
            _require(said.comes_before("bid", "verb") and not said.comes_before("subject", "bid"))
        if said.victor is not None:  # `con` means `against` only for those who lose
            _require(self.subject_won is False)

    def _check_pronouns(self) -> None:
        said, verb, subject, bid = self.said, self.verb, self.subject, self.bid
        beaten = _beaten_in(said)
        if beaten is not None:
            _require(self.subject_won)
            _require(subject is not None and not _are_partners(subject, beaten))
            # A bare `nos gana` does not say who.
            _require(bid or verb.to_them or verb.is_plural or said.has("subject"))
        elif verb.to_them:
            _require(self.subject_won and subject is not None)
            # `luis le ganaron` may only lack its `a`.
            _require(verb.is_first_person or not (bid or verb.is_plural))
        elif verb.is_plural and verb.has_it:  # luis solo, lo ganaron
            _require(subject is not None)
            _require(said.comes_before("verb", "subject") or not said.subject_is_one_name)
        elif verb.is_plural and bid and subject is None and said.favoured is None:
            # A bare `ganaron` may be the bidders, or `ellos`.
            _require(_are_partners(bid.seat, _THEM))

    def _winner(self) -> Seat | None:
        """A seat of the pair that the words give the hand to. They must all agree."""
        said = self.said
        doer = self.bid.seat if self.bid and self.subject is None else self.subject
        winners = [] if said.favoured is None else [said.favoured]
        if self.subject_won is not None and doer is not None:
            winners.append(doer if self.subject_won else next_seat(doer))
        elif self.subject_won is not None:  # gana para luis
            _require(self.subject_won and winners)
        elif self.subject is not None and not said.has("verb") and self._name_alone_wins():
            winners.append(self.subject)
        for opponent in (said.rival, said.victor, said.other):
            if opponent is not None:
                _require(doer is not None and not _are_partners(opponent, doer))
        _require(len(set(map(pair_of, winners))) <= 1)
        return winners[0] if winners else None

    def _name_alone_wins(self) -> bool:
        """A name with no verb is the winner's, unless it is there for a bid or a count."""
        said = self.said
        _require(said.has("count") or (said.bidder is None and said.offender is None))
        return said.has("all_tricks") or not (self.bid or said.has("count"))

    def _counts(self, first: int, winner: Seat | None) -> list[tuple[int, int]]:
        """Each way to read the count that agrees with the winner, with pair 0's points first."""
        second = first if self.said.second is None else self.said.second
        if self.said.has("level"):
            _require(first == second)
            return [(first, second)]
        owners = self._owners_of_first_number(is_lower=first < second, winner=winner)
        counts = sorted({(first, second) if pair == 0 else (second, first) for pair in owners})
        if winner is None or for_tricks(self.bid):
            return counts
        return [count for count in counts if count[pair_of(winner)] == max(count)]

    def _owners_of_first_number(self, is_lower: bool, winner: Seat | None) -> set[Pair]:
        """A count starts with the pair named before it. Otherwise it may start with either."""
        said = self.said
        named = self._pairs_named()
        before = {pair for place, pair in named if place < said.starts["count"]}
        if before:
            return before
        _require(said.other is None)
        if self.subject is not None and winner is None and not self.bid and is_lower:
            return {0, 1}  # `58 72 ana` may name the winner
        return {0} | {pair for _place, pair in named}

    def _pairs_named(self) -> list[tuple[int, Pair]]:
        """Each pair that the line names, after the place where it does so."""
        said, starts = self.said, self.said.starts
        mentions = [
            (starts.get("subject", starts.get("verb")), self.subject),
            (starts.get("bid"), said.bidder),
            (starts.get("favour", starts.get("all_tricks")), said.favoured),
        ]
        return [
            (place, pair_of(seat))
            for place, seat in mentions
            if place is not None and seat is not None
        ]
