"""The questions that several dialogues ask."""

from collections.abc import Iterable, Sequence

from ...game.bidding import Bid, biddable
from ...game.cards import DECK, RANK_CARDS, RANK_LETTERS, SUIT_CARDS, SUITS, CardId, Cards, Suit
from ...game.seats import PAIRS, SEATS, Seat
from ...records.notation import parse_trump
from ...session.disputed_hands import DisputedHand
from ...session.kept import Seating
from ..description import Passage, said
from ..language import _
from ..ruling.card_sets import card_of_rank
from ..ruling.wording import verdict_of
from ..words import bid_name, pair_name, suit_name
from .questions import (
    Dialogue,
    Option,
    PartOfCard,
    WhereToRecord,
    WhichBid,
    WhichCards,
    WhichHand,
    WhichPair,
    WhichPlayer,
    WhichSuit,
    YesOrNo,
    dont_know,
)

ALL_SUITS = range(len(SUITS))


def yes_no_or_unknown(words: str) -> YesOrNo:
    options = [Option("yes", _("yes"), True), Option("no", _("no"), False), dont_know()]
    return YesOrNo(words=words, options=options)


def which_player(
    words: str,
    players: tuple[str, ...],
    seats: Iterable[Seat] = SEATS,
    *,
    may_be_unknown: bool = False,
    records: bool = False,
) -> WhichPlayer:
    options = [Option(str(seat), players[seat], seat) for seat in seats]
    if may_be_unknown:
        options.append(dont_know())
    return WhichPlayer(words=words, options=options, players=players, records=records)


def which_pair(words: str, players: tuple[str, ...], *, may_be_unknown: bool = False) -> WhichPair:
    options = [Option(str(pair), pair_name(pair, players), pair) for pair in PAIRS]
    if may_be_unknown:
        options.append(dont_know())
    return WhichPair(words=words, options=options, players=players)


def suit_options(suits: Iterable[Suit] = ALL_SUITS) -> list[Option]:
    return [Option(SUITS[suit], suit_name(suit), suit) for suit in suits]


def _any_of_a_suit(possible: Cards) -> list[PartOfCard]:
    return [
        PartOfCard(SUITS[suit], _("a card of {suit}").format(suit=suit_name(suit)))
        for suit in ALL_SUITS
        if possible & SUIT_CARDS[suit]
    ]


def any_of_a_suit_or_rank(possible: Cards) -> list[PartOfCard]:
    ranks = [
        PartOfCard(f"{letter}x", card_of_rank(cards))
        for letter, cards in zip(RANK_LETTERS, RANK_CARDS, strict=True)
        if possible & cards
    ]
    return [*_any_of_a_suit(possible), *ranks]


def which_trumps(*, may_be_unknown: bool = False) -> WhichSuit:
    options = suit_options()
    if may_be_unknown:
        options.append(dont_know())
    return WhichSuit(words=_("Which suit was trumps?"), options=options)


def which_bid(hand: DisputedHand) -> WhichBid:
    """It is asked also where the sheet has a bid, since the sheet may be what is wrong."""
    seating = hand.seating
    on_sheet = hand.scored.bid if hand.scored else None
    recap = []
    if on_sheet:
        words = _("The sheet has {bid}.").format(bid=bid_name(on_sheet, seating.players))
        recap.append(said("about", words))
    options = [Option("none", _("No bid"), None)]
    for seat in SEATS:
        for contract in biddable(seating.rules):
            bid = Bid(seat, contract)
            options.append(Option(f"{seat}-{contract.key}", bid_name(bid, seating.players), bid))
    return WhichBid(
        words=_("Was there a bid?"),
        options=options,
        recap=recap,
        players=seating.players,
        rules=seating.rules,
        on_sheet=on_sheet,
    )


def ask_dealer(seating: Seating) -> Dialogue[Seat]:
    """Asks only where the match does not say."""
    if seating.dealer is not None:
        return seating.dealer
    yield said("about", _("Turn order: {names}.").format(names=", ".join(seating.players)))
    dealer: Seat = yield which_player(_("Who dealt?"), seating.players)
    return dealer


def ask_card_shown(possible: Cards = DECK) -> Dialogue[tuple[Suit, CardId | None]]:
    """The trump suit, and the card shown if somebody remembers it."""
    words = _("Which card was shown? Or only the trump suit")
    text = yield WhichCards(words=words, cards=possible, in_part=_any_of_a_suit(possible))
    return parse_trump(text)


def ask_which_hand(
    hands: Sequence[DisputedHand], usual: DisputedHand | None = None
) -> Dialogue[DisputedHand]:
    """`usual` is the likeliest answer, where that is not the first of the hands."""
    options = [Option(hand.key, _hand_label(hand), hand) for hand in hands]
    likeliest = next(option for option in options if option.value is (usual or hands[0]))
    chosen: DisputedHand = yield WhichHand(
        words=_("Which hand is it about?"), options=options, usual=likeliest
    )
    return chosen


def _hand_label(hand: DisputedHand) -> str:
    if hand.scored is None:
        return _("Hand {number}, not scored yet").format(number=hand.number)
    return _("Hand {number}: {verdict}").format(number=hand.number, verdict=verdict_of(hand.scored))


def hand_heading(hand: DisputedHand) -> list[Passage]:
    """Says which hand a dialogue is about, and who dealt it."""
    players, dealer = hand.seating.players, hand.seating.dealer
    if hand.number is None or dealer is None:
        return []
    words = _("Hand {number}, dealt by {dealer}.").format(
        number=hand.number, dealer=players[dealer]
    )
    return [said("about", words, "quiet")]


def ask_where_to_record(
    hands: Sequence[DisputedHand], *, ends_dialogue: bool = True
) -> Dialogue[DisputedHand | None]:
    """Offers to record a ruling for the hand in play, or in place of the latest on the sheet."""
    in_play = [hand for hand in hands if hand.may_record and hand.scored is None]
    on_sheet = [hand for hand in hands if hand.may_record and hand.scored is not None]
    options = [_recording_option(hand) for hand in (*in_play, *on_sheet[:1])]
    if not options:
        return None
    chosen: DisputedHand | None = yield WhereToRecord(
        words=_("The ruling"), options=options, records=ends_dialogue
    )
    return chosen


def _recording_option(hand: DisputedHand) -> Option:
    # The key says what would be written over, so it lapses if another phone changes that.
    if hand.scored is None:
        label = _("Record it as hand {number}").format(number=hand.number)
        return Option(f"{hand.key}-new", label, hand)
    label = _("Correct hand {number}, which says: {verdict}").format(
        number=hand.number, verdict=verdict_of(hand.scored)
    )
    first, second = hand.scored.outcome.marker
    return Option(f"{hand.key}-was-{first}-{second}", label, hand)
