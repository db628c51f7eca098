"""What the choice between two cards changed in one layout, in the terms that players use.

Each function gives the events of one kind of advice. An event is only a fact about one layout:
`card_reasons.py` decides whether it is the cause of the gap between the two cards.
"""

from collections.abc import Iterator

from ....game.cantes import CANTE_CARDS
from ....game.cards import HIGHER, LAST_TRICK_POINTS, SUIT_CARDS, SUIT_OF, VALUE, CardId, cards_in
from ....game.view import View
from .comparison import Comparison
from .examples import Example
from .kinds import Reason

_VALUE_OF_A_TRES = 10  # the As and the Tres are the honours

Events = Iterator[Reason]


def events_in(view: View, best: CardId, worse: CardId, example: Example) -> list[Reason]:
    both = Comparison(view, best, worse, example)
    finders = [_cantes, _points_in_this_trick, _keeping_a_winner, _keeping_trumps, _other_cards]
    if both.is_a_lead:
        finders += [_risky_leads, _drawing_trumps, _leading_for_a_ruff, _leading_at_honours]
    events = [event for find in finders for event in find(both)]
    return list(dict.fromkeys(events))


def _cantes(both: Comparison) -> Events:
    good, bad = both.good, both.bad
    for suit, points in good.our_cantes.items():
        if suit not in bad.our_cantes and both.decides(points):
            holds_it = both.held & CANTE_CARDS[suit] == CANTE_CARDS[suit]
            if holds_it and CANTE_CARDS[suit] >> both.worse & 1:
                yield Reason("breaks_cante", suit=suit, points=points)
            else:
                yield Reason("gets_to_sing", suit=suit, points=points)
    for suit, points in bad.their_cantes.items():
        if suit not in good.their_cantes and both.decides(points):
            yield Reason("stops_cante", suit=suit, points=points)


def _points_in_this_trick(both: Comparison) -> Events:
    best, worse, good, bad = both.best, both.worse, both.good, both.bad
    if not both.is_a_lead and good.takes_now and not bad.takes_now:
        yield Reason("takes_trick")
    # Points that change piles count twice in the lead.
    swing = 2 * abs(VALUE[best] - VALUE[worse])
    if VALUE[best] > VALUE[worse] and good.takes_now and bad.loses(best) and both.decides(swing):
        if good.now.winner == both.partner and not both.is_a_lead:
            yield Reason("loads_partner")
        yield Reason("loads_trick")
    if VALUE[worse] > VALUE[best] and not bad.takes_now and good.saves(worse):
        if both.decides(swing):
            yield Reason("saves_points")
        if both.decides(swing) or good.wins(worse):
            yield from _honour_given_away(both)
    if good.takes_last and not bad.takes_last and both.decides(2 * LAST_TRICK_POINTS):
        yield Reason("takes_last")


def _honour_given_away(both: Comparison) -> Events:
    """The worse card goes to the opponents now, and the best one would have saved it."""
    winner = both.bad.winner_over(both.worse)
    assert winner is not None
    if VALUE[both.worse] == _VALUE_OF_A_TRES and both.bad.loses_to_a_higher(both.worse):
        yield Reason("drops_under_ace", card=winner)
    if not both.is_a_lead:
        yield Reason("gives_away")


def _keeping_a_winner(both: Comparison) -> Events:
    best, worse, good, bad = both.best, both.worse, both.good, both.bad
    # The worse card may win this trick and still be wasted, if the best one would do that job.
    is_wasted = not both.is_a_lead and good.takes_now == bad.takes_now and not bad.wins(best)
    if good.wins(worse) and (not bad.wins(worse) or is_wasted):
        yield Reason("keeps_winner")
    if good.wins(best) and bad.loses(best):
        yield Reason("cashes_now")
    is_a_loser = not good.wins(best) and not bad.wins(best)
    if is_a_loser and good.saves(worse) and (bad.loses(worse) or _wins_more_later(both)):
        yield Reason("loser_first")


def _wins_more_later(both: Comparison) -> bool:
    """Whether the worse card, if it is kept, wins a richer trick than now or leaves us one more."""
    worse, good, bad = both.worse, both.good, both.bad
    if not good.wins(worse):
        return False
    richer = both.counts_points and good.points_taken_by(worse) > bad.points_taken_by(worse)
    return richer or good.tricks_won > bad.tricks_won


def _keeping_trumps(both: Comparison) -> Events:
    worse, good, bad = both.worse, both.good, both.bad
    if not both.is_trump(worse):
        return
    if both.is_master(worse) and _wins_more_later(both):
        yield Reason("keeps_master_trump")
    if good.wins_by_ruffing(worse) and not bad.wins_by_ruffing(worse):
        yield Reason("keeps_ruff")
    if both.is_a_lead and not both.is_trump(both.best):
        for card in cards_in(both.partners_cards & SUIT_CARDS[both.trump]):
            if card in bad.now.cards and not bad.wins(card) and good.wins(card):
                yield Reason("spares_partner", seat=both.partner)


def _other_cards(both: Comparison) -> Events:
    """What becomes of the rest of the player's hand."""
    best, worse, good, bad = both.best, both.worse, both.good, both.bad
    for own in cards_in(both.held & ~(1 << best | 1 << worse)):
        if not bad.loses(own):
            continue
        if good.wins(own):
            yield Reason("makes_winner", card=own)
        if good.saves(own) and both.decides(2 * VALUE[own]):
            yield Reason("saves_card", card=own)
        is_guarded = SUIT_OF[best] != SUIT_OF[worse] and HIGHER[worse] >> own & 1
        if is_guarded and bad.loses_to_a_higher(own) and good.saves(own) and not good.wins(worse):
            yield Reason("keeps_guard", card=own)
    suit = SUIT_OF[best]
    if both.held & SUIT_CARDS[suit] == 1 << best:
        for trick in good.tricks[1:]:
            is_own_ruff = trick.winner == both.seat and good.is_ruffed(trick)
            if is_own_ruff and SUIT_OF[trick.cards[0]] == suit:
                yield Reason("makes_void", suit=suit)


def _risky_leads(both: Comparison) -> Events:
    worse, good, bad = both.worse, both.good, both.bad
    if bad.takes_now:
        return
    if both.is_master(both.best) and not both.is_trump(both.best):
        costs_them_a_trump = good.their_trumps_now() and not bad.is_ruffed(bad.now)
        if good.takes_now or costs_them_a_trump:
            yield Reason("leads_a_master")
    if not good.takes_now:
        return
    if bad.loses_to_a_ruff(worse) and not good.loses_to_a_ruff(worse):
        yield Reason("gets_ruffed")
    if bad.loses_to_a_higher(worse):
        yield Reason("gets_beaten")
    yield Reason("leads_a_loser")


def _drawing_trumps(both: Comparison) -> Events:
    good, bad = both.good, both.bad
    if not both.is_trump(both.best) or both.is_trump(both.worse) or not good.their_trumps_now():
        return
    our_cards = cards_in(both.held | both.partners_cards)
    saves_a_winner = any(bad.loses_to_a_ruff(card) and good.saves(card) for card in our_cards)
    if saves_a_winner:
        yield Reason("draws_trumps")
    fewer_ruffs = good.their_ruffs() < bad.their_ruffs()
    fewer_tricks = good.their_trump_tricks() < bad.their_trump_tricks()
    if saves_a_winner or fewer_ruffs or fewer_tricks:
        yield Reason("weakens_trumps")


def _leading_for_a_ruff(both: Comparison) -> Events:
    good, bad = both.good, both.bad
    if not good.is_ruffed(good.now):
        return
    partner_ruffs = good.now.winner == both.partner
    if partner_ruffs and not (bad.now.winner == both.partner and bad.is_ruffed(bad.now)):
        yield Reason("partner_ruffs", seat=both.partner)
        yield Reason("invites_ruff", seat=both.partner)
    ruffed_anyway = bad.their_trumps_now().values() if bad.is_ruffed(bad.now) else ()
    for seat in good.their_trumps_now().values():
        if seat not in ruffed_anyway:
            yield Reason("forces_ruff", seat=seat)
            yield Reason("forces_some_ruff")
            if both.partners_cards:
                yield Reason("invites_ruff", seat=both.partner)


def _leading_at_honours(both: Comparison) -> Events:
    best, good, bad = both.best, both.good, both.bad
    for card in good.their_cards_now():
        if SUIT_OF[card] != SUIT_OF[best]:
            continue
        if good.wins(best) and VALUE[card] >= _VALUE_OF_A_TRES and bad.wins(card):
            yield Reason("catches_honour", card=card)
        if good.wins(card):
            for own in cards_in(both.held & ~(1 << best)):
                if HIGHER[own] >> card & 1 and good.wins(own) and bad.loses(own):
                    yield Reason("forces_out", card=own)
