"""Disputes as questions to tap through. Each flow yields a question, and is sent its answer."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ..analysis.face_up.best_play import analyse
from ..game.bidding import Bid, biddable
from ..game.cards import CODE, DECK, SUITS, Cards, Suit, cards_in
from ..game.seats import PAIRS, SEATS, Seat, pair_of
from ..records.model import CanteRecord, HandRecord
from ..records.notation import parse_cards, parse_remembered, parse_trump
from ..records.ranks import Pile
from ..referee.ruling import HandRuling
from ..referee.transcripts import face_up_transcript
from ..session.card_by_card import CardByCard
from ..session.disputes import CanteDispute, CardDispute
from ..session.kept import Seating
from ..session.piles import Piles
from ..views.description import Description, Passage, Tricks
from ..views.language import _
from ..views.live import table_wording
from ..views.live.disputes import describe_cante_dispute, dispute_question
from ..views.live.table_phrases import Question, card_question, question
from ..views.ruling.one_card import describe_card_ruling
from ..views.ruling.sheets import describe_hand
from ..views.solution.report import describe_solution
from ..views.words import bid_name, pair_name, suit_name

T = TypeVar("T")
NOT_KNOWN, STOP = "?", "stop"


class Ask(NamedTuple):
    question: str
    choices: dict[str, str]  # each answer, and the words on its button
    cards: Cards = 0  # those that may be tapped
    suits: bool = False  # whether a suit will do for a card
    several: bool = False
    above: Sequence[Passage] = ()

    def takes(self, answer: str) -> bool:
        parts = {CODE[card] for card in cards_in(self.cards)} | (
            {*SUITS, "x"} if self.suits else set()
        )
        picked = answer.split() if self.several else [answer]
        return answer in self.choices or parts.issuperset(picked)


class Settled(NamedTuple):
    description: list[Passage]
    hand: HandRuling | None = None  # to be recorded
    renuncio: bool = False


Step = Generator[Ask, str, T]
Flow = Callable[[Seating], Step[Settled]]


def _one_of(words: str, options: Iterable[tuple[T, str]], above: Sequence[Passage] = ()) -> Step[T]:
    listed = list(options)
    answer = yield Ask(
        words, {str(at): label for at, (_option, label) in enumerate(listed)}, above=above
    )
    return listed[int(answer)][0]


def _truth(words: str) -> Step[bool | None]:
    return _one_of(words, [(True, _("yes")), (False, _("no")), (None, _("Don't know"))])


def _suits(suits: Iterable[Suit] = range(len(SUITS))) -> list[tuple[Suit, str]]:
    return [(suit, suit_name(suit)) for suit in suits]


def _pairs(seating: Seating) -> list[tuple[Seat, str]]:
    return [(pair, pair_name(pair, seating.players)) for pair in PAIRS]


def _bid(seating: Seating) -> Step[Bid | None]:
    bids = [Bid(seat, contract) for contract in biddable(seating.rules) for seat in SEATS]
    named = [(bid, bid_name(bid, seating.players)) for bid in bids]
    return _one_of(_("Was there a bid?"), [(None, _("No bid")), *named])


def pile(seating: Seating) -> Step[Settled]:
    piles, players = Piles(seating), seating.players
    piles.bid((yield from _bid(seating)))
    piles.owner((yield from _one_of(_("Whose pile is it?"), _pairs(seating))))
    while piles.question == "pile":
        words = question(Question.PILE, pair=pair_name(pair_of(piles.whose), players))
        piles.pile(
            Pile(
                parse_cards(
                    (yield Ask(words, {}, DECK & ~sum(piles.hand.won.values()), several=True))
                )
            )
        )
    if piles.question == "cantes":
        sung: list[CanteRecord] = []
        while left := set(range(len(SUITS))) - {cante.suit for cante in sung}:
            words = _("Did anybody else sing?") if sung else _("Did anybody sing?")
            singer = yield from _one_of(words, [(None, _("Nobody")), *enumerate(players)])
            if singer is None:
                break
            sung.append(
                CanteRecord((yield from _one_of(_("In which suit?"), _suits(sorted(left)))), singer)
            )
        trump = (yield from _one_of(question(Question.TRUMP_SUIT), _suits())) if sung else None
        piles.cantes(trump, sung)
        piles.last(
            (
                yield from _one_of(
                    question(Question.LAST), [*_pairs(seating), (None, _("Don't know"))]
                )
            )
        )
    return Settled(_verdict_first(describe_hand(piles.ruling)), piles.ruling)


def renuncio(seating: Seating) -> Step[Settled]:
    dispute, unknown, named = CardDispute(seating.rules), {NOT_KNOWN: _("Don't know")}, 0
    while asked := dispute.question:
        words = dispute_question(asked)
        if asked == "trump":
            dispute.trumps((yield from _one_of(words, [*_suits(), (None, _("Don't know"))])))
        elif asked == "whole":
            dispute.whole((yield from _truth(words)))
        else:
            choices = {"": _("None")} | unknown if asked == "between" else unknown
            answer = yield Ask(words, choices, DECK & ~named, True, asked in ("held", "between"))
            cards = None if answer == NOT_KNOWN else parse_remembered(answer)
            dispute.cards(cards)
            named |= sum(card for card in cards or () if card.bit_count() == 1)
    return Settled(
        list(describe_card_ruling(dispute.ruling)), renuncio=dispute.verdict == "renuncio"
    )


def cante(_seating: Seating) -> Step[Settled]:
    dispute = CanteDispute()
    while dispute.question:
        dispute.answer((yield from _truth(dispute_question(dispute.question))))
    return Settled(list(describe_cante_dispute(dispute)))


def whole_hand(seating: Seating) -> Step[Settled]:
    players, dealer = seating.players, seating.dealer
    if dealer is None:
        dealer = yield from _one_of(question(Question.DEALER), enumerate(players))
    suits = {SUITS[suit]: name for suit, name in _suits()}
    trump, shown = parse_trump((yield Ask(question(Question.TRUMP), suits, DECK)))
    bid = yield from _bid(seating)
    live = CardByCard(
        HandRecord(players, dealer=dealer, trump=trump, shown=shown, bid=bid), seating.rules
    )
    while asked := live.question:
        if asked == "cante":
            words = _("Did {pair} sing?").format(pair=pair_name(pair_of(live.to_play), players))
            suit = yield from _one_of(
                words, [(None, _("no")), *_suits(live.possible_cantes())], _so_far(live)
            )
            live.decline() if suit is None else live.sing(suit, None)
        elif asked == "card":
            words = card_question(live.tricks_done + 1, players[live.to_play], ())
            stop = {STOP: _("Stop here")} if live.played else {}
            answer = yield Ask(words, stop, DECK & ~live.played, above=_so_far(live))
            live.stop() if answer == STOP else live.play(CODE.index(answer))
        else:
            words = _("Which cards does {player} still hold?").format(
                player=players[live.to_show or 0]
            )
            left = DECK & ~live.played & ~sum(live.ruling.record.left.values())
            live.show_left(
                parse_cards((yield Ask(words, {"": _("Don't know")}, left, several=True)))
            )
    return Settled(
        [*_verdict_first(describe_hand(live.ruling)), *_best_play(live.ruling)], live.ruling
    )


def _so_far(live: CardByCard) -> list[Passage]:
    ruling = live.ruling
    tricks = [
        Passage("play", [Tricks(ruling.players, ruling.tricks[-1:], (), ruling.illegal_cards())])
    ]
    return [*tricks * bool(ruling.tricks), *table_wording.describe_faults(ruling.faults, ruling)]


def _verdict_first(description: Description) -> list[Passage]:
    return sorted(description, key=lambda passage: passage.topic not in ("verdict", "faults"))


def _best_play(ruling: HandRuling) -> Description:
    if ruling.solvable:
        solution = describe_solution(ruling, analyse(face_up_transcript(ruling), after=0))
        for passage in (
            p for p in solution if p.topic in ("verdict", "play", "makeable", "legend")
        ):
            yield (
                passage._replace(title=_("With best play"))
                if passage.topic == "verdict"
                else passage
            )


FLOWS: dict[str, Flow] = {"pile": pile, "renuncio": renuncio, "cante": cante, "hand": whole_hand}
