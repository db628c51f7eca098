"""`renuncio`, held to trying every reading."""

import random
from itertools import combinations, product

import pytest

from cuatrola_cli.game.cards import DECK, RANK_CARDS, SUIT_CARDS, cards_in, mask_of
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.records.notation import parse_remembered
from cuatrola_cli.referee.one_card import CardDoubt, rule_on_card
from cuatrola_cli.views.ruling.one_card import card_ruling_json
from tests.support import run, run_json, words


def every_reading(doubt):
    """The duty broken in each, and the hand; then the same with any one more card in the hand."""
    size = len(doubt.table)
    for cards in product(*map(cards_in, (*doubt.table, doubt.played, *doubt.held))):
        if len(set(cards)) == len(cards):
            position = Position([0] * 4, doubt.trump, 0, None, doubt.rules)
            for card in cards[:size]:
                position.play(card)
            spare = cards_in(DECK & ~mask_of(cards)) if doubt.has_room else []
            for more in (*combinations(spare, 0), *combinations(spare, 1)):
                position.held[size] = mask_of((*cards[size + 1 :], *more))
                yield position.broken_duty(cards[size]), position.held[size], bool(more)


@pytest.mark.parametrize("beat_after_ruff", [False, True])
@pytest.mark.parametrize("undertrump", [False, True])
def test_the_verdict_is_that_of_trying_every_reading(beat_after_ruff, undertrump):
    rng, rules = random.Random(3), Rules(beat_after_ruff=beat_after_ruff, undertrump=undertrump)
    verdicts = set()
    for _ in range(250):
        size = rng.randint(1, 3)
        true = rng.sample(range(rng.choice([10, 15, 20])), size + 1 + rng.randint(0, 4))
        cards = [1 << card for card in true]
        for vague, at in enumerate(rng.sample(range(len(true)), rng.randint(0, min(3, len(true))))):
            cards[at] = (SUIT_CARDS[true[at] // 5], DECK, RANK_CARDS[true[at] % 5])[vague]
        doubt = CardDoubt(
            rng.randrange(3),
            tuple(cards[:size]),
            cards[size],
            tuple(cards[size + 1 :]),
            rng.random() < 0.3,
            rules,
        )
        readings, ruling = list(every_reading(doubt)), rule_on_card(doubt)
        duties = {duty for duty, _hand, more in readings if not more}
        if None not in duties:
            expected = "renuncio", duties.pop() if len(duties) == 1 else None, 0
        elif not any(duty for duty, _hand, _more in readings):
            expected = "legal", None, 0
        else:
            held, innocent = 0, 0
            for duty, hand, _more in readings:
                held, innocent = held | hand, innocent | (0 if duty else hand)
            expected = "depends", None, held & ~innocent
        assert (ruling.verdict, ruling.rule, ruling.if_held) == expected, doubt
        verdicts.add(ruling.verdict)
    assert len(verdicts) == 3


def ruled_with_no_trump_or_count(lead, played, held):
    cards = [tuple(parse_remembered(text)) for text in (lead, played, held)]
    doubt = CardDoubt(None, cards[0], *cards[1], cards[2], False, Rules(), more_between=True)
    return card_ruling_json(rule_on_card(doubt))


def test_with_the_cards_between_unknown_only_a_ruff_excuses_not_beating():
    ruling = ruled_with_no_trump_or_count("RO", "SO", "AO")
    assert ruling["verdict"] == "depends"
    assert "a renuncio, unless somebody had ruffed." in ruling["message"]


def test_where_the_duty_differs_the_alternatives_are_named():
    [ruling] = run_json(
        "renuncio", "--trump", "copas", "--table", "Ax", "--played", "SE", "--held", "3C AE"
    )
    assert (ruling["verdict"], ruling["rule"]) == ("renuncio", None)
    assert ruling["rules"] == ["follow", "trump"]
    assert "had to follow suit or, with none, to trump." in ruling["message"]


def asked(table, played, *more):
    return run("renuncio", "--trump", "copas", "--table", table, "--played", played, *more)


@pytest.mark.parametrize(
    ("question", "status", "answer"),
    [
        (
            ("oros", "un triunfo", "--held", "el tres de oros", "--player", "Luis"),
            1,
            (
                "Renuncio: Luis played a trump while holding the tres de oros, and had to follow"
                " suit. It forfeits"
            ),
        ),
        (("oros", "copas", "--held", "3O", "--rule", "renuncio=void"), 1, "The hand is void"),
        (("RO", "SO"), 0, "only if that player held the as de oros or the tres de oros."),
        (
            ("RO ?", "SO", "--held", "AO"),
            0,
            "it is a renuncio, unless somebody had ruffed.",
        ),
        (("RO x", "SO", "--held", "3O"), 0, "somebody had ruffed, or had played the as de oros."),
        (("AO", "un as", "--held", "3O"), 1, "played an as while holding the tres de oros"),
        (("x", "SE", "--held", "AC AE"), 1, "had to follow suit or to beat the highest card or,"),
        (("x", "x"), 0, "It would be a renuncio if that player held the suit led, and played"),
        (("AO", "SO"), 0, "could play the sota de oros, whatever else was in the hand."),
        (("RO", "SO", "--held", "AE", "--nothing-else"), 0, "Legal: with that hand"),
        (("RO", "RO"), 2, "RO appears twice"),
        (("oros oros oros", "oros", "--held", "oros oros"), 2, "a suit has only five"),
        (("x x x x", "RO"), 2, "at most three"),
    ],
)
def test_the_answer_can_be_read_out(question, status, answer):
    result = asked(*question)
    assert (result.exit_code, answer in words(result.output)) == (status, True), result.output


def test_with_no_card_played_it_says_which_may_be():
    question = "renuncio", "--trump", "bastos", "--held", "SB RB AE", "--table"
    assert run_json(*question, "AO CB")[0]["legal"] == ["RB"]
    assert run_json(*question, "AO 3B")[0]["legal"] == ["AE", "RB", "SB"]
    assert run_json(*question, "AO 3B", "--rule", "undertrump=true")[0]["legal"] == ["RB", "SB"]
    assert run_json(*question, "AO bastos")[0]["perhaps"] == ["AE", "SB"]
