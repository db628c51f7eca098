"""A hand from a real table, set up for one of its players to play again."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...game.bidding import Contract, biddable
from ...game.cards import DECK, HAND_SIZE, SUIT_CARDS, union
from ...game.hand import WholeHand
from ...game.rules import DEFAULT_RULES, Setting, merged_rules
from ...game.seats import SEATS, mano_of, pair_of, turn_order
from ...game.view import View
from ...problems import AnalysisKind, PlayKind, RecordError, RulingKind, UsageKind, refuse
from ...records.from_hand import record_of
from ...records.model import Record
from ...records.values import parse_player
from ...referee.match_referee import rule_on_file
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...referee.transcripts import transcript_of


class RealHand(NamedTuple):
    """Where a real hand is recorded, and whose seat the user takes."""

    file: str
    match: int | None
    hand: int | None
    player: str


def real_deal_of(source: RealHand, note: Callable[[str, HandRuling, View], str]) -> Record:
    """The record of a real deal and its calls, with the player in the first seat.

    `note` words the real outcome, from the file's name, the hand, and the player's view of it.
    """
    match = _match_in(source)
    ruled = _hand_in(match, source.hand)
    seat = parse_player(source.player, ruled.players)
    real = _after_the_bidding(ruled, match)

    old_seats = turn_order(seat)
    players = tuple(ruled.players[old] for old in old_seats)
    dealt = [real.dealt[old] for old in old_seats]
    reseated = WholeHand(dealt, old_seats.index(real.dealer), real.trump, real.shown)
    marker = real.marker[pair_of(seat)], real.marker[1 - pair_of(seat)]
    rules = ruled.rules
    if rules.fixed_hands:
        rules = rules._replace(fixed_hands=rules.fixed_hands - real.hands_played)
    return Record(
        players=players,
        rules=rules.settings(),
        hands=[replace(record_of(reseated, players), bids=real.calls)],
        is_match=False,
        start=marker if any(marker) else None,
        note=note(Path(source.file).name, ruled, real.view(seat)),
    )


def under_rules(real_deal: Record, settings: Mapping[str, Setting]) -> Record:
    """The same deal under other rules. Each player keeps their call, as far as those allow."""
    hand = real_deal.hands[0]
    dealer = hand.dealer or 0
    old_rules = DEFAULT_RULES.changed(real_deal.rules)
    new_rules = old_rules.changed(settings)
    call_of = dict(zip(turn_order(mano_of(dealer, old_rules)), hand.bids or (), strict=False))

    calls: list[Contract] = []
    for seat in turn_order(mano_of(dealer, new_rules)):
        call = min(call_of.get(seat, Contract.NONE), max(biddable(new_rules)))
        raises = call > max(calls, default=Contract.NONE)
        calls.append(call if raises else Contract.NONE)

    start = real_deal.start
    if start and new_rules.target and max(start) >= new_rules.target:
        start = None  # at that marker the shorter match would be over
    return replace(
        real_deal,
        rules=merged_rules(real_deal.rules, settings),
        hands=[replace(hand, bids=tuple(calls))],
        start=start,
    )


def _match_in(source: RealHand) -> Ruling:
    documents = list(rule_on_file(source.file, {}))
    number = source.match or 1
    if number > len(documents) or (source.match is None and len(documents) > 1):
        raise refuse(PlayKind.from_which_match, n=len(documents))
    document = documents[number - 1]
    if document.ruling is None:
        raise RecordError(document.problems)
    return document.ruling


def _hand_in(match: Ruling, number: int | None) -> HandRuling:
    line, count = match.record.line, len(match.hands)
    if not count:
        raise refuse(AnalysisKind.no_hands, line)
    if number is None and count > 1:
        raise refuse(AnalysisKind.one_hand_wanted, line)
    if number is not None and number > count:
        raise refuse(UsageKind.no_such_hand, line, number=number, n=count)
    return match.hands[(number or 1) - 1]


def _after_the_bidding(ruled: HandRuling, match: Ruling) -> WholeHand:
    """The real hand at its opening lead. One player's unknown cards are all those left over."""
    transcript = transcript_of(ruled, match)
    line = ruled.record.line
    if transcript.is_endgame:
        raise refuse(PlayKind.from_endgame, line)
    if transcript.dealer is None:
        raise refuse(RulingKind.dealer_missing, line)
    held = list(transcript.held)
    unplaced = DECK & ~union(held)
    short = [seat for seat in SEATS if held[seat].bit_count() < HAND_SIZE]
    if len(short) > 1:
        names = [ruled.players[seat] for seat in short]
        raise refuse(AnalysisKind.cards_missing, line, names=names, cards=unplaced)
    for seat in short:
        held[seat] |= unplaced
    if not held[transcript.dealer] & SUIT_CARDS[transcript.start.trump]:
        raise refuse(AnalysisKind.dealer_without_trump, line, suit=transcript.start.trump)
    return replace(transcript, held=tuple(held), tricks=()).as_played(WholeHand)
