"""The ruling on one remembered card, in sentences that can be read out, and as JSON."""

from collections.abc import Iterator

from ...game.bidding import Contract, biddable
from ...game.cards import CODE, DECK, SUIT_CARDS, Cards, Suit, codes
from ...game.duties import Duty
from ...game.rules import Rules
from ...referee.one_card import CardRuling, Hinge, Playable
from ..as_json import Json
from ..description import Description, Passage, Sentence, Tone, said
from ..language import _, later
from ..words import all_of, contract_name, marker_points, one_of, suit_name, the_cards

_DUTIES: dict[Duty | None, str] = {
    "follow": later("had to follow suit"),
    "beat": later("had to beat the highest card of the suit led"),
    "trump": later("had to play a trump, if unable to follow suit"),
    "overtrump": later("had to overtrump, if unable to follow suit"),
    "undertrump": later("had to play a trump, even a lower one, if unable to follow suit"),
    None: later("broke a duty however the gaps are filled"),
}
_PLACES = (later("the card led"), later("the second card"), later("the third card"))
_TONES: dict[str, Tone] = {"renuncio": "bad", "legal": "good", "depends": "strong"}


def _any_of(cards: Cards, trump: Suit | None, possible: Cards = DECK) -> str:
    """A suit stands for all of its cards that are possible."""
    if cards == DECK:
        return _("a card that nobody remembers")
    names = []
    for suit, all_five in enumerate(SUIT_CARDS):
        if (own := cards & all_five) == possible & all_five and own.bit_count() > 1:
            names.append(
                _("a trump")
                if suit == trump
                else _("a card of {suit}").format(suit=suit_name(suit))
            )
        else:
            names += the_cards(own)
    return one_of(names)


def _penalty(rules: Rules) -> str:
    if rules.renuncio == "void":
        return _("The hand is void: nobody scores, and it is dealt again.")
    bids = (
        _("{n} in a {contract}").format(n=c.value, contract=contract_name(c))
        for c in biddable(rules)
    )
    sentence = _(
        "It forfeits the hand, unless that was already settled: the other pair scores {points}, or"
        " {bids}."
    )
    return sentence.format(points=marker_points(Contract.NONE.value), bids=", ".join(bids))


def _sentences(ruling: CardRuling, player: str) -> Iterator[str]:
    doubt, trump = ruling.doubt, ruling.doubt.trump
    if ruling.verdict == "renuncio":
        yield _("Renuncio: {player} played {card} while holding {held}, and {duty}.").format(
            player=player,
            card=_any_of(doubt.played, trump),
            held=all_of(dict.fromkeys(_any_of(cards, trump) for cards in ruling.proof)),
            duty=_(_DUTIES[ruling.rule]),
        )
        yield _penalty(doubt.rules)
    elif ruling.verdict == "legal":
        any_hand = _("Legal: {player} could play {card}, whatever else was in the hand.")
        this_hand = _("Legal: with that hand, {player} could play {card}.")
        yield (any_hand if doubt.has_room else this_hand).format(
            player=player, card=_any_of(doubt.played, trump)
        )
    else:
        yield from _conditions(ruling, player)


def _conditions(ruling: CardRuling, player: str) -> Iterator[str]:
    doubt = ruling.doubt
    seen = sum(cards for cards in (*doubt.table, doubt.played) if cards.bit_count() == 1)
    held = _any_of(ruling.if_held, doubt.trump, DECK & ~seen)
    if ruling.only_if_held:
        yield _("It depends: it is a renuncio only if {player} held {cards}.").format(
            player=player, cards=held
        )
        return
    yield _("It depends on what nobody remembers, so nobody can be accused.")
    if ruling.if_held:
        yield _("It is a renuncio if {player} held {cards}.").format(player=player, cards=held)
    if hinge := ruling.hinge:
        place = (
            _(_PLACES[hinge.place]) if hinge.place < len(doubt.table) else _("the card in question")
        )
        yield from _on_hinge(hinge, place, doubt.trump)
    elif not ruling.if_held:
        yield _("It would take the cards on the table, or at least their suits, and a card that {player} kept.").format(player=player)  # fmt: skip


def _on_hinge(hinge: Hinge, place: str, trump: Suit) -> Iterator[str]:
    cases = [
        (
            hinge.convicts,
            _("It is a renuncio if {place} was {cards}."),
            _("Otherwise it is legal."),
        ),
        (hinge.clears, _("It is no renuncio if {place} was {cards}."), _("Otherwise it is one.")),
    ]
    settles = hinge.convicts | hinge.clears == hinge.possible
    for cards, sentence, otherwise in (
        [min(cases, key=lambda c: c[0].bit_count())] if settles else cases
    ):
        if cards:
            yield sentence.format(place=place, cards=_any_of(cards, trump, hinge.possible))
            yield from [otherwise] * settles


def describe_card_ruling(ruling: CardRuling, player: str = "") -> Description:
    first, *more = _sentences(ruling, player or _("that player"))
    yield Passage("verdict", [Sentence(first, _TONES[ruling.verdict]), *map(Sentence, more)])


def card_ruling_json(ruling: CardRuling, player: str = "") -> Json:
    message = " ".join(_sentences(ruling, player or _("that player")))
    return {
        "verdict": ruling.verdict,
        "rule": ruling.rule,
        "if_held": codes(ruling.if_held),
        "message": message,
    }


def _playable_sentences(found: Playable, trump: Suit) -> Iterator[str]:
    legal, perhaps = (one_of(_any_of(cards, trump) for cards in kind) for kind in found)
    if legal:
        yield _("You may play {cards}.").format(cards=legal)
    if perhaps:
        yield _("Whether you may play {cards} depends on a card that is not given in full.").format(
            cards=perhaps
        )


def describe_playable(found: Playable, trump: Suit) -> Description:
    return (said("verdict", sentence, "strong") for sentence in _playable_sentences(found, trump))


def playable_json(found: Playable, trump: Suit) -> Json:
    legal, perhaps = (
        [CODE[c.bit_length() - 1] for c in kind if c.bit_count() == 1] for kind in found
    )
    return {
        "legal": legal,
        "perhaps": perhaps,
        "message": " ".join(_playable_sentences(found, trump)),
    }
