"""Asking for one more memory of a hand, and saying each memory back."""

from collections.abc import Callable

from ...game.bidding import for_tricks, sitting_out
from ...game.cards import (
    DECK,
    HAND_SIZE,
    SUIT_CARDS,
    Cards,
    is_one_card,
    union,
)
from ...game.fitting.memory import Clue
from ...game.seats import SEATS
from ...problems import DialogueKind, refuse
from ...records.model import CanteRecord
from ...records.notation import parse_remembered
from ...session.recollection import Recollection, Remembered, TrickTold
from ..description import said
from ..language import _, later
from ..ruling.card_sets import any_of
from ..ruling.clues import clue_text
from ..words import suit_name
from .asking import any_of_a_suit_or_rank, suit_options, which_player
from .questions import (
    STOP,
    Dialogue,
    OneOf,
    Option,
    WhichCards,
    WhichSuit,
    dont_know,
)

# Asks for one kind of memory, and returns all that is remembered with it.
AskMore = Callable[[Recollection], Dialogue[Recollection]]
_BY_PLACE = (
    later("Trick {trick}: which card was led?"),
    later("Trick {trick}: which was the second card?"),
    later("Trick {trick}: which was the third card?"),
    later("Trick {trick}: which was the fourth card?"),
)


def kinds_of_memory(known: Recollection) -> list[Option]:
    """Each option's value is the `AskMore` for that kind."""
    options = [
        Option("trick", _("A trick"), _ask_trick),
        Option("held", _("A card that somebody held"), _ask_card_held),
        Option("void", _("A suit that somebody lacked"), _ask_void),
    ]
    if not for_tricks(known.bid):
        options.append(Option("cante", _("A cante"), _ask_cante))
    return options


def _ask_trick(known: Recollection) -> Dialogue[Recollection]:
    numbers = range(1, HAND_SIZE + 1)
    options = [Option(str(n), _("Trick {number}").format(number=n), n) for n in numbers]
    number = yield OneOf(words=_("Which trick?"), options=options)
    known = known.without_trick(number)
    cards: tuple[Cards, ...] = ()
    while len(cards) < known.trick_size:
        text = yield _card_of_trick(known, number, cards)
        if text == STOP:
            break
        cards += (DECK,) if text is None else tuple(parse_remembered(text, known.trump))
        if len(cards) > known.trick_size:
            raise refuse(DialogueKind.trick_too_long, size=known.trick_size)
        if any(card != DECK for card in cards):
            known = known.adding(TrickTold(number, cards))
    return known


def _card_of_trick(known: Recollection, number: int, before: tuple[Cards, ...]) -> WhichCards:
    order = known.order_of_trick(number)
    seat = order[len(before)] if order else None
    if seat is None:
        words = _(_BY_PLACE[len(before)]).format(trick=number)
    else:
        words = _("Trick {trick}: which card did {player} play?").format(
            trick=number, player=known.players[seat]
        )
    options = [dont_know()]
    recap = []
    if before:
        options.append(Option(STOP, _("I remember no more"), STOP))
        recap.append(said("about", memory_sentence(TrickTold(number, before), known)))
    possible = known.could_hold(seat) & ~known.played
    return WhichCards(
        words=words,
        options=options,
        recap=recap,
        cards=possible,
        in_part=any_of_a_suit_or_rank(possible),
    )


def _seats_in_doubt(known: Recollection) -> list[int]:
    return [seat for seat in SEATS if seat != known.seat or not known.knows_own_cards]


def _ask_card_held(known: Recollection) -> Dialogue[Recollection]:
    seat = yield which_player(_("Who held it?"), known.players, _seats_in_doubt(known))
    text = yield WhichCards(
        words=_("Which cards did {player} hold?").format(player=known.players[seat]),
        cards=known.could_hold(seat),
        several=True,
        in_part=any_of_a_suit_or_rank(known.could_hold(seat)),
    )
    cards = parse_remembered(text, known.trump)
    named = union(card for card in cards if is_one_card(card))
    if named:
        known = known.adding(Clue.held(seat, named))
    for group in sorted({card for card in cards if not is_one_card(card) and card != DECK}):
        known = known.adding(Clue(seat, group, least=cards.count(group), most=HAND_SIZE))
    return known


def _ask_void(known: Recollection) -> Dialogue[Recollection]:
    seat = yield which_player(_("Who lacked it?"), known.players, _seats_in_doubt(known))
    words = _("Which suit was {player} dealt none of?").format(player=known.players[seat])
    suit = yield WhichSuit(words=words, options=suit_options())
    return known.adding(Clue.lacked(seat, SUIT_CARDS[suit]))


def _ask_cante(known: Recollection) -> Dialogue[Recollection]:
    in_play = [seat for seat in SEATS if seat != sitting_out(known.bid, known.rules)]
    seat = yield which_player(_("Who sang?"), known.players, in_play, may_be_unknown=True)
    suit = yield WhichSuit(words=_("In which suit?"), options=suit_options())
    return known.adding(CanteRecord(suit, seat))


def memory_sentence(memory: Remembered, known: Recollection) -> str:
    if isinstance(memory, TrickTold):
        cards = ", ".join(map(any_of, memory.cards))
        return _("Trick {trick}: {cards}.").format(trick=memory.number, cards=cards)
    if isinstance(memory, Clue):
        return clue_text(memory, known.players) + "."
    if memory.seat is None:
        return _("Somebody sang in {suit}.").format(suit=suit_name(memory.suit))
    return _("{player} sang in {suit}.").format(
        player=known.players[memory.seat], suit=suit_name(memory.suit)
    )
