"""Ruling on a hand with forgotten cards: only on what holds however they are filled in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..game.bidding import for_tricks, tricks_needed
from ..game.cards import HAND_SIZE, Cards
from ..game.fitting.memory import Memory
from ..game.fitting.plays import Play, PlayGroup, TooOpenError, all_plays, find_play, may_fit
from ..game.seats import PAIRS, Pair, pair_of
from ..problems import RecordError
from ..records.model import HandRecord, TrickRecord
from .bare_result import accept_claim
from .draft import Draft
from .filled_hands import FilledHand, enter_shared, enter_table_word
from .memories import clash_in, memory_of, nothing_fits, with_any_play

# Rules on a record that has no gaps.
WholeReferee = Callable[[HandRecord], Draft]
# Where the plays are too many to list, this many are still ruled on, to see if they differ.
_GLANCE = 200


class _Ways(NamedTuple):
    hands: list[FilledHand]
    complete: bool


def rule_with_gaps(draft: Draft, rule: WholeReferee) -> None:
    _GapReferee(draft, rule).decide()
    if draft.status == "unfinished" and draft.record.has_claim:
        accept_claim(draft)
        draft.remark("claim_stands")


class _GapReferee:
    def __init__(self, draft: Draft, rule: WholeReferee) -> None:
        self._draft = draft
        self._rule = rule
        self._heard = memory_of(draft)
        self._legal = replace(self._heard, cantes=())
        self._first_error: RecordError | None = None

    def decide(self) -> None:
        draft = self._draft
        if draft.record.renuncio is not None:
            self._decide_on_any_play(none_is_legal=False)
            return
        # One way that leaves the hand open is enough, and most hands that stop early have one.
        if self._enter_if_open(self._one_way(self._heard)):
            return
        ways = self._ways(self._legal)
        if self._enter_if_open(ways.hands):
            return
        if not ways.complete:
            self._decide_from_some(ways.hands)
        elif all(hand.offenders for hand in ways.hands):
            self._decide_on_any_play(none_is_legal=True)
        else:
            enter_shared(draft, ways.hands)

    def _decide_on_any_play(self, none_is_legal: bool) -> None:
        """Allow renuncios, since the table called one or since no way is without one."""
        draft = self._draft
        memory = with_any_play(self._heard)
        ways = self._ways(memory)
        if ways.complete and not ways.hands:
            raise self._first_error or nothing_fits(memory, draft)
        if not none_is_legal and self._enter_if_open(ways.hands):
            return
        if ways.complete:
            enter_shared(draft, ways.hands, none_is_legal)
        else:
            draft.remark("forgotten_illegal" if none_is_legal else "forgotten_too_open")
        # A hand whose cards were worked out shows its renuncio in full.
        if none_is_legal and draft.start is None and not memory.is_endgame:
            draft.remark("facts_clash", clash=clash_in(self._legal, draft))

    def _enter_if_open(self, hands: Iterable[FilledHand]) -> bool:
        for hand in hands:
            if hand.is_open:
                enter_table_word(self._draft, hand)
                return True
        return False

    def _decide_from_some(self, hands: Sequence[FilledHand]) -> None:
        """Some of the ways can show that the cards do not decide, but never that they do."""
        if len({hand.draft.outcome for hand in hands}) > 1:
            self._draft.remark("forgotten_disagree")
        elif hands and self._takes_the_bid_in_every_way(hands[0].draft.outcome.winner):
            self._enter_outcome(hands[0].draft)
        else:
            self._draft.remark("forgotten_too_open")

    def _takes_the_bid_in_every_way(self, pair: Pair | None) -> bool:
        """Only a bid for tricks can be settled so: by finding no play with too few of them."""
        bid = self._draft.bid
        if pair is None or bid is None or not for_tricks(bid):
            return False
        needed = tricks_needed(bid.contract, self._draft.rules)
        if pair != pair_of(bid.seat):
            needed = HAND_SIZE - needed + 1
        too_few = needed - 1 - self._legal.tricks_before[pair]
        if too_few < 0:
            return True
        first, second = (too_few if each == pair else HAND_SIZE for each in PAIRS)
        return not may_fit(replace(self._legal, most_tricks=(first, second)))

    def _enter_outcome(self, one_way: Draft) -> None:
        draft = self._draft
        draft.outcome = one_way.outcome
        draft.status = "played"
        draft.settled_by_cards = True
        draft.faults += [fault for fault in one_way.faults if fault.about in ("winner", "made")]
        draft.remark("forgotten_agree", n=draft.record.forgotten)

    def _one_way(self, memory: Memory) -> list[FilledHand]:
        try:
            play = find_play(memory)
        except TooOpenError:
            return []
        if play is None:
            return []
        return list(self._ruled([PlayGroup(play, [1 << card for card in play.cards])]))

    def _ways(self, memory: Memory) -> _Ways:
        """The rulings on the plays that fit, up to the first that leaves the hand open."""
        found = all_plays(memory, merge=self._may_merge())
        hands = []
        for hand in self._ruled(found.groups if found.complete else found.groups[:_GLANCE]):
            hands.append(hand)
            if hand.is_open:
                break
        return _Ways(hands, found.complete)

    def _may_merge(self) -> bool:
        """Unless every trick is recorded, a listed cante can hang on any single card."""
        memory = self._heard
        is_whole = memory.cards_played == HAND_SIZE * memory.trick_size
        return is_whole or for_tricks(memory.bid) or not self._draft.record.cantes

    def _ruled(self, groups: Iterable[PlayGroup]) -> Iterator[FilledHand]:
        for group in groups:
            slots = group.first.slots_as_written(self._heard)
            try:
                ruled = self._rule(self._filled(group.first, slots))
            except RecordError as error:
                self._first_error = self._first_error or error
                continue
            options: list[list[Cards]] = [[group.options[at] for at in trick] for trick in slots]
            yield FilledHand(ruled, options)

    def _filled(self, play: Play, slots: Sequence[Sequence[int]]) -> HandRecord:
        record = self._draft.record
        tricks = [
            TrickRecord(tuple(play.cards[at] for at in written), trick.seats)
            for trick, written in zip(record.tricks, slots, strict=True)
        ]
        # The search has already held the play to these two.
        return replace(record, tricks=tricks, lacked={}, dealt_in_part={})
