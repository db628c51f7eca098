"""A tap counts once, and a stale one is never replayed on something else."""

import pytest

from tests.web.handset import Handset

FIRST, SECOND = "+1 Ana and Carmen", "+1 Luis and Pepe"


@pytest.fixture
def one(laptop):
    return Handset(laptop).start(length="4")


@pytest.fixture
def other(laptop, one):
    return Handset(laptop).take_up()


def buttons(phone):
    return [control.words for control in phone.shown.controls if control.form is not None]


def test_a_tap_that_is_sent_again_counts_once_even_after_a_restart_or_an_undo(laptop, one):
    tap = one.request_for(FIRST)
    one.send(*tap)
    laptop.restart()
    assert "Hand 1 recorded" in one.show(one.send(*tap)).text
    assert (one.status, one.marker) == (200, (1, 0))
    one.tap("Undo")
    assert one.show(one.send(*tap)).marker == (0, 0)


def test_a_start_that_is_sent_again_starts_one_match(laptop):
    phone = Handset(laptop)
    tap = phone.request_for("We against They")
    phone.send(*tap)
    assert phone.show(phone.send(*tap)).offers("+1 We")
    assert len(list(laptop.folder.glob("*.yaml"))) == 1


def test_two_phones_score_the_same_hand_alike(one, other):
    one.tap(FIRST)
    other.tap(FIRST)
    assert other.control("That is the same hand").is_main
    assert other.tap("Mine is another hand").marker == (2, 0)


def test_two_phones_disagree_and_each_ones_result_is_shown(one, other):
    one.tap(FIRST)
    other.tap(SECOND)
    assert "Done meanwhile Hand 1 recorded: Ana and Carmen score 1" in other.text
    assert "Your tap Hand 1. Luis and Pepe score 1" in other.text
    assert other.tap("mine is right").marker == (0, 1)


def test_a_change_of_dealer_is_not_taken_for_the_same_hand(one, other):
    one.tap("More", "Luis")
    other.tap(FIRST)
    assert "the change of dealer" in other.text
    assert not other.offers("same hand")
    assert other.control("Record it as hand 1").is_main
    assert other.tap("Record it as hand 1").marker == (1, 0)


@pytest.mark.parametrize(
    "mend", [["Undo", SECOND], ["1 Ana and Carmen score", "Put a forgotten hand", SECOND]]
)
def test_a_mend_of_earlier_hands_is_not_taken_for_the_same_hand(one, other, mend):
    one.tap(FIRST)
    other.reload().tap(*mend)
    assert not one.tap(FIRST).offers("same hand")
    assert one.control("Record it as hand").is_main


def test_a_winning_hand_tapped_again_does_not_land_in_the_rematch(one, other):
    one.tap("Cuatrola", "Ana makes", "Rematch")
    other.tap("Cuatrola", "Ana makes")
    assert buttons(other) == []
    other.tap("That is the same hand", "Rematch")
    assert (other.marker, one.reload().marker) == ((0, 0), (0, 0))
    other.tap(SECOND)
    assert one.reload().marker == (0, 1)


@pytest.mark.parametrize("mine", ["Take this hand out", SECOND])
def test_a_mend_is_not_offered_for_a_hand_that_has_moved(one, other, mine):
    one.tap(FIRST, FIRST, "1 Ana and Carmen score")
    other.reload().tap("1 Ana and Carmen score", "Take this hand out")
    one.tap(mine)
    assert (one.status, one.marker, buttons(one)) == (409, (1, 0), [])


def test_a_mend_is_offered_again_if_its_hand_was_left_alone(one, other):
    one.tap(FIRST, "1 Ana and Carmen score")
    other.reload().tap(FIRST)
    assert one.tap(SECOND, "Do it now").marker == (1, 1)


def test_a_hand_on_an_old_sheet_does_not_open_the_one_that_has_its_number_now(one, other):
    one.tap(FIRST, SECOND)
    other.reload().tap("1 Ana and Carmen score", "Take this hand out")
    assert "had changed on another phone" in one.tap("1 Ana and Carmen score").text


def test_a_stale_undo_takes_nothing_back_even_if_the_marker_looks_the_same(one, other):
    one.tap(FIRST)
    other.reload().tap(SECOND, "2 Luis and Pepe score", "Take this hand out")
    one.tap("Undo")
    assert (one.status, one.marker, buttons(one)) == (409, (1, 0), [])


def test_a_hand_is_not_offered_again_once_the_pairs_have_changed_sides(one, other):
    names = {"player0": "Luis", "player1": "Carmen", "player2": "Pepe", "player3": "Ana"}
    other.tap("More", "Names, length", "Save the names", **names)
    assert buttons(one.tap(FIRST)) == []


def test_a_stale_discard_discards_nothing(laptop, one, other):
    one.tap("More", "Discard this match")
    other.tap(FIRST)
    assert one.tap("Yes").marker == (1, 0)
    assert len(list(laptop.folder.glob("*.yaml"))) == 1
