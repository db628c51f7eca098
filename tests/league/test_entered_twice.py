"""One match in two records is named, however each of them gives it."""

import pytest

from tests.league.slips import cup, last_line, reasons, slip
from tests.support import run, run_json, words

FIVE = "{bid: Ana cuatrola, made: yes}, {winner: Ana}"
SIX = "{winner: Ana}, {winner: Ana}, {bid: Ana cuatrola, made: yes}"
DAY = "date: 2026-03-04"


def by_hands(keys, hands=FIVE):
    return f"{{players: [Ana, Luis, Carmen, Pepe], hands: [{hands}], {keys}}}"


def doubts(*records, terms=""):
    notes = last_line(cup(terms, *records))["notes"]
    return [
        note["message"]
        for note in notes
        if note.get("reason") in ("duplicate", "same_match", "copy")
    ]


def test_hands_and_a_slip_that_agree_in_date_round_and_result_count_once():
    first = by_hands(f"round: final, {DAY}")
    slips = slip("LA", f"round: final, results: [0-5, 5-1, 5-2], {DAY}")
    line = last_line(cup("best_of: 3", first, slips))
    assert reasons(line) == [("copy", 3)]
    assert line["champion"]["players"] == ["Luis", "Pepe"]


def test_with_no_date_they_may_be_one_match_and_the_result_says_so():
    records = by_hands("round: final"), slip("LA", "round: final, results: [0-5, 5-1]")
    assert reasons(last_line(cup("best_of: 3", *records))) == [
        ("same_match", 3),
        ("after_series", 5),
    ]
    assert "5-0). Provisional" in words(run("batch", "-", input=cup("best_of: 3", *records)).stdout)


@pytest.mark.parametrize(
    ("first", "second", "wins"),
    [("17:00", "17:00", None), ("5 pm", "17h", None), ("17:00", "17:40", [2, 0]), ("", "", [2, 0])],
)
def test_the_same_result_at_the_same_time_is_one_match(first, second, wins):
    slips = (slip("AL", f"round: final, result: 5-2, {DAY} {time}") for time in (first, second))
    line = last_line(cup("best_of: 3", *slips))
    series = [series for found in line["rounds"] for series in found["series"]]
    assert [s["wins"] for s in series] == [wins] * bool(wins)
    assert [s.get("provisional", False) for s in series] == [not first] * bool(wins)


def test_a_file_copied_whole_counts_once(tmp_path):
    for name in ("week.yaml", "week (copy).yaml"):
        (tmp_path / name).write_text(
            f"{slip('AL', 'result: 5-1')}\n---\n{slip('RE', 'result: 5-3')}", "utf-8"
        )
    [line] = run_json("batch", tmp_path, "--standings")
    assert (line["matches"], reasons(line)) == (2, [("copied_file", 1)])


def test_a_first_place_that_hangs_on_a_doubt_says_so():
    twice = [slip("AL", f"result: 5-3, {DAY}")] * 2
    text = "\n---\n".join([*twice, slip("RE", "result: 5-0")])
    assert last_line(text)["provisional"]
    assert "First place is provisional" in run("batch", "-", input=text).stdout
    assert "provisional" not in last_line("\n---\n".join([*twice, slip("RE", "result: 5-4")]))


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
