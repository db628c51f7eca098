"""A hand from a real table, set up for one of its players to play again."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...game.bidding import Contract, biddable
from ...game.cards import DECK, HAND_SIZE, SUIT_CARDS
from ...game.hand import Hand
from ...game.rules import DEFAULT_RULES, Setting, merged_rules
from ...game.seats import SEATS, mano_of, pair_of, turn_order
from ...game.view import View
from ...problems import AnalysisKind, PlayKind, RecordError, RulingKind, UsageKind, refuse
from ...records.from_hand import record_of
from ...records.model import Record
from ...records.values import parse_player
from ...referee.holdings import union
from ...referee.match_referee import rule_on_file
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...referee.transcripts import transcript_of


class RealHand(NamedTuple):
    file: str
    match: int | None
    hand: int | None
    player: str


def replay_of(source: RealHand, note: Callable[[str, HandRuling, View], str]) -> Record:
    """The deal and its calls, at the marker of the time. The player becomes the first."""
    match = _match_in(source)
    ruled = _hand_in(match, source.hand)
    seat = parse_player(source.player, ruled.players)
    real = _whole_deal(ruled, match)
    seats, rules = turn_order(seat), ruled.rules
    if rules.fixed_hands:
        rules = rules._replace(fixed_hands=rules.fixed_hands - real.hands_played)
    players, dealt = tuple(ruled.players[at] for at in seats), [real.dealt[at] for at in seats]
    written = record_of(Hand(dealt, seats.index(real.dealer), real.trump, real.shown), players)
    marker = real.marker[pair_of(seat)], real.marker[1 - pair_of(seat)]
    return Record(
        players,
        rules.settings(),
        [replace(written, bids=real.calls)],
        is_match=False,
        start=marker if any(marker) else None,
        note=note(Path(source.file).name, ruled, real.view(seat)),
    )


def under_rules(replay: Record, settings: Mapping[str, Setting]) -> Record:
    """Each player keeps their call, in the order and within the bids that the rules now allow."""
    hand, old = replay.hands[0], DEFAULT_RULES.changed(replay.rules)
    new, dealer, calls = old.changed(settings), hand.dealer or 0, [Contract.NONE]
    said = dict(zip(turn_order(mano_of(dealer, old)), hand.bids or (), strict=False))
    for seat in turn_order(mano_of(dealer, new)):
        call = min(said.get(seat, Contract.NONE), biddable(new)[-1])
        calls.append(call if call > max(calls) else Contract.NONE)
    decided = replay.start and new.target and max(replay.start) >= new.target
    return replace(
        replay,
        rules=merged_rules(replay.rules, settings),
        hands=[replace(hand, bids=tuple(calls[1:]))],
        start=None if decided else replay.start,
    )


def is_replay_of(record: Record, replay: Record) -> bool:
    """Whether these are the same deal, from the same seat."""
    first, second = (
        [(hand.players, hand.dealer, hand.trump, hand.deal) for hand in each.hands]
        for each in (record, replay)
    )
    return not record.is_match and first == second


def _match_in(source: RealHand) -> Ruling:
    documents = list(rule_on_file(source.file, {}))
    if (source.match or 1) > len(documents) or (source.match is None and len(documents) > 1):
        raise refuse(PlayKind.from_which_match, n=len(documents))
    found = documents[(source.match or 1) - 1]
    if found.ruling is None:
        raise RecordError(found.problems)
    return found.ruling


def _hand_in(match: Ruling, number: int | None) -> HandRuling:
    line, count = match.record.line, len(match.hands)
    if not count:
        raise refuse(AnalysisKind.no_hands, line)
    if number is None and count > 1:
        raise refuse(AnalysisKind.one_hand_wanted, line)
    if number is not None and number > count:
        raise refuse(UsageKind.no_such_hand, line, number=number, n=count)
    return match.hands[(number or 1) - 1]


def _whole_deal(ruled: HandRuling, match: Ruling) -> Hand:
    """The real hand once its bidding was over."""
    transcript, line = transcript_of(ruled, match), ruled.record.line
    if transcript.is_endgame:
        raise refuse(PlayKind.from_endgame, line)
    if transcript.dealer is None:
        raise refuse(RulingKind.dealer_missing, line)
    held, unplaced = list(transcript.held), DECK & ~union(transcript.held)
    short = [seat for seat in SEATS if held[seat].bit_count() < HAND_SIZE]
    if len(short) > 1:
        names = [ruled.players[seat] for seat in short]
        raise refuse(AnalysisKind.cards_missing, line, names=names, cards=unplaced)
    for seat in short:
        held[seat] |= unplaced
    if not held[transcript.dealer] & SUIT_CARDS[transcript.start.trump]:
        raise refuse(AnalysisKind.dealer_without_trump, line, suit=transcript.start.trump)
    return replace(transcript, held=tuple(held), tricks=()).as_played(Hand)
