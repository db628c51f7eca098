"""Each kind of reason, held to the cards of its example as `Hand` plays them."""

import random
from typing import get_args

import pytest

from cuatrola_cli import Card
from cuatrola_cli.analysis import budgets
from cuatrola_cli.analysis.hidden.reasons import card_reasons
from cuatrola_cli.analysis.hidden.reasons.card_events import events_in
from cuatrola_cli.analysis.hidden.reasons.examples import examples_of
from cuatrola_cli.analysis.hidden.reasons.kinds import CardReasonKind, Reason
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.game.hand import Hand
from cuatrola_cli.game.moves import CARDS, PASS, Call
from tests.support import PLAYERS, run, run_json, words

KINDS = get_args(CardReasonKind)[: get_args(CardReasonKind).index("example")]
RARE = (266, 316, 323, 337, 359, 622, 799)  # seeds for the kinds that seldom come up
compiled_only = pytest.mark.skipif(not budgets.COMPILED, reason="needs many play-outs")


class Replayed:
    """A line of an example, played move by move in a real hand."""

    def __init__(self, before, example, line):
        dealt = [
            left | (own & sum(1 << c for t in before.tricks for c in t.cards)) or own
            for left, own in zip(example.held, before.dealt, strict=True)
        ]
        if 0 in example.held:
            out = example.held.index(0)
            dealt[out] = (1 << 20) - 1 - sum(own for seat, own in enumerate(dealt) if seat != out)
        hand = Hand(dealt, before.dealer, before.trump, before.shown, before.rules)
        for call in before.calls:
            hand.push(Call(call))
        taken = [
            card for trick in before.tricks if trick.winner is not None for card in trick.cards
        ]
        hand.follow(
            [*taken, *(c for t in line.tricks for c in t.cards)], [*before.cantes, *line.cantes]
        )
        self.seat, self.hand = before.turn, hand
        self.tricks = hand.tricks[-len(line.tricks) :]
        self.now = self.tricks[0]
        assert self.tricks == line.tricks
        assert (
            hand.outcome.marker[self.seat % 2] - hand.outcome.marker[1 - self.seat % 2] == line.gain
        )

    def ours(self, trick):
        return trick.winner % 2 == self.seat % 2

    def winner(self, trick):
        return CARDS[trick.cards[trick.seats.index(trick.winner)]]

    def is_ruffed(self, trick):
        return self.winner(trick).suit == self.hand.trump != CARDS[trick.cards[0]].suit

    @property
    def winners(self):
        return [self.winner(trick) for trick in self.tricks]

    def pile(self, ours):
        return {
            CARDS[card] for trick in self.tricks if self.ours(trick) == ours for card in trick.cards
        }

    def sung(self, ours):
        return {c.suit for c in self.hand.cantes if (c.pair == self.seat % 2) == ours}


def is_true(why, view, best, worse, good, bad):
    card, partner = CARDS[why.card or 0], view.seat ^ 2
    sings = why.suit in good.sung(True) - bad.sung(True)
    return {
        "breaks_cante": sings and worse.suit == why.suit and {c.rank for c in view.cards if c.suit == why.suit} >= {"R", "C", worse.rank} and worse.rank in "RC",
        "gets_to_sing": sings,
        "stops_cante": why.suit in bad.sung(False) - good.sung(False),
        "gets_ruffed": bad.is_ruffed(bad.now) and not bad.ours(bad.now) and good.ours(good.now),
        "draws_trumps": best.suit == view.trump and any(bad.is_ruffed(t) and not bad.ours(t) for t in bad.tricks),
        "partner_ruffs": good.is_ruffed(good.now) and good.now.winner == why.seat == partner,
        "forces_ruff": good.is_ruffed(good.now) and good.now.winner == why.seat and not good.ours(good.now),
        "catches_honour": card.points >= 10 and card.id in good.now.cards and good.winners[0] == best and card in bad.winners,
        "forces_out": good.winners[0].suit == card.suit and good.winners[0] < card and card in good.winners and card not in bad.winners,
        "gets_beaten": bad.winners[0].suit == worse.suit and bad.winners[0] < worse and good.ours(good.now),
        "keeps_guard": card.rank != "A" and card.suit == worse.suit and card < worse and card in good.winners and card in bad.pile(False),
        "takes_trick": good.ours(good.now) and not bad.ours(bad.now),
        "loads_trick": best.points > worse.points and best in good.pile(True) & bad.pile(False),
        "saves_points": worse.points > best.points and worse in good.pile(True) & bad.pile(False),
        "keeps_winner": worse in good.winners[1:],
        "cashes_now": good.winners[0] == best and best in bad.pile(False),
        "makes_void": [c for c in view.cards if c.suit == why.suit] == [best] and any(good.is_ruffed(t) and t.winner == view.seat and CARDS[t.cards[0]].suit == why.suit for t in good.tricks),
        "spares_partner": worse.suit == view.trump and CARDS[bad.now.cards[bad.now.seats.index(partner)] if partner in bad.now.seats else 0] in good.winners,
        "takes_last": len(good.hand.tricks) == 5 and good.ours(good.tricks[-1]) and not bad.ours(bad.tricks[-1]),
    }[why.kind]  # fmt: skip


def choices(seeds):
    for seed in seeds:
        hand, rng = Hand.deal(f"reasons {seed}"), random.Random(seed)
        calls = [PASS] * 4
        calls[seed % 4] = Call((Contract.NONE, Contract.NONE, Contract.SOLO)[seed % 3])
        for call in calls:
            hand.push(call)
        for _ in range(rng.randrange(2, 12)):
            hand.push(
                rng.choice(hand.legal_moves)
                if isinstance(hand.legal_moves[0], Card)
                else hand.legal_moves[0]
            )
        if len(hand.legal_moves) > 1 and isinstance(hand.legal_moves[0], Card):
            yield hand, *rng.sample(hand.legal_moves, 2)


def checked_kinds():
    seen = set()
    for hand, best, worse in choices([*range(230), *RARE]):
        view = hand.view(hand.turn)
        for example in examples_of(view, best.id, worse.id)[:12]:
            good, bad = (
                Replayed(hand, example, example.best),
                Replayed(hand, example, example.worse),
            )
            assert (example.best.gain > example.worse.gain) == (example.gap > 0)
            for why in events_in(view, best.id, worse.id, example):
                assert is_true(why, view, best, worse, good, bad), (why, hand, best, worse, example)
                seen.add(why.kind)
    return seen


@compiled_only
def test_every_kind_of_reason_is_true_of_the_cards(monkeypatch):
    monkeypatch.setattr(
        "cuatrola_cli.analysis.hidden.reasons.examples.REASONS",
        budgets.Effort(least=12, most=60, seconds=1),
    )
    assert checked_kinds() == set(KINDS)


@compiled_only
def test_a_reason_has_most_of_the_gap_and_otherwise_an_example_is_given():
    kinds = []
    for hand, best, worse in choices(range(10, 36)):
        view = hand.view(hand.turn)
        examples = examples_of(view, best.id, worse.id)
        for why in card_reasons.card_reasons(view, best, worse)[:1]:
            if why.kind == "same_face_up":
                continue
            assert why.example in examples
            assert why.example.gap > 0
            kinds.append(why.kind)
            event = why._replace(example=None)
            own = [e for e in examples if event in events_in(view, best.id, worse.id, e)]
            if event != Reason("example"):
                assert why.example in own
                assert sum(e.gap for e in own) > sum(e.gap for e in examples) / 2 > 0
    assert "example" in kinds
    assert len(set(kinds)) > 2


def test_the_reason_for_a_call_speaks_of_the_cards():
    said = words(
        run("odds", "AO RO CO AC SB", "--trump", "SO", "--seat", 1, "--samples", 10).stdout
    )
    assert "3 trumps (AO RO CO), 1 master (AC), the 40; and the bidder would lead." in said
    said = words(
        run("odds", "3O AC AE AB 3B", "--trump", "SO", "--seat", 2, "--samples", 10).stdout
    )
    assert "1 trump (3O), 4 masters (AC AE AB 3B); and an opponent would lead." in said


@compiled_only
def test_where_no_rule_of_thumb_serves_both_lines_are_shown():
    record = PLAYERS + "dealer: Este\ntrump: RO\nbid: paso\ndeal: {Norte: SC AE CE SE RB}\n"
    [advice] = run_json("advise", "-", input=record)
    assert advice["reasons"] == ["example"]
    assert "Suppose that the others hold: Oeste" in advice["message"]
    assert f"With {advice['best']} With " in words(run("advise", "-", input=record).stdout)
