"""fix, delete, insert and undo: each changes what it names, and says what it did."""

import random

import pytest

from tests.support import run, words
from tests.table.sitting import markers, of_hands, sit

SEATS = "players: [Ana, Brais, Carme, Diego]\nrules: {target: 21}\ndealer: Carme\nhands:\n"
# With Diego dealing, this is a hand for Ana and Carme. Any other dealer changes who held what.
TRICKS = "[SO RO 3C CO, RE 3E AC SE, AB RC RB AO, 3O CE CC 3B, AE SB SC CB]"
BY_DIEGO = {
    "block": f"  - trump: CC  # disputed\n    tricks: {TRICKS}\n",
    "flow": f"  - {{trump: CC, tricks: {TRICKS}}}\n",
    "calls": "  - bids: [solo, paso, paso, paso]\n    made: true\n",
}


def mend(file, *lines):
    result = sit(file, *lines, options=())
    assert result.stderr == ""
    return words(result.stdout)


@pytest.mark.parametrize("layout", BY_DIEGO)
@pytest.mark.parametrize(
    "line", ["fix 1 void", "delete 1", "insert 1 ana", "insert 2 void|insert 2 tie"]
)
def test_a_later_hand_with_cards_keeps_its_dealer_and_its_result(file, layout, line):
    text = SEATS + "  - winner: Brais\n" + BY_DIEGO[layout]
    file.write_text(text)
    before = of_hands(file, "marker")[-1]
    mend(file, *line.split("|"))
    assert (of_hands(file, "marker")[-1], of_hands(file, "dealer")[-1]) == (before, "Diego")
    assert before[0] > 0
    file.write_text(text)
    mend(file, *line.split("|"), *["undo"] * len(line.split("|")))
    assert file.read_text() == text


def test_after_a_fix_every_later_hand_keeps_its_dealer(file):
    file.write_text(SEATS)
    mend(file, "ana", "void", "ana", "ana")
    dealers = of_hands(file, "dealer")
    assert "Brais deals" in mend(file, "fix 1 void", "fix 2 brais")
    assert of_hands(file, "dealer") == dealers == ["Carme", "Diego", "Diego", "Ana"]


def test_hands_without_cards_follow_the_mended_rotation(file):
    file.write_text(SEATS)
    mend(file, "ana", "ana", "brais")
    said = mend(file, "borrar 2")
    assert "Hand 2 taken out. It said: Ana and Carme score 1 marker point." in said
    assert "The marker goes from 2-1 to 1-1." in said
    assert "Ana deals" in said.partition("goes from")[2]
    assert of_hands(file, "dealer") == ["Carme", "Diego"]
    said = mend(file, "insertar 1 solo de diego ganado")
    assert "Brais deals" in said.partition("The marker goes from 1-1 to 1-3.")[2]
    assert of_hands(file, "dealer") == ["Carme", "Diego", "Ana"]
    assert of_hands(file, "marker") == [[0, 2], [1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("lines", "hands"),
    [
        (["eva", "delete 2", "eva"], 2),
        (["eva", "eva", "delete 2"], 2),
        (["eva", "swap eva Fran", "fran", "delete 2"], 2),
        (["eva", "swap eva Diego", "delete 2", "diego"], 2),
        (["eva", "insert 2 diego"], 3),
    ],
)
def test_a_swap_outlives_the_hand_that_it_was_written_on(file, lines, hands):
    file.write_text(SEATS)
    mend(file, "ana", "swap diego Eva", *lines)
    assert of_hands(file, "marker") == [[1, 0]] + [[0, 1]] * (hands - 1)


def test_the_dealer_named_on_a_deleted_hand_deals_the_one_in_its_place(file):
    file.write_text(SEATS)
    mend(file, "ana", "dealer brais", "ana", "ana", "delete 2")
    assert of_hands(file, "dealer") == ["Carme", "Brais"]


def test_a_deleted_hand_leaves_its_cards_as_a_comment(file):
    file.write_text(SEATS + "  - winner: Brais\n" + BY_DIEGO["block"] + "  - winner: Brais\n")
    mend(file, "delete 2")
    assert (f"#     tricks: {TRICKS}" in file.read_text(), markers(file)) == (True, [[0, 2]])


def test_deleting_reopens_a_match_and_inserting_can_end_one(file):
    sit(file, "sur cuatrola won", "sur", "delete 2", "este")
    assert "The match ended before hand 3" in words(sit(file, "insert 1 sur").stdout)
    assert markers(file) == [[5, 0]]


@pytest.mark.parametrize(
    ("last", "went"),
    [
        ("oeste solo won", "Undone: hand 2. Hand 2 taken out. It said: Oeste makes the Solo."),
        ("dealer sur", "Undone: the change of dealer."),
        ("swap este Eva", "Undone: the change of seats. Norte and Sur against Oeste and Este"),
    ],
)
def test_undo_says_what_went_before_and_after_a_restart(file, last, went):
    assert went in words(sit(file, "norte", last, "undo", "redo").stdout)
    assert went in words(sit(file, "undo").stdout)
    assert markers(file) == [[1, 0]]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("fix 1 este", "the correction of hand 1. Hand 1 taken out. It said: Oeste and Este"),
        ("delete 1", "the deletion of hand 1. Hand 1 recorded: Norte and Sur"),
        ("insert 1 este", "the insertion of hand 1. Hand 1 taken out."),
        ("new", "the start of a new match."),
    ],
)
def test_undo_names_a_mend(file, line, said):
    assert f"Undone: {said}" in words(sit(file, "norte", line, "undo").stdout)
    assert markers(file) == [[1, 0]]


def test_a_suggestion_for_a_mend_keeps_its_command(file):
    assert "'fix 1 Oeste'" in sit(file, "norte", "fix 1 oseste").stderr


@pytest.mark.parametrize("seed", range(6))
def test_no_mend_of_a_played_match_changes_another_hand(file, seed):
    rng = random.Random(seed)
    played = run("deal", "--matches", "--seed", seed, "--rule", "target=9").stdout
    file.write_text(played.replace("target: 9", "target: 99"))  # so that no mend ends it
    expected = list(zip(of_hands(file, "marker"), of_hands(file, "points"), strict=True))
    lines, results = [], {"void": [0, 0], "us": [1, 0], "them": [0, 1]}
    for _ in range(6):
        command, result = rng.choice(("fix", "insert", "delete")), rng.choice(sorted(results))
        if not expected:
            break
        at = rng.randrange(len(expected))
        new = [] if command == "delete" else [(results[result], None)]
        expected[at : at + (command != "insert")] = new
        lines.append(f"{command} {at + 1} {result if new else ''}")
    mend(file, *lines)
    assert list(zip(of_hands(file, "marker"), of_hands(file, "points"), strict=True)) == expected
    assert not any(of_hands(file, "faults"))
