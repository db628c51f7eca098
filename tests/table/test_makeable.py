""" "Could it have been made?" at the table."""

import pytest

from cuatrola_cli.views.dialogue import makeable
from tests.support import words
from tests.table.sitting import SPANISH, markers, sit

LOST = "norte cuatrola lost"
CARDS = ("AC 3C AO 3O AB", "SC")


@pytest.fixture(autouse=True)
def _no_review(monkeypatch):
    """The review takes seconds, and the phone's tests have it."""
    monkeypatch.setattr(makeable, "review_of", lambda *_: [])


@pytest.mark.parametrize("asking", [["could", ""], ["could"], ["dispute", "cuatrola", "1"]])
def test_it_is_about_the_last_bid_with_its_own_dealer(file, asking):
    result = sit(file, LOST, *asking, *CARDS, "", "sur")
    assert "Hand 1, dealt by Este." in result.stdout
    assert "Norte's Cuatrola could be made in 93 of 100" in words(result.stdout)
    assert (result.stderr, markers(file)) == ("", [[1, 4]])


def test_the_question_is_typed_as_it_is_said_also_when_the_match_is_over(file):
    lines = ("ana cuatrola perdida", "luis", "¿Se podía hacer?", "", *CARDS, "no", "")
    assert "Sí: Ana podía hacer su Cuatrola" in sit(file, *lines, options=SPANISH).stdout


def test_a_trick_is_typed_on_one_line_and_undone(file):
    result = sit(file, LOST, "could", "", *CARDS, "trick", "1", "AO x copas", "undo", "AC", "done")
    with_oros, with_copas = words(result.stdout).split("undo")
    assert "After the as de oros it could not be made." in with_oros
    assert "Trick 1: the as de copas." in with_copas


def test_the_example_is_shown_once_at_the_end(file):
    result = sit(file, LOST, "could", "", *CARDS, "?", "yes", "")
    assert result.stdout.count("An example") == 1


def test_with_no_bid_on_the_sheet_it_asks_which_bid_is_meant(file):
    result = sit(file, "norte", "could", "1", "norte cuatrola", "AC 3C RC CC AB", "SC", "")
    assert "Yes: Norte's Cuatrola could be made" in result.stdout


def test_a_word_of_a_memory_does_not_take_it_back(file):
    result = sit(file, LOST, "could", "", *CARDS, "suit", "este", "oros", "oros", "")
    assert "'oros' is not one of the answers" in result.stderr


def test_the_winner_of_a_trick_that_is_known_leads_the_next(file):
    result = sit(file, LOST, "could", "", *CARDS, "trick", "1", "AO RO SC", "trick", "2")
    assert "Trick 2: which card did Este play?" in result.stdout
