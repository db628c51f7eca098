"""One match in two records is named, however each of them gives it."""

import pytest

from tests.league.slips import cup, last_line, reasons, slip

FIVE = "{bid: Ana cuatrola, made: yes}, {winner: Ana}"
SIX = "{winner: Ana}, {winner: Ana}, {bid: Ana cuatrola, made: yes}"
DAY = "date: 2026-03-04"


def by_hands(keys, hands=FIVE):
    return f"{{players: [Ana, Luis, Carmen, Pepe], hands: [{hands}], {keys}}}"


def doubts(*records, terms=""):
    notes = last_line(cup(terms, *records))["notes"]
    return [note["message"] for note in notes if note["kind"] == "duplicate"]


@pytest.mark.parametrize("date", [DAY, ""])
def test_a_match_of_a_series_is_also_given_by_its_hands(date):
    records = by_hands(f"group: B, {DAY}"), slip("LA", f"group: B, results: [0-5, 5-1], {date}")
    line = last_line(cup("best_of: 3", *records))
    assert reasons(line) == [("after_series", 5), ("same_match", 5)]
    assert doubts(*records[::-1], terms="best_of: 3") == [
        "the 5-0 may be a match that -:3 has too; both are counted"
    ]


def test_a_match_that_is_not_counted_is_no_duplicate():
    records = slip("AL", "result: 0-5"), by_hands(""), slip("AL", "results: [1-5, 5-0]")
    assert doubts(*records, terms="best_of: 3") == []


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("on_slips", [False, True])
@pytest.mark.parametrize(
    ("first", "second", "repeated"),
    [
        (DAY, f"{DAY}, group: A", True),
        (DAY, f"{DAY}, round: final", True),
        ("group: a", "group: A, round: 1", True),
        ("round: 1", "group: A, round: 1", True),
        (f"{DAY}, group: A", f"{DAY}, group: B", False),
        (f"{DAY}, group: A", f"{DAY}, round: final", False),
        ("group: A, round: 1", "group: A, round: 2", False),
        (DAY, "date: 2026-03-05, group: A", False),
        (DAY, "date: 4 de marzo", True),
        (DAY, "date: 4/3 18:00", True),
        (DAY, "date: 5 de marzo", False),
        (DAY, "date: 2025-03-04", False),
        (f"{DAY} 17:00", f"{DAY} 18:00", False),
    ],
)
def test_what_one_record_leaves_out_does_not_tell_them_apart(
    first, second, repeated, on_slips, step
):
    one = slip("LA", f"result: 0-5, {first}") if on_slips else by_hands(first)
    assert len(doubts(*[one, slip("AL", f"result: 5-0, {second}")][::step])) == repeated


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("rules", "result", "repeated"),
    [
        ("target: 5", "5-0", True),
        ("target: 5", "6-0", True),
        ("target: 5", "7-0", False),
        ("target: 5", "0-5", False),
        ("target: 4", "4-0", True),
        ("fixed_hands: 3", "5-0", False),
    ],
)
def test_a_slip_may_stop_at_the_target(rules, result, repeated, step):
    keys = f"{DAY}, rules: {{{rules}}}"
    records = [by_hands(keys, SIX), slip("AL", f"result: {result}, {keys}")]
    assert len(doubts(*records[::step])) == repeated


def test_a_copy_is_found_among_many_rounds():
    slips = [slip("AL", f"group: A, round: {n}, result: 5-0") for n in (*range(80), 70)]
    assert len(doubts(*slips, slip("AL", "round: final, result: 5-0"))) == 1
