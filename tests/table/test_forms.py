"""The notation that typed lines are described in."""

import pytest

from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.terminal.typed.forms import TypedLine
from cuatrola_cli.terminal.typed.speech import heard
from cuatrola_cli.terminal.typed.spoken_clauses import FORMS

PLAYERS = ("Ana", "Luis", "Carmen", "Pepe")
EXAMPLES = [pair for forms in FORMS.values() for pair in forms.items()]


@pytest.mark.parametrize(("form", "example"), EXAMPLES)
def test_each_spoken_form_fits_its_example(form, example):
    assert heard(example, PLAYERS).whole_fits(form)


@pytest.mark.parametrize(
    ("text", "ending"), [("luis solo gana", "wins"), ("Lu el solo perdido", "loses")]
)
def test_the_example_in_the_key(text, ending):
    [fit] = heard(text, PLAYERS).whole_fits("<bidder:player> [the] <contract> wins|loses")
    assert fit.slots == {"bidder": 1, "contract": Contract.SOLO}
    assert ending in fit.keywords


def test_a_name_after_a_slash_is_not_a_player():
    assert TypedLine("ana", PLAYERS).whole_fits("<player>")
    assert not TypedLine("/ana", PLAYERS).whole_fits("<player>")
