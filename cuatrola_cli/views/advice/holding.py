"""A bidder's cards, and what beats a bid, as a player would put them."""

from ...analysis.face_up.dangers import Feature
from ...game.bidding import Bid, Contract, for_tricks, opening_leader
from ...game.cantes import suits_held
from ...game.cards import CODE, SUIT_CARDS, codes
from ...game.seats import partner_of
from ...game.view import View
from ..language import _, ngettext
from ..words import card_list, suit_name


def holding_sentence(view: View, contract: Contract) -> str:
    """What counts towards a bid of this contract."""
    trumps, bid = view.dealt & SUIT_CARDS[view.trump], Bid(view.seat, contract)
    aces = [code for code in codes(view.dealt & ~trumps) if code.startswith("A")]
    sung = set() if for_tricks(bid) else suits_held([view.dealt])
    parts = [
        ngettext("{n} trump ({cards})", "{n} trumps ({cards})", trumps.bit_count()).format(n=trumps.bit_count(), cards=card_list(trumps)) if trumps else _("no trump"),
        ngettext("{n} ace in another suit", "{n} aces in other suits", len(aces)).format(n=len(aces)) if aces else _("no ace in another suit"),
        *[_("the 40")] * (view.trump in sung),
        *[_("a 20")] * bool(sung - {view.trump}),
    ]  # fmt: skip
    leader = opening_leader(view.mano, bid, view.rules)
    sentence = {
        view.seat: _("The cards: {cards}; and the bidder would lead."),
        partner_of(view.seat): _("The cards: {cards}; and the partner would lead."),
    }.get(leader, _("The cards: {cards}; and the other pair would lead."))
    return sentence.format(cards=", ".join(parts))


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
