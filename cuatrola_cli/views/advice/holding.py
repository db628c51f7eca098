"""A bidder's cards, and what beats a bid, as a player would put them."""

from ...analysis.face_up.dangers import Feature
from ...analysis.hidden.model.chart import masters_of
from ...game.bidding import Bid, Contract, for_tricks, opening_leader
from ...game.cantes import suits_held
from ...game.cards import CODE, SUIT_CARDS
from ...game.seats import partner_of
from ...game.view import View
from ..language import _, ngettext
from ..words import card_list, suit_name


def holding_sentence(view: View, contract: Contract) -> str:
    """What the player holds towards a bid of this contract, in the bidding chart's terms."""
    bid = Bid(view.seat, contract)
    parts = [_trumps_text(view), _masters_text(view)]
    if not for_tricks(bid):
        cantes = suits_held([view.dealt])
        if view.trump in cantes:
            parts.append(_("the 40"))
        if cantes - {view.trump}:
            parts.append(_("a 20"))
    leader = opening_leader(view.mano, bid, view.rules)
    if leader == view.seat:
        sentence = _("The cards: {cards}; and the bidder would lead.")
    elif leader == partner_of(view.seat):
        sentence = _("The cards: {cards}; and the partner would lead.")
    else:
        sentence = _("The cards: {cards}; and an opponent would lead.")
    return sentence.format(cards=", ".join(parts))


def _trumps_text(view: View) -> str:
    trumps = view.dealt & SUIT_CARDS[view.trump]
    if not trumps:
        return _("no trump")
    text = ngettext("{n} trump ({cards})", "{n} trumps ({cards})", trumps.bit_count())
    return text.format(n=trumps.bit_count(), cards=card_list(trumps))


def _masters_text(view: View) -> str:
    masters = masters_of(view)
    if not masters:
        return _("no master outside trumps")
    text = ngettext("{n} master ({cards})", "{n} masters ({cards})", masters.bit_count())
    return text.format(n=masters.bit_count(), cards=card_list(masters))


def danger_text(feature: Feature) -> str:
    if feature.kind == "trumps":
        return ngettext(
            "An opponent holds at least {n} trump",
            "One opponent holds {n} or more trumps",
            feature.n,
        ).format(n=feature.n)
    wordings = {
        "card": _("An opponent holds {card}"),
        "can_ruff": _("An opponent has no {suit} and a trump to ruff with"),
        "length": _("One opponent holds {n} or more {suit}"),
        "forty": _("An opponent holds the 40"),
        "twenty": _("An opponent holds a 20"),
        "partner_without_trumps": _("Your partner has no trump"),
    }
    return wordings[feature.kind].format(
        card=CODE[feature.n], n=feature.n, suit=suit_name(feature.suit)
    )
