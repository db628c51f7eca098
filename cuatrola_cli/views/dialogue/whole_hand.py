"""Taking down a hand card by card, and ruling on it."""

from collections.abc import Sequence
from functools import partial

from ...game.cards import DECK, SUITS, Suit
from ...game.seats import SEATS, Seat, pair_of
from ...records.cante_notation import SaidCante
from ...records.model import HandRecord
from ...records.notation import parse_card, parse_cards
from ...referee.ruling import Fault, HandRuling
from ...session.actions import Mended, Scored
from ...session.card_by_card import CardByCard
from ...session.disputed_hands import DisputedHand
from ..description import Passage, Tricks, said
from ..language import _, ngettext
from ..ruling.wording import fault_sentence, setting_of
from ..words import one_of, suit_name
from .asking import (
    ask_card_shown,
    ask_dealer,
    ask_where_to_record,
    ask_which_hand,
    hand_heading,
    suit_options,
    which_bid,
    which_player,
)
from .hand_report import describe_verdict, describe_workings
from .questions import (
    STOP,
    CanteAfterTrick,
    Dialogue,
    Extra,
    NextCard,
    Option,
    WhichCards,
    WhichSuit,
    dont_know,
)

_TOPICS_OF_BEST_PLAY = ("verdict", "values", "play", "makeable", "legend")


def take_down_a_hand(hands: Sequence[DisputedHand]) -> Dialogue[Scored | Mended | None]:
    hand = yield from ask_which_hand(hands)
    seating = hand.seating
    yield from hand_heading(hand)
    dealer = yield from ask_dealer(seating)
    trump, shown = yield from ask_card_shown()
    bid = yield which_bid(hand)
    record = HandRecord(seating.players, dealer=dealer, trump=trump, shown=shown, bid=bid)
    live = CardByCard(record, seating.rules)
    yield said("setting", setting_of(live.ruling, bid))

    yield from _ask_tricks(live, trump)
    yield from _ask_cards_left(live)
    yield from _ask_missing_singers(live)

    ruling = live.ruling
    yield from describe_verdict(ruling)
    yield Extra(_("Show the full ruling?"), partial(describe_workings, ruling), usually_wanted=True)
    if ruling.solvable:
        yield Extra(_("Show the best play?"), partial(_best_play, ruling), usually_wanted=False)
    if ruling.status == "unfinished":
        return None
    wanted = yield from ask_where_to_record([hand])
    return hand.recorded_as(ruling.record) if wanted else None


def _ask_tricks(live: CardByCard, trump: Suit) -> Dialogue[None]:
    players = live.ruling.players
    while not live.finished:
        answer = yield _next_card(live)
        if answer == STOP:
            return
        was_open = live.ruling.status == "unfinished"
        yield from _describe_faults(live.play(parse_card(answer)), live.ruling)
        if not live.on_table:
            winner = _("{player} wins the trick.").format(player=players[live.to_play])
            yield said("play", winner, "quiet")
        if was_open and live.ruling.status != "unfinished" and not live.finished:
            yield said("remarks", _("That settles the hand. Stop here, or go on to the last card."))
        if live.possible_cantes():
            yield from _ask_cante(live, trump)


def _next_card(live: CardByCard) -> NextCard:
    words = _("Trick {trick}, {player} plays").format(
        trick=live.tricks_done + 1, player=live.ruling.players[live.to_play]
    )
    return NextCard(
        words=words,
        options=[Option(STOP, _("Stop here"), STOP)],
        recap=_last_trick(live.ruling),
        cards=DECK & ~live.played,
        on_table=live.on_table,
    )


def _last_trick(ruling: HandRuling) -> list[Passage]:
    if not ruling.tricks:
        return []
    trick = Tricks(ruling.players, ruling.tricks[-1:], illegal=ruling.illegal_cards())
    return [Passage("play", [trick])]


def _playing_for(ruling: HandRuling, seat: Seat) -> list[Seat]:
    """This player and their partner, unless one of them sits out."""
    return [s for s in SEATS if pair_of(s) == pair_of(seat) and s != ruling.sits_out]


def _ask_cante(live: CardByCard, trump: Suit) -> Dialogue[None]:
    players, suits = live.ruling.players, live.possible_cantes()
    singers = _playing_for(live.ruling, live.to_play)
    options = [Option("none", _("Nobody sang"), None)]
    for suit in suits:
        cante = SaidCante(text=suit_name(suit), suit=suit, worths=frozenset(), seat=None)
        options.append(Option(SUITS[suit], suit_name(suit), cante))
    words = _("Did {player} sing {suits}?").format(
        player=one_of(players[seat] for seat in singers), suits=one_of(map(suit_name, suits))
    )
    sung: SaidCante | None = yield CanteAfterTrick(
        words=words, options=options, recap=_last_trick(live.ruling), players=players
    )
    if sung is None:
        return
    if sung.suit is None and sung.worths <= {20}:
        if sung.worths:  # a 20 is not in trumps
            suits = [suit for suit in suits if suit != trump]
        sung = sung._replace(suit=(yield from _ask_suit_sung(sung, suits)))
    yield from _describe_faults(live.sing(sung.suit_under(trump), sung.seat), live.ruling)


def _ask_suit_sung(sung: SaidCante, suits: Sequence[Suit]) -> Dialogue[Suit]:
    if len(suits) == 1:
        return suits[0]
    if suits:
        words = _("In {suits}?").format(suits=one_of(map(suit_name, suits)))
    else:
        words = _("In which suit was '{cante}'?").format(cante=sung.text)
    suit: Suit = yield WhichSuit(words=words, options=suit_options(), is_of_a_cante=True)
    return suit


def _ask_cards_left(live: CardByCard) -> Dialogue[None]:
    for seat in SEATS:
        if seat not in live.ruling.partly_known():
            continue
        count = live.cards_left_to(seat)
        words = ngettext(
            "Which card does {player} still hold?", "Which cards does {player} still hold?", count
        )
        text = yield WhichCards(
            words=words.format(player=live.ruling.players[seat]),
            options=[dont_know()],
            cards=DECK & ~live.seen,
            several=count > 1,
        )
        if text:
            yield from _describe_faults(live.show_left(seat, parse_cards(text)), live.ruling)


def _ask_missing_singers(live: CardByCard) -> Dialogue[None]:
    """Asks who sang, where the cards do not show it and the count needs it."""
    for remark in live.ruling.remarks:
        if remark.kind == "cante_open":
            suit = remark.details["suit"]
            words = _("Who sang in {suit}?").format(suit=suit_name(suit))
            singer = yield which_player(words, live.ruling.players, may_be_unknown=True)
            if singer is not None:
                live.name_singer(suit, singer)


def _describe_faults(faults: Sequence[Fault], ruling: HandRuling) -> list[Passage]:
    return [said("faults", fault_sentence(fault, ruling), "bad") for fault in faults]


def _best_play(ruling: HandRuling) -> list[Passage]:
    # Most evenings never ask for it, and the table starts sooner without it.
    from ...analysis.face_up.best_play import analyse
    from ...referee.transcripts import face_up_transcript
    from ..solution.report import describe_solution

    solution = describe_solution(ruling, analyse(face_up_transcript(ruling), after=0))
    verdict, *rest = (passage for passage in solution if passage.topic in _TOPICS_OF_BEST_PLAY)
    return [verdict._replace(topic="example", title=_("With best play")), *rest]
