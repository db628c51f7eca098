"""Remembered facts in words: what a player held, and the facts of a memory that clash."""

from collections.abc import Sequence

from ...game.cards import (
    DECK,
    HAND_SIZE,
    RANK_CARDS,
    SUIT_CARDS,
    Cards,
    Suit,
)
from ...game.fitting.clashes import Fact, TrickFact
from ...game.fitting.memory import Clue, HeardCante
from ...referee.ruling import Clash
from ..language import _, ngettext
from ..words import all_of, none_of, suit_name, the_cards
from .card_sets import any_of, card_of_rank


def clue_text(clue: Clue, players: Sequence[str]) -> str:
    """A clue as a clause with no full stop, like "Pepe had no copas"."""
    return holding_text(clue, players[clue.seat])


def holding_text(clue: Clue, player: str) -> str:
    if clue.cards in SUIT_CARDS and not clue.names_its_cards:
        return _suit_text(clue, SUIT_CARDS.index(clue.cards), player)
    cards = the_cards(clue.cards)
    if clue.names_its_cards:
        return _("{player} held {cards}").format(player=player, cards=all_of(cards))
    if clue.most == 0:
        return _("{player} did not hold {cards}").format(player=player, cards=_lacked(clue.cards))
    if clue.least == 0:
        text = _("{player} held at most {n} of these: {cards}")
        return text.format(player=player, n=clue.most, cards=all_of(cards))
    if clue.least == 1 and clue.cards in RANK_CARDS:
        return _("{player} held {cards}").format(player=player, cards=card_of_rank(clue.cards))
    text = _("{player} held at least {n} of these: {cards}")
    return text.format(player=player, n=clue.least, cards=all_of(cards))


def _lacked(cards: Cards) -> str:
    names = []
    for suit, whole_suit in enumerate(SUIT_CARDS):
        if cards & whole_suit == whole_suit:
            names.append(suit_name(suit))
        else:
            names += the_cards(cards & whole_suit)
    return none_of(names)


def _suit_text(clue: Clue, suit: Suit, player: str) -> str:
    if clue.most == 0:
        return _("{player} had no {suit}").format(player=player, suit=suit_name(suit))
    if clue.least:
        count = clue.least
        text = ngettext(
            "{player} had at least {n} card of {suit}",
            "{player} had at least {n} cards of {suit}",
            count,
        )
    else:
        count = clue.most
        text = ngettext(
            "{player} had at most {n} card of {suit}",
            "{player} had at most {n} cards of {suit}",
            count,
        )
    return text.format(player=player, n=count, suit=suit_name(suit))


def clash_text(clash: Clash) -> str:
    """The facts that clash, as a clause with no capital or full stop."""
    if clash.may_be_renuncio:
        text = _("unless somebody made a renuncio, {clash}")
        return text.format(clash=clash_text(clash._replace(may_be_renuncio=False)))
    facts = [_fact_text(fact, clash) for fact in clash.facts]
    if len(facts) == 1:
        return _("this cannot be true: {fact}").format(fact=facts[0])
    if len(facts) == 2:
        return _("these two cannot both be true: {facts}").format(facts="; ".join(facts))
    return _("these cannot all be true: {facts}").format(facts="; ".join(facts))


def _fact_text(fact: Fact, clash: Clash) -> str:
    if isinstance(fact, TrickFact):
        return _trick_text(fact, clash.players)
    if isinstance(fact, HeardCante):
        return _cante_text(fact, clash.players)
    if not isinstance(fact, Clue):
        text = _("{player} still held {cards} after the tricks")
        return text.format(player=clash.players[fact.seat], cards=any_of(fact.options))
    is_dealers = fact.seat == clash.dealer
    if is_dealers and clash.shown is not None and fact == Clue.held(fact.seat, 1 << clash.shown):
        text = _("{player} dealt, and showed {card}")
        return text.format(player=clash.players[fact.seat], card=any_of(fact.cards))
    trumps = 0 if clash.trump is None else SUIT_CARDS[clash.trump]
    if is_dealers and fact == Clue(fact.seat, trumps, least=1, most=HAND_SIZE):
        return _("{player} dealt, and so held a trump").format(player=clash.players[fact.seat])
    return clue_text(fact, clash.players)


def _trick_text(fact: TrickFact, players: Sequence[str]) -> str:
    trick = fact.trick
    if all(options == DECK for options in trick.options) and trick.leader is not None:
        text = _("{player} led trick {number}")
        return text.format(player=players[trick.leader], number=fact.number)
    if trick.seats is None:
        cards = [_("another card") if each == DECK else any_of(each) for each in trick.options]
        return _("trick {number} had {cards}").format(number=fact.number, cards=all_of(cards))
    plays = []
    for seat, options in zip(trick.seats, trick.options, strict=True):
        if options != DECK:
            text = _("{player} led {card}") if seat == trick.leader else _("{player} played {card}")
            plays.append(text.format(player=players[seat], card=any_of(options)))
    return _("in trick {number}, {plays}").format(number=fact.number, plays=all_of(plays))


def _cante_text(cante: HeardCante, players: Sequence[str]) -> str:
    player = _("somebody") if cante.seat is None else players[cante.seat]
    if cante.trick is None:
        text = _("{player} sang in {suit}")
    else:
        text = _("{player} sang in {suit} after trick {trick}")
    return text.format(player=player, suit=suit_name(cante.suit), trick=cante.trick)
