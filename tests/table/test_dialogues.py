"""Hands taken down by question and answer."""

import re

import pytest

from tests.support import PLAYERS, run_json, words
from tests.table.sitting import SPANISH, markers, of_hands, sit

# Este can sing oros after the first trick. With that cante the count is 69 to 81.
FIRST_TRICK = ("dealer norte", "cards", "RB", "", "3E RE 3B CE")
OTHER_TRICKS = ("RO RB 3O AO", "", "SB SO AB RC", "SC AC 3C AE", "CO CB SE CC")
RECORD_IT = ("n", "n", "y")
PILE = ("count", "", "oeste", "3E RE 3B CE SC AC 3C AE")


def test_count_adds_up_a_pile_and_records_it(file):
    sit(
        file,
        "count",
        "",
        "oeste",
        "3E RE 3B",
        "3E RE 3B CE SC AC 3C AE",
        "este oros",
        "bastos",
        "norte",
        "",
    )
    [hand] = run_json("check", file)[0]["hands"]
    assert (hand["status"], hand["points"]) == ("counted", [69, 81])


def test_cards_takes_a_hand_with_its_cante_and_an_undo(file):
    lines = (
        "dealer norte",
        "cards",
        "RB",
        "",
        "3E RE 3B CE",
        "este oros",
        "CO",
        "undo",
        "RO RB 3O AO",
    )
    result = sit(file, *lines, "", "SB SO AB RC", "SC AC 3C AE", "CO CB SE CC", "n", "y", "y")
    assert "Trick 2, Norte plays (CO)" in result.stdout
    assert "With best play" in result.stdout
    [hand] = run_json("check", file)[0]["hands"]
    assert (hand["status"], hand["points"]) == ("played", [69, 81])


def test_cards_flags_a_renuncio_with_the_card_that_reveals_it(file):
    result = sit(file, "dealer norte", "cards", "RB", "", "3E RE RO CE", "", "SE AO", "3B")
    before, after = result.stdout.split("(SE AO): 3B")
    assert "Renuncio in trick 1: Este played the rey de oros" in after
    assert "Renuncio" not in before
    assert run_json("score", file)[0]["hands"] == []


def test_cards_takes_yes_for_the_only_possible_cante(file):
    first = ("dealer norte", "cards", "RB", "", "3E RE 3B CE", "no", "RO RB 3O AO")
    assert "sings 20 in copas" in sit(file, *first, "sí", "done", "", "", "", "", "y").stdout


@pytest.mark.parametrize(
    "answer",
    [
        ["oros"],
        ["est oros"],
        ["veinte en oros"],
        ["Este canta las veinte en oros"],
        ["est 20 en oros"],
        ["sí, vinte en ouros"],
        ["20", "oros"],
        ["yes", "en oros"],
        ["40 en oros", "oros y copas", "30", "oros"],
    ],
)
def test_cards_takes_a_cante_as_it_is_said(file, answer):
    sit(file, *FIRST_TRICK, *answer, *OTHER_TRICKS, *RECORD_IT)
    assert of_hands(file, "points") == [[69, 81]]


def test_a_20_needs_no_suit_where_only_one_is_possible(file):
    result = sit(file, *FIRST_TRICK, "no", "RO RB 3O AO", "20", "done", "", "", "", "", "y")
    assert "sings 20 in copas" in result.stdout


@pytest.mark.parametrize("answer", ["40", "las cuarenta", "as corenta", "forty"])
def test_the_40_is_in_trumps(file, answer):
    lines = ("dealer norte", "cards", "oros", "", "AE 3E RE CE", answer, "done", *[""] * 5)
    assert "sings 40 in oros" in sit(file, *lines).stdout


@pytest.mark.parametrize(
    ("answers", "points"),
    [
        (["este 20", "oros", "bastos"], [69, 81]),
        (["veinte en oros", "este", "bastos"], [69, 81]),
        (["las cuarenta", "este", "oros"], [69, 101]),
        (["este 40 en oros"], [69, 101]),
        (["este 20 en oros", "oros", "este oros", "bastos"], [69, 81]),
    ],
)
def test_count_asks_for_what_a_cante_leaves_out(file, answers, points):
    sit(file, *PILE, *answers, "nosotros", "")
    assert of_hands(file, "points") == [points]


@pytest.mark.parametrize(
    ("answers", "marker"),
    [
        (["gana"], [0, 2]),
        (["lo ganó"], [0, 2]),
        (["sí"], [0, 2]),
        (["perdido"], [2, 0]),
        (["no"], [2, 0]),
        (["ana"], [2, 0]),
        (["ganan ellos"], [0, 2]),
        (["luis 40 70"], [2, 0]),
        (["renuncio de ana"], [0, 2]),
        (["luis solo pierde"], [2, 0]),
        (["p", "72 38", "luis 500 1", "ana solo gana", "", "pierde"], [2, 0]),
    ],
)
def test_a_bid_alone_asks_how_it_ended(file, answers, marker):
    result = sit(file, "luis solo", *answers, options=SPANISH)
    assert "¿Cómo acabó?" in result.stdout
    assert (of_hands(file, "marker"), of_hands(file, "bidder")) == ([marker], ["Luis"])


@pytest.mark.parametrize("leave", ["cancel", "cancelar", "/cancel", "quit"])
@pytest.mark.parametrize(
    "begun",
    [
        ["oeste solo"],
        ["count"],
        [*PILE, "este 20"],
        ["cards", "RB", "", "3E RE"],
        ["cards", "RB", "", "3E RE 3B CE"],
        ["fix 1 cards", "RB"],
        ["insert 1 count", ""],
    ],
)
def test_cancel_leaves_a_dialogue_and_records_nothing(file, begun, leave):
    result = sit(file, "norte", *begun, leave, "este")
    assert ("Nothing was recorded." in result.stdout, result.stderr) == (True, "")
    assert of_hands(file, "marker") == [[1, 0], [0, 1]]


def test_cancel_among_the_opening_questions_writes_no_file(file):
    assert sit(file, "A, B, C, D", "cancel", options=()).exit_code == 0
    assert not file.exists()


def test_fix_with_cards_takes_the_hand_down_with_its_own_dealer(file):
    lines = ("fix 2 cards", *FIRST_TRICK[2:], "oros", *OTHER_TRICKS, *RECORD_IT)
    result = sit(file, "sur", "norte", "sur", *lines)
    assert "The marker goes from 3-0 to 2-1." in words(result.stdout)
    assert of_hands(file, "status") == ["recorded", "played", "recorded"]
    assert of_hands(file, "dealer") == ["Este", "Norte", "Oeste"]
    assert of_hands(file, "points")[1] == [69, 81]


@pytest.mark.parametrize("command", ["cards", "fix 1 cards", "insert 1 cards"])
def test_cards_are_read_rightly_in_a_match_written_in_seat_order(file, command):
    hands = "" if command == "cards" else "hands: [{winner: Sur}]\n"
    file.write_text(PLAYERS + "dealer: Norte\norder: seats\n" + hands)
    sit(file, command, *FIRST_TRICK[2:], "oros", *OTHER_TRICKS, *RECORD_IT)
    hand = run_json("check", file)[0]["hands"][0]
    assert (hand["points"], hand["faults"]) == ([69, 81], [])


def test_cards_write_no_order_where_it_is_the_usual_one(file):
    sit(file, *FIRST_TRICK, "oros", *OTHER_TRICKS, *RECORD_IT)
    assert (markers(file), "order" in file.read_text()) == ([[0, 1]], False)


def test_no_is_not_taken_for_a_player_in_a_dialogue(file):
    result = sit(file, *PILE, "", "no", "sur", "")
    assert "'no'" in result.stderr
    assert of_hands(file, "points") == [[69, 61]]


@pytest.mark.parametrize("ending", [["norte"], ["norte", "norte solo won", "norte solo won"]])
def test_cards_asks_which_hand_and_corrects_a_scored_one_with_its_own_dealer(file, ending):
    lines = ("cards", "1", *FIRST_TRICK[2:], "oros", *OTHER_TRICKS, *RECORD_IT)
    result = sit(file, "dealer norte", *ending, *lines)
    assert "Hand 1, dealt by Norte." in result.stdout
    assert len(of_hands(file, "points")) == len(ending)
    assert (of_hands(file, "points")[0], of_hands(file, "dealer")[0]) == ([69, 81], "Norte")


def test_cards_is_about_the_hand_in_play_if_its_first_card_is_typed_at_once(file):
    sit(file, "norte", *FIRST_TRICK[1:], "oros", *OTHER_TRICKS, *RECORD_IT)
    assert of_hands(file, "points") == [None, [69, 81]]


def test_a_pile_corrects_the_last_hand_if_its_number_is_the_answer(file):
    sit(file, "norte", "sur", *PILE, "", "oeste", "2")
    assert of_hands(file, "points") == [None, [59, 71]]


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["count 58", "", "oeste", "este 20 en oros", "copas", "oeste"], [62, 88]),
        (["count", "", "norte", "7", "121", "58.", "", "oeste"], [58, 72]),
        (["count 50", "oeste solo", "oeste", "100", "40", "", "oeste"], [40, 60]),
        (["count 58", "oeste solo", "oeste", "AO 3O RO CO SO SC", "", "oeste"], [32, 68]),
    ],
)
def test_count_takes_a_total(file, lines, points):
    sit(file, *lines, "")
    assert of_hands(file, "points") == [points]


def test_a_total_does_not_settle_a_cuatrola(file):
    assert "give the cards" in sit(file, "count 58", "oeste cuatrola", "oeste").stderr


def test_undo_goes_back_one_question_in_any_dialogue(file):
    sit(file, "count", "", "norte", "undo", *PILE[2:], "", "oeste", "")
    assert of_hands(file, "points") == [[59, 71]]


def test_undo_after_nobody_sang_takes_back_the_card(file):
    result = sit(file, *FIRST_TRICK, "no", "undo")
    assert "plays (3E RE 3B):" in result.stdout.partition("undo\n")[2]


def test_cards_after_the_last_are_left_out(file):
    last_trick = OTHER_TRICKS[-1] + " AO"
    result = sit(file, *FIRST_TRICK, "oros", *OTHER_TRICKS[:-1], last_trick, *RECORD_IT)
    assert "the extra ones were left out" in result.stderr
    assert of_hands(file, "points") == [[69, 81]]


def test_one_card_that_a_player_still_held_can_prove_a_renuncio(file):
    lines = ("dealer este", "cards", "SC", "", "AO 3C RO SO", "done", "", "3O", "", "")
    sit(file, *lines, "n", "y")
    assert (of_hands(file, "status"), markers(file)) == (["forfeited"], [[1, 0]])


def test_an_unclear_answer_to_which_hand_is_not_taken_for_the_one_in_play(file):
    result = sit(file, "norte", "cards", "the last one", "hand 1")
    assert "they are 1 or 2" in result.stderr
    assert re.findall(r"Hand \d, dealt", result.stdout) == ["Hand 1, dealt"]
