import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.league.slips import cup, last_line, lines_of, reasons, rows, slip

WON_2_1 = [("Ana", 1, 1, 0, 0, 10, 13), ("Luis", 1, 0, 0, 1, 13, 10)]
markers = st.tuples(st.just(5), st.integers(0, 4)).flatmap(st.permutations)


@given(st.lists(markers, min_size=1, max_size=6), st.sampled_from([1, 3, 5]), st.randoms())
def test_a_series_counts_the_same_however_it_is_written(results, best_of, rng):
    def as_match(first, second):
        if rng.random() < 0.5:
            return slip("LA", f"result: {second}-{first}")
        hands = ["Ana"] * min(first, 4) + ["Luis"] * second + ["Ana"] * (first == 5)
        winners = ", ".join(f"{{winner: {name}}}" for name in hands)
        return f"{{players: [Carmen, Pepe, Ana, Luis], hands: [{winners}]}}"

    terms = f"best_of: {best_of}"
    whole = last_line(cup(terms, slip("AL", f"results: {results}")))
    apart = last_line(cup(terms, *(as_match(*result) for result in results)))
    assert (rows(whole), whole["matches"]) == (rows(apart), apart["matches"])
    left_out = [[n for n in line["notes"] if n["kind"] == "left_out"] for line in (whole, apart)]
    assert len(left_out[0]) == len(left_out[1])


def test_a_series_may_be_finished_on_a_second_slip():
    line = last_line(cup("best_of: 3", slip("AL", "results: 5-4 0-5"), slip("LA", "result: 4-5")))
    assert (rows(line), line["matches"], line["notes"]) == (WON_2_1, 3, [])


def test_an_unfinished_series_is_named_and_not_counted():
    [line] = lines_of(cup("best_of: 3", slip("AL", "group: A, results: [5-4, 0-5]")))
    assert (line["standings"], reasons(line)) == ([], [("series_unfinished", 3)])
    assert "1-1 in a best of 3" in line["notes"][0]["message"]


def test_a_match_after_its_series_was_decided_is_named_on_its_own_line():
    record = "pairs: [Ana y Carmen, Luis y Pepe]\nresults:\n- 5-0\n- 5-1\n- 2-5"
    line = last_line(cup("best_of: 3", record, slip("AL", "result: 0-5")))
    assert rows(line)[0] == ("Ana", 1, 1, 0, 0, 10, 1)
    assert reasons(line) == [("after_series", 7), ("after_meetings", 9)]


def test_a_group_may_meet_twice_and_no_more():
    results = ("5-1", "5-1", "1-5", "5-2", "1-5", "5-3")
    line = last_line(cup("best_of: 3, meetings: 2", *(slip("AL", f"result: {r}") for r in results)))
    assert rows(line)[0] == ("Ana", 2, 1, 0, 1, 17, 14)
    assert reasons(line) == [("after_meetings", 13)]


def test_a_whole_series_does_not_finish_an_abandoned_one():
    slips = slip("AL", "result: 0-5"), slip("AL", "results: [5-4, 0-5, 5-4]")
    line = last_line(cup("best_of: 3", *slips))
    assert (rows(line), reasons(line)) == (WON_2_1, [("series_unfinished", 3)])


def test_matches_make_a_series_in_the_order_of_their_dates():
    days = (("10/8", "5-4"), ("8/8", "5-4"), ("9/8", "0-5"))
    line = last_line(cup("best_of: 3", *(slip("AL", f"date: {d}, result: {r}") for d, r in days)))
    assert (rows(line), line["notes"]) == (WON_2_1, [])


@pytest.mark.parametrize("says_so", [0, 2])
def test_a_final_may_be_longer(says_so):
    slips = [
        slip("AL", f"round: Final, result: 5-{n}" + ", best_of: 5" * (n == says_so))
        for n in range(3)
    ]
    line = last_line(cup("best_of: 3", *slips))
    assert (line["rounds"][0]["series"][0]["wins"], line["notes"]) == ([3, 0], [])


def test_another_round_of_a_group_is_another_series():
    slips = [slip("AL", f"group: A, round: {n}, results: [5-{n}, 5-0]") for n in (1, 2)]
    twice, once = (last_line(cup(f"best_of: 3, meetings: {n}", *slips)) for n in (2, 1))
    assert rows(twice) == rows(once) == [("Ana", 2, 2, 0, 0, 20, 3), ("Luis", 2, 0, 0, 2, 3, 20)]
    assert (reasons(twice), reasons(once)) == ([], [("extra_meeting", 5)])


def test_without_a_length_every_match_counts():
    line = last_line(cup("name: Liga", *(slip("AL", f"result: 5-{n}") for n in range(3))))
    assert (rows(line)[0], line["notes"]) == (("Ana", 3, 3, 0, 0, 15, 3), [])


@pytest.mark.parametrize(
    ("keys", "record", "why"),
    [
        ("results: [5-4, 0-5, 5-4]", (1, 0, 0), []),
        ("results: [5-4, 0-5]", None, ["series_level"]),
        ("results: [5-4, 0-5], best_of: 2", (0, 1, 0), []),
        ("results: [5-4, 5-1, 0-0], best_of: 3", (1, 0, 0), ["not_played"]),
        ("result: 2-2, best_of: 1, rules: {fixed_hands: 4}", (0, 1, 0), []),
        ("results: [3-1, 2-2, 3-1], best_of: 3, rules: {fixed_hands: 4}", (1, 0, 0), []),
        ("results: [3-1, 2-2], best_of: 3, rules: {fixed_hands: 4}", None, ["series_unfinished"]),
        ("results: [5-4, 53-1]", (1, 0, 0), ["odd_result"]),
    ],
)
def test_how_a_series_ends(keys, record, why):
    line = last_line(slip("AL", keys))
    assert next((row[2:5] for row in rows(line) if row[0] == "Ana"), None) == record
    assert [reason for reason, _line in reasons(line)] == why


@pytest.mark.parametrize(("terms", "credit"), [("", 0), ("walkover: 5-0", 5), ("walkover: 0-5", 5)])
def test_a_walkover_wins_the_series(terms, credit):
    line = last_line(cup(f"best_of: 3, {terms}", slip("AL", "walkover: pepe")))
    assert rows(line) == [("Luis", 1, 1, 0, 0, credit, 0), ("Ana", 1, 0, 0, 1, 0, credit)]


def test_with_fixed_hands_a_walkover_is_worth_a_point_for_each():
    terms = "entries: [Ana y Carmen, Luis y Pepe], groups: 1, rules: {fixed_hands: 4}"
    line = last_line(cup(terms, slip("AL", "group: A, walkover: pepe")))
    assert rows(line) == [("Luis", 1, 1, 0, 0, 4, 0), ("Ana", 1, 0, 0, 1, 0, 4)]


def test_both_pairs_may_lose_a_walkover():
    line = last_line(cup("walkover: 5-0", slip("AL", "walkover: nobody")))
    assert rows(line) == [("Ana", 1, 0, 0, 1, 0, 0), ("Luis", 1, 0, 0, 1, 0, 0)]


def test_a_walkover_ends_a_series_that_was_begun():
    slips = slip("AL", "result: 5-3"), slip("LA", "walkover: Luis")
    line = last_line(cup("best_of: 3, walkover: 5-0", *slips))
    assert rows(line) == [("Luis", 1, 1, 0, 0, 8, 5), ("Ana", 1, 0, 0, 1, 5, 8)]
