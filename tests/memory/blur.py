"""True hands as somebody half remembers them, and a slow twin of the search for deals."""

from dataclasses import replace
from itertools import combinations

from cuatrola_cli.game.bidding import for_tricks
from cuatrola_cli.game.cards import DECK, RANK_CARDS, SUIT_CARDS, cards_in, mask_of, union
from cuatrola_cli.game.position import Position
from cuatrola_cli.records.model import CanteRecord, TrickRecord


def vaguely(rng, card):
    return rng.choice([DECK, SUIT_CARDS[card // 5], RANK_CARDS[card % 5]])


def blurred(rng, whole, cards_dealt, most_tricks=5):
    """The record with so many cards of the deal, and its first tricks known only in part."""
    true = whole.record
    kept = mask_of(rng.sample(range(20), cards_dealt))
    record = replace(true, deal={seat: cards & kept for seat, cards in true.deal.items()})
    seat = rng.randrange(4)
    forgotten = cards_in(true.deal[seat] & ~kept)
    if rng.random() < 0.3:
        record.dealt_in_part = {seat: tuple(SUIT_CARDS[card // 5] for card in forgotten[:2])}
    if rng.random() < 0.3:
        record.lacked = {seat: rng.choice(SUIT_CARDS) & ~true.deal[seat]}
    record.order = rng.choice([None, None, "seats"])
    record.tricks = _blurred_tricks(rng, whole, record.order, most_tricks)
    record.cantes = [
        CanteRecord(cante.suit, rng.choice([None, cante.seat]), rng.choice([None, cante.trick]))
        for cante in true.cantes
    ]
    return record


def _blurred_tricks(rng, whole, order, most_tricks):
    size = len(whole.tricks[0].cards)
    cards_left = rng.randint(0, most_tricks * size)
    haze = rng.choice([0.2, 0.5, 0.9])
    tricks = []
    for trick in whole.tricks:
        played = list(zip(trick.seats, trick.cards, strict=True))[:cards_left]
        if not played:
            break
        cards_left -= len(played)
        by_player = rng.random() < 0.2
        if by_player or order == "seats":
            played.sort()
        options = [vaguely(rng, card) if rng.random() < haze else 1 << card for _, card in played]
        seats = tuple(seat for seat, _ in played) if by_player else None
        tricks.append(TrickRecord.remembered(options, seats))
    return tricks


def naive_deals(record, rules):
    """Every deal that fits, by trying each one with the rules of `game`."""
    known = [record.deal[seat] for seat in range(4)]
    known[record.dealer] |= 1 << record.shown
    cantes = [] if for_tricks(record.bid) else record.cantes
    for held in _every_deal(known, 0):
        start = Position.dealt(held, record.trump, record.dealer, record.bid, rules)
        if _has_the_cards(record, held) and _some_play_fits(start, record, cantes):
            yield tuple(held)


def _every_deal(known, seat):
    if seat == 4:
        yield known
        return
    for more in combinations(cards_in(DECK & ~union(known)), 5 - known[seat].bit_count()):
        held = list(known)
        held[seat] |= mask_of(more)
        yield from _every_deal(held, seat + 1)


def _has_the_cards(record, held):
    for seat, suits in record.dealt_in_part.items():
        others = held[seat] & ~record.deal[seat]
        if any((others & suit).bit_count() < suits.count(suit) for suit in suits):
            return False
    return not any(held[seat] & cards for seat, cards in record.lacked.items())


def _options(position, record):
    """What the next card may be, or None if the record has stopped."""
    if position.tricks_played >= len(record.tricks):
        return None
    trick = record.tricks[position.tricks_played]
    if len(position.table) >= len(trick.cards):
        return None
    in_turn = position.order[: len(trick.cards)]
    seats = trick.seats or (sorted(in_turn) if record.order == "seats" else in_turn)
    return dict(zip(seats, trick.options, strict=True)).get(position.to_play, 0)


def _some_play_fits(position, record, unsung):
    for cante in unsung:
        for seat, suit in position.cante_options():
            is_now = cante.trick in (None, position.tricks_played)
            if suit == cante.suit and cante.seat in (None, seat) and is_now:
                later = position.copy()
                later.sing(suit)
                if _some_play_fits(later, record, [each for each in unsung if each != cante]):
                    return True
    if unsung and position.tricks_played >= 3:
        return False
    options = _options(position, record)
    if options is None and not unsung:
        return True
    for card in cards_in(position.legal() & (DECK if options is None else options)):
        later = position.copy()
        later.play(card)
        if _some_play_fits(later, record, unsung):
            return True
    return False
