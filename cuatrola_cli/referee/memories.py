"""A hand's record as a `Memory`, to ask which plays and deals fit it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import CANTE_CARDS
from ..game.cards import DECK, HAND_SIZE, SUIT_CARDS, cards_in, union
from ..game.fitting.clashes import clashing_facts
from ..game.fitting.deals import some_deal_may_fit
from ..game.fitting.memory import Clue, HeardCante, KeptCard, Memory, RememberedTrick
from ..game.seats import SEATS, Seat
from ..problems import AnalysisKind, RecordError, RulingKind, refuse
from ..records.model import HandRecord
from .card_play import first_leader
from .draft import Draft
from .endgame import earlier_tricks
from .holdings import dealt_cards, hand_sizes
from .ruling import Clash, HandRuling
from .trick_order import check_trick_shape

# A phone checks each tap, so this search is short. Solving finds any clash that it misses.
_STEPS_TO_CHECK = 60_000


def memory_of(draft: Draft) -> Memory:
    """The cards of a record from its first listed trick, with the cantes that they must allow."""
    record = draft.record
    line = record.line_of("tricks" if record.tricks else "deal")
    if record.trump is None:
        raise refuse(RulingKind.trump_missing, line)
    earlier = earlier_tricks(draft)
    before = sum(earlier.tricks)
    leader = first_leader(draft, before, line)
    for index in range(len(record.tricks)):
        check_trick_shape(record, index, before, trick_size(draft.bid, draft.rules), draft.sits_out)
    # An endgame's cantes may have followed the tricks that are lost, so its referee judges them.
    cantes = () if before or for_tricks(draft.bid) else record.cantes or ()
    sung_before = record.so_far.sung if record.so_far else ()
    clues = _endgame_clues(record, draft.dealer) if before else _clues(record, draft.dealer)
    return Memory(
        trump=record.trump,
        leader=leader,
        bid=draft.bid,
        rules=draft.rules,
        clues=tuple(clues),
        tricks=tuple(
            RememberedTrick(trick.options, trick.seats, record.order == "seats")
            for trick in record.tricks
        ),
        cantes=tuple(HeardCante(cante.suit, cante.seat, cante.trick) for cante in cantes),
        kept=tuple(_kept_cards(record)),
        sizes=tuple(hand_sizes(before, draft.sits_out)),
        deck=DECK & ~(earlier.gone or 0),
        tricks_before=earlier.tricks,
        sung_before=union(CANTE_CARDS[suit] for suit in sung_before),
    )


def _clues(record: HandRecord, dealer: Seat | None) -> Iterator[Clue]:
    for seat, cards in record.deal.items():
        yield Clue.held(seat, cards)
        yield from _clues_of_cards_in_part(record, seat)
    for seat, cards in record.lacked.items():
        yield Clue.lacked(seat, cards)
    if dealer is not None and record.shown is not None:
        yield Clue.held(dealer, 1 << record.shown)


def _clues_of_cards_in_part(record: HandRecord, seat: Seat) -> Iterator[Clue]:
    """`oros, una sota` are two cards: one of oros, one sota, and two among the oros and sotas."""
    in_part = record.dealt_in_part.get(seat, ())
    kinds = sorted(set(in_part))
    for size in range(1, len(kinds) + 1):
        for chosen in combinations(kinds, size):
            cards = union(chosen)
            least = (cards & record.deal[seat]).bit_count() + sum(map(in_part.count, chosen))
            yield Clue(seat, cards, least, HAND_SIZE)


def _endgame_clues(record: HandRecord, dealer: Seat | None) -> Iterator[Clue]:
    """A card that was dealt may be gone by now, but no other player can hold it."""
    dealt = dealt_cards(record)
    for seat in SEATS:
        own = dealt.get(seat, 0)
        elsewhere = DECK if own.bit_count() == HAND_SIZE else union(dealt.values())
        yield Clue.lacked(seat, (elsewhere & ~own) | record.lacked.get(seat, 0))
        if record.shown is not None and dealer not in (None, seat):
            yield Clue.lacked(seat, 1 << record.shown)


def _kept_cards(record: HandRecord) -> Iterator[KeptCard]:
    for seat, cards in record.left.items():
        for card in cards_in(cards):
            yield KeptCard(seat, 1 << card)


def with_any_play(memory: Memory) -> Memory:
    """The memory without its cantes, and with every renuncio allowed."""
    return replace(memory, cantes=(), excused=tuple(SEATS))


def whole_hand_memory(draft: Draft, clues: Sequence[Clue] = ()) -> Memory:
    """The memory of a hand that is to be solved. It is refused if it cannot be true."""
    record = draft.record
    memory = memory_of(draft)
    if memory.is_endgame:
        raise refuse(AnalysisKind.endgame_from_memory, record.line)
    memory = replace(memory, clues=(*memory.clues, *clues))
    if record.shown is None and draft.dealer is not None:
        holds_a_trump = Clue(draft.dealer, SUIT_CARDS[memory.trump], least=1, most=HAND_SIZE)
        memory = replace(memory, clues=(*memory.clues, holds_a_trump))
    if record.renuncio is not None:
        memory = replace(memory, excused=(record.renuncio,))
    require_fit(memory, draft)
    return memory


def remembered_in(hand: HandRuling) -> Memory:
    """The same for a hand that has been ruled on."""
    return whole_hand_memory(draft_of(hand))


def draft_of(hand: HandRuling) -> Draft:
    return Draft(hand.record, hand.rules, hand.dealer, hand.bid)


def require_fit(memory: Memory, draft: Draft) -> None:
    if not some_deal_may_fit(memory, _STEPS_TO_CHECK):
        raise nothing_fits(memory, draft)


def nothing_fits(memory: Memory, draft: Draft) -> RecordError:
    line = draft.record.line_of("tricks" if draft.record.tricks else "deal")
    if memory.is_endgame:
        return refuse(RulingKind.no_way_to_fill, line)
    may_be_renuncio = some_deal_may_fit(replace(memory, excused=tuple(SEATS)), _STEPS_TO_CHECK)
    clash = clash_in(memory, draft)._replace(may_be_renuncio=may_be_renuncio)
    return refuse(RulingKind.facts_clash, line, clash=clash)


def clash_in(memory: Memory, draft: Draft) -> Clash:
    record = draft.record
    facts = tuple(clashing_facts(memory))
    return Clash(facts, record.players, dealer=draft.dealer, shown=record.shown, trump=record.trump)
