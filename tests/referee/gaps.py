"""True hands, and the same hands written down with gaps."""

from dataclasses import replace

from cuatrola_cli.game.bidding import Bid, Contract, biddable
from cuatrola_cli.game.cantes import CANTE_CARDS
from cuatrola_cli.game.cards import DECK, cards_in, mask_of
from cuatrola_cli.game.position import Position
from cuatrola_cli.records.model import NOBODY, CanteRecord, HandRecord, SoFar, TrickRecord
from cuatrola_cli.referee.hand_referee import rule_on_hand


def rich_deal(rng):
    """A deal with more cantes than chance gives."""
    held = [0] * 4
    for both in rng.sample(CANTE_CARDS, rng.randrange(5)):
        held[rng.choice([seat for seat in range(4) if held[seat].bit_count() < 4])] |= both
    rest = cards_in(DECK & ~sum(held))
    rng.shuffle(rest)
    return [cards | mask_of(rest.pop() for _ in range(5 - cards.bit_count())) for cards in held]


def true_hand(rng, rules):
    """The ruling on a legal hand that is recorded in full."""
    held, dealer = rich_deal(rng), rng.randrange(4)
    shown = rng.choice(cards_in(held[dealer]))
    contract = rng.choice([None, None, None, Contract.SOLO, rng.choice(biddable(rules))])
    bid = contract and Bid(rng.randrange(4), contract)
    record = HandRecord(dealer=dealer, trump=shown // 5, shown=shown, bid=bid, cantes=[])
    record.deal = dict(enumerate(held))
    hand = Position.dealt(held, record.trump, dealer, bid, rules)
    while not hand.finished:
        cards = []
        for _ in hand.order:
            cards.append(rng.choice(cards_in(hand.legal())))
            hand.play(cards[-1])
        record.tricks.append(TrickRecord(tuple(cards)))
        if (options := hand.cante_options()) and rng.random() < 0.8:
            seat, suit = rng.choice(options)
            record.cantes.append(CanteRecord(suit, seat, hand.tricks_played))
            hand.sing(suit)
    whole = rule_on_hand(record, rules)
    assert (whole.faults, whole.outcome, whole.points) == ((), hand.outcome(), tuple(hand.points))
    return whole


def with_gaps(whole, rng):
    """The hand with any mix of things left out, and perhaps with what the table truly said."""

    def maybe(value, otherwise=None):
        return value if rng.random() < 0.5 else otherwise

    full, size = whole.record, len(whole.tricks[0].cards)
    record = replace(
        full,
        shown=maybe(full.shown),
        deal=dict(rng.sample(list(full.deal.items()), rng.choice([0, 0, 0, 1, 2, 4]))),
        cantes=[CanteRecord(c.suit, maybe(c.seat), maybe(c.trick)) for c in full.cantes],
    )
    rng.shuffle(record.cantes)
    before = rng.choice([0, 0, 0, 0, 1, 2, 3, 4, 5])
    stop = rng.choice(
        [5 * size, rng.randint(before, 5) * size, rng.randint(before * size, 5 * size)]
    )
    played = [pair for t in whole.tricks for pair in zip(t.seats, t.cards, strict=True)][:stop]
    record.tricks, record.order = [], maybe("seats")
    for at in range(before * size, stop, size):
        trick = sorted(played[at : at + size]) if record.order else played[at : at + size]
        record.tricks.append(TrickRecord(tuple(card for _, card in trick)))
    if before:
        _sum_up_earlier_tricks(record, whole, before, as_piles=before == 5 or maybe(True))
    if before < 5 and (record.tricks or before):
        gone = mask_of(card for _, card in played)
        seats = rng.sample(range(4), rng.choice([0, 0, 1, 2, 4]))
        record.left = {seat: whole.held[seat] & ~gone for seat in seats}
        if record.won and not (record.tricks or record.left):
            record.left = {0: whole.held[0] & ~gone}
    if maybe(True):
        winner = whole.outcome.winner
        record.points, record.sweep = maybe(whole.points), maybe(0 in whole.tricks_won)
        record.last = maybe(whole.tricks[-1].winner, record.last)
        if not record.points or whole.points[0] == whole.points[1] or full.bid or maybe(True):
            record.winner = NOBODY if winner is None else winner
    elif before == 5:
        record.last = maybe(whole.tricks[-1].winner)
    return record


def _sum_up_earlier_tricks(record, whole, before, as_piles):
    piles = [
        mask_of(card for t in whole.tricks[:before] if t.winner & 1 == pair for card in t.cards)
        for pair in (0, 1)
    ]
    if before < 5:
        record.leader = whole.tricks[before - 1].winner
    if as_piles:
        record.won = dict(enumerate(piles))
        return
    sung = [cante for cante in whole.record.cantes if cante.trick <= before]
    then = replace(whole.record, tricks=whole.record.tricks[:before], cantes=sung)
    then = rule_on_hand(then, whole.rules)
    record.so_far = SoFar(then.tricks_won, then.points, tuple(cante.suit for cante in sung))


def assert_says_only_the_truth(ruling, whole):
    assert ruling.faults == ()
    if ruling.status != "unfinished" and (
        ruling.record.sweep is not None or whole.rules.sweep == 1
    ):
        assert ruling.outcome == whole.outcome
    assert ruling.status == "unfinished" or ruling.outcome.winner == whole.outcome.winner
    assert ruling.last in (None, whole.last)
    assert all(not known & ~dealt for known, dealt in zip(ruling.held, whole.held, strict=False))
    if ruling.last is not None:
        assert ruling.points in (None, whole.points)
    elif ruling.points:
        assert all(ours <= true for ours, true in zip(ruling.points, whole.points, strict=True))
    sung = {cante.suit: cante for cante in whole.cantes}
    for cante in ruling.cantes:
        true = sung[cante.suit]
        assert cante.pair == true.pair
        assert cante.seat in (None, true.seat)
        # Where every card is known, a cante takes the first trick that fits.
        assert cante.trick in (None, true.trick) or ruling.solvable
    for remark in ruling.remarks:
        assert remark.kind not in ("dealer_has_no_trump", "legal_in_seat_order")
        if remark.kind == "cante_missed":
            assert _could_have_sung(remark.details["cante"], whole)


def _could_have_sung(missed, whole):
    if any(cante.trick == missed.trick or cante.suit == missed.suit for cante in whole.cantes):
        return False
    played = mask_of(card for trick in whole.tricks[: missed.trick] for card in trick.cards)
    both = CANTE_CARDS[missed.suit]
    return whole.held[missed.seat] & ~played & both == both
