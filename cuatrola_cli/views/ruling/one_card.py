"""The ruling on one remembered card, in sentences that can be read out, and as JSON."""

from collections.abc import Iterator, Sequence

from ...game.bidding import Contract, biddable
from ...game.cards import DECK, Cards, Suit, codes, is_one_card, union
from ...game.duties import Duty
from ...game.rules import Rules
from ...referee.one_card import CardRuling, DecidingCard, Excuse, Playable
from ..as_json import Json
from ..description import Description, Passage, Sentence, Tone, said
from ..language import _, later
from ..words import all_of, contract_name, marker_points, one_of
from .card_sets import any_of

_DUTIES: dict[Duty, str] = {
    "follow": later("had to follow suit"),
    "beat": later("had to beat the highest card of the suit led"),
    "trump": later("had to play a trump, if unable to follow suit"),
    "overtrump": later("had to overtrump, if unable to follow suit"),
    "undertrump": later("had to play a trump, even a lower one, if unable to follow suit"),
}
# The same duties, to be named as alternatives: with a card of the suit led, and without.
_WITH_THE_SUIT: dict[Duty, str] = {
    "follow": later("to follow suit"),
    "beat": later("to beat the highest card"),
}
_WITHOUT_THE_SUIT: dict[Duty, str] = {
    "trump": later("to trump"),
    "overtrump": later("to overtrump"),
    "undertrump": later("to play a lower trump"),
}
_BREACHES: dict[Duty, str] = {
    "follow": later("held the suit led, and played another"),
    "beat": later("had to beat the highest card of the suit led, could have, and did not"),
    "trump": later("had none of the suit led, held a trump, and did not play one"),
    "overtrump": later("had none of the suit led, could have overtrumped, and did not"),
    "undertrump": later("could neither follow nor overtrump, held a trump, and did not play one"),
}
_PLACES = (later("the card led"), later("the second card"), later("the third card"))
_TONES: dict[str, Tone] = {"renuncio": "bad", "legal": "good", "depends": "strong"}


def _duty_text(duties: Sequence[Duty]) -> str:
    """The duty that was broken or, where that hangs on a gap, each that it may have been."""
    if len(duties) == 1:
        return _(_DUTIES[duties[0]])
    following = one_of(_(_WITH_THE_SUIT[duty]) for duty in duties if duty in _WITH_THE_SUIT)
    trumping = one_of(_(_WITHOUT_THE_SUIT[duty]) for duty in duties if duty in _WITHOUT_THE_SUIT)
    if following and trumping:
        text = _("had {following} or, with none, {trumping}")
        return text.format(following=following, trumping=trumping)
    return _("had {duty}").format(duty=following or trumping)


def _penalty(rules: Rules) -> str:
    if rules.renuncio == "void":
        return _("The hand is void: nobody scores, and it is dealt again.")
    bids = [
        _("{n} in a {contract}").format(n=contract.value, contract=contract_name(contract))
        for contract in biddable(rules)
    ]
    sentence = _(
        "It forfeits the hand: the other pair scores {points}, or {bids}. It changes nothing"
        " only if a Cuatrola or Quintola was already made or broken."
    )
    return sentence.format(points=marker_points(Contract.NONE.value), bids=", ".join(bids))


def _sentences(ruling: CardRuling, player: str) -> Iterator[str]:
    doubt = ruling.doubt
    if ruling.verdict == "renuncio":
        sentence = _("Renuncio: {player} played {card} while holding {held}, and {duty}.")
        yield _offence(sentence, ruling, player)
        yield _penalty(doubt.rules)
    elif ruling.verdict == "legal":
        if doubt.has_room:
            sentence = _("Legal: {player} could play {card}, whatever else was in the hand.")
        else:
            sentence = _("Legal: with that hand, {player} could play {card}.")
        yield sentence.format(player=player, card=any_of(doubt.played, doubt.trump))
    elif ruling.only_if_held:
        sentence = _("It depends: it is a renuncio only if {player} held {cards}.")
        yield sentence.format(player=player, cards=_convicting_cards(ruling))
    elif ruling.excuse:
        sentence = _("It depends: it is a renuncio, unless {excuse}.")
        yield sentence.format(excuse=_excuse_text(ruling.excuse, doubt.trump))
        sentence = _("Failing that, {player}, who played {card} while holding {held}, {duty}.")
        yield _offence(sentence, ruling, player)
    else:
        yield from _conditions(ruling, player)


def _offence(sentence: str, ruling: CardRuling, player: str) -> str:
    trump = ruling.doubt.trump
    held = dict.fromkeys(any_of(cards, trump) for cards in ruling.proof)
    return sentence.format(
        player=player,
        card=any_of(ruling.doubt.played, trump),
        held=all_of(held),
        duty=_duty_text(ruling.duties),
    )


def _excuse_text(excuse: Excuse, trump: Suit | None) -> str:
    if not excuse.cards:
        return _("somebody had ruffed")
    if excuse.ruff:
        text = _("somebody had ruffed, or had played {cards}")
    else:
        text = _("somebody had played {cards}")
    return text.format(cards=any_of(excuse.cards, trump))


def _convicting_cards(ruling: CardRuling) -> str:
    doubt = ruling.doubt
    seen = union(filter(is_one_card, (*doubt.table, doubt.played)))
    return any_of(ruling.if_held, doubt.trump, possible=DECK & ~seen)


def _conditions(ruling: CardRuling, player: str) -> Iterator[str]:
    doubt = ruling.doubt
    deciding = ruling.deciding
    yield _("It depends on what nobody remembers, so nobody can be accused.")
    if ruling.if_held:
        sentence = _("It is a renuncio if {player} held {cards}.")
        yield sentence.format(player=player, cards=_convicting_cards(ruling))
        yield _("Other cards may make it one too, depending on the rest of the trick.")
    elif not (deciding and deciding.convicts):
        for duty in ruling.duties:
            sentence = _("It would be a renuncio if {player} {breach}.")
            yield sentence.format(player=player, breach=_(_BREACHES[duty]))
    if deciding:
        is_earlier = deciding.place < len(doubt.table)
        place = _(_PLACES[deciding.place]) if is_earlier else _("the card in question")
        yield from _on_deciding_card(deciding, place, doubt.trump)


def _on_deciding_card(deciding: DecidingCard, place: str, trump: Suit | None) -> Iterator[str]:
    def if_it_was(sentence: str, cards: Cards) -> str:
        return sentence.format(place=place, cards=any_of(cards, trump, deciding.possible))

    guilty = if_it_was(_("It is a renuncio if {place} was {cards}."), deciding.convicts)
    innocent = if_it_was(_("It is no renuncio if {place} was {cards}."), deciding.clears)
    if deciding.convicts | deciding.clears != deciding.possible:
        if deciding.convicts:
            yield guilty
        if deciding.clears:
            yield innocent
    elif deciding.convicts.bit_count() <= deciding.clears.bit_count():
        yield guilty
        yield _("Otherwise it is legal.")
    else:
        yield innocent
        yield _("Otherwise it is one.")


def describe_card_ruling(ruling: CardRuling, player: str = "") -> Description:
    first, *more = _sentences(ruling, player or _("that player"))
    yield Passage("verdict", [Sentence(first, _TONES[ruling.verdict]), *map(Sentence, more)])


def card_ruling_json(ruling: CardRuling, player: str = "") -> Json:
    return {
        "verdict": ruling.verdict,
        "rule": ruling.rule,
        "rules": ruling.duties if ruling.verdict == "renuncio" else [],
        "if_held": codes(ruling.if_held),
        "message": " ".join(_sentences(ruling, player or _("that player"))),
    }


def _playable_sentences(found: Playable, trump: Suit) -> Iterator[str]:
    if found.legal:
        legal = one_of(any_of(cards, trump) for cards in found.legal)
        yield _("You may play {cards}.").format(cards=legal)
    if found.perhaps:
        perhaps = one_of(any_of(cards, trump) for cards in found.perhaps)
        sentence = _("Whether you may play {cards} depends on a card that is not given in full.")
        yield sentence.format(cards=perhaps)


def describe_playable(found: Playable, trump: Suit) -> Description:
    return (said("verdict", sentence, "strong") for sentence in _playable_sentences(found, trump))


def playable_json(found: Playable, trump: Suit) -> Json:
    return {
        "legal": codes(union(filter(is_one_card, found.legal))),
        "perhaps": codes(union(filter(is_one_card, found.perhaps))),
        "message": " ".join(_playable_sentences(found, trump)),
    }
