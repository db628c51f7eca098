"""With entries, a meeting is played once and has one result, or else is in doubt."""

import pytest

from tests.league.afternoon import between, kept, slip
from tests.support import run

GROUP = ("A/1 AC 5-3", "A/2 AE 5-1", "A/3 CE 5-2")
FINAL = "round: final"


def outcome(cup):
    line = cup.standings()
    return cup.champion(), line["friendlies"], cup.doubts(), line["notes"]


@pytest.fixture
def final(cup):
    cup.enter("AC")
    cup.sheet("1.csv", "final AC")
    return cup


@pytest.fixture
def series(cup):
    cup.enter("AC", "best_of: 3")
    cup.sheet("1.csv", "final AC #1", "final AC #2", "final AC #3")
    return cup


# Friendlies


@pytest.mark.parametrize("keys", [FINAL, ""])
def test_rematches_in_the_same_file_are_friendlies(final, keys):
    final.write("m.yaml", kept("AC", 2, keys), kept("CA", 1, keys), kept("CA", 2, keys))
    assert outcome(final) == ("A", 2, [], [])
    for output in ((), ("--text",), ("--html", "-")):
        assert "Ciro and Dani beat Ana and Bea" in final.shown(*output)


def test_a_result_with_no_round_is_a_friendly_once_the_meeting_has_one(final):
    final.write("a.yaml", kept("CA", 1))
    assert final.champion() == "C"
    final.sheet("1.csv", "final AC 5-2")
    assert outcome(final) == ("A", 1, [], [])


def test_a_marked_friendly_fills_no_meeting(final):
    final.write("a.yaml", kept("CA", 1, f"{FINAL}, friendly: true"))
    assert outcome(final) == (None, 1, [], [])


def test_a_friendly_with_other_partners_is_listed_as_it_was_played(final):
    final.write("a.yaml", "{pairs: [Ana y Ciro, Bea y Dani], result: 5-1}")
    assert outcome(final) == (None, 1, [], [])
    assert "Ana and Ciro beat Bea and Dani" in final.shown()


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_old_friendly_is_not_taken_for_a_meeting_that_is_drawn_later(cup, form):
    cup.enter("ACE", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *GROUP)
    cup.write("after lunch.yaml", kept("CA", 0))
    assert "after lunch.yaml:1" in " ".join(run("draw", cup.folder, "--as", form).stdout.split())
    assert outcome(cup) == (None, 1, [], [])
    cup.write("final.yaml", kept("CA", 0))
    assert outcome(cup) == ("C", 1, [], [])


@pytest.mark.parametrize("terms", ["", "groups: 2, qualify: 1"])
def test_warming_up_before_the_draw_changes_neither_the_draw_nor_a_result(cup, terms):
    cup.enter("ACEG", terms)
    cup.write("a.yaml", kept("AC", 0), kept("AE", 1), kept("AG", 2))
    assert len(cup.draw()["fixtures"]) == 2
    line = cup.standings()
    assert (len(line["fixtures"]), line["friendlies"], line["doubts"]) == (2, 3, [])


def test_a_league_on_slips_counts_with_nothing_drawn(cup):
    cup.enter("ACE")
    cup.write("1.yaml", slip("AC", "result: 5-3"), slip("AE", "result: 5-1"))
    cup.write("2.yaml", slip("CE", "result: 5-2"), slip("CA", "result: 5-0"))
    assert (cup.order(), *outcome(cup)) == ("ACE", "A", 1, [], [])


def test_a_league_on_slips_goes_on_to_a_drawn_final(cup):
    cup.enter("ACE", "groups: 1, qualify: 2")
    cup.write("1.yaml", slip("AC", "result: 5-3"), slip("AE", "result: 5-1"))
    assert between(cup.draw()["fixtures"]) == ["CE"]
    cup.write("2.yaml", slip("CE", "result: 5-2"))
    assert between(cup.draw()["fixtures"]) == ["AC"]
    assert (cup.order(), *outcome(cup)) == ("ACE", None, 0, [], [])


def test_a_league_that_only_its_results_show_stays_one(cup):
    cup.enter("ACEG")
    cup.write("1.yaml", *(slip(pairs, "result: 5-3") for pairs in ("AC", "AE", "AG", "CE", "CG")))
    cup.sheet("final.csv", "final AC")
    assert (cup.standings()["matches"], *outcome(cup)) == (5, None, 0, [], [])
    (cup.folder / "final.csv").unlink()
    assert between(cup.draw()["fixtures"]) == ["EG"]


@pytest.mark.parametrize("stage", ["", "group: A"])
def test_pairs_meet_as_often_as_meetings_says(cup, stage):
    cup.enter("AC", "groups: 1, meetings: 2")
    cup.write("1.yaml", *[slip("AC", f"result: 5-3, {stage}")] * 2)
    assert (cup.standings()["matches"], *outcome(cup)) == (2, "A", 0, [], [])


@pytest.mark.parametrize("stage", [FINAL, f"group: A, {FINAL}"])
def test_a_finals_slip_counts_undrawn_and_with_the_groups_own_score(cup, stage):
    cup.enter("ACE", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *GROUP)
    cup.write("z.yaml", slip("AC", f"{stage}, result: 5-3"))
    assert (cup.standings()["matches"], *outcome(cup)) == (3, "A", 0, [], [])


def test_without_entries_a_finals_slip_is_no_copy_of_the_groups_match(cup):
    day = "date: 2026-03-04"
    cup.write("1.yaml", kept("AC", 3, day), slip("AC", f"{FINAL}, {day}, result: 5-3"))
    assert (cup.standings()["matches"], cup.champion()) == (1, "A")


def test_a_finals_file_is_no_copy_of_a_groups_file_with_the_same_scores(cup):
    for name, stage in (("1.yaml", "group: A"), ("2.yaml", FINAL)):
        cup.write(name, *(slip("AC", f"{stage}, best_of: 3, result: 5-{n}") for n in (1, 2)))
    assert (cup.standings()["matches"], cup.champion()) == (2, "A")


# Reports that agree


@pytest.mark.parametrize(
    "other",
    [
        kept("AC", 3, FINAL),
        kept("AC", 3),
        slip("CA", f"{FINAL}, result: 3-5"),
        slip("AC", "round: Ronda 1, result: 5-3"),
        slip("AC", f"{FINAL}, result: 6-3"),
    ],
)
def test_reports_that_agree_count_once(final, other):
    final.sheet("1.csv", "final AC 5-3")
    final.sheet("1 - copy.csv", "final AC")
    final.write("m.yaml", other)
    assert outcome(final) == ("A", 0, [], [])


@pytest.mark.parametrize(
    ("rows", "files"),
    [
        (["5-3", "2-5", "5-1"], [[kept("AC", 3), kept("CA", 2), kept("AC", 1)]]),
        (["5-3", "2-5", "5-1"], [[kept("CA", 2, FINAL)], [slip("AC", "result: 5-1")]]),
        (["5-3"], [[kept("AC", 3, FINAL), kept("CA", 2, FINAL), kept("AC", 1, FINAL)]]),
        (["5-3", "2-5"], [[kept("AC", 3, FINAL)], [kept("AC", 1, FINAL)]]),
        (["5-3"], [[slip("AC", f"{FINAL}, results: [5-3, 2-5, 5-1]")]]),
        (["2-1"], [[slip("AC", f"{FINAL}, results: [5-3, 2-5, 5-1]")]]),
    ],
)
def test_the_reports_of_a_series_overlap_or_add_up(series, rows, files):
    series.sheet("1.csv", *(f"final AC {score} #{n}" for n, score in enumerate(rows, 1)))
    for number, documents in enumerate(files):
        series.write(f"m{number}.yaml", *documents)
    assert outcome(series) == ("A", 0, [], [])
    assert series.standings()["rounds"][0]["series"][0]["results"] == [[5, 3], [2, 5], [5, 1]]


@pytest.mark.parametrize(
    ("first", "second", "champion", "doubts"),
    [
        ("", "", None, ["maybe_twice"]),
        ("date: 4/3", "date: 4/3", None, ["maybe_twice"]),
        ("date: 4/3 17:00", "date: 4/3 17:00", None, []),
        ("match: 1", "match: 1", None, []),
        ("match: 1", "match: 2", "A", []),
        ("date: 4/3", "date: 5/3", "A", []),
    ],
)
def test_two_equal_slips_of_a_series(series, first, second, champion, doubts):
    series.write("a.yaml", slip("AC", f"{FINAL}, result: 5-3, {first}"))
    series.write("b.yaml", slip("AC", f"{FINAL}, result: 5-3, {second}"))
    assert (series.champion(), series.doubts()) == (champion, doubts)


def test_a_match_after_the_series_is_a_friendly(series):
    series.sheet("1.csv", "final AC 5-3 #1", "final AC 5-3 #2", "final AC 0-5 #3")
    assert outcome(series) == ("A", 1, [], [])


def test_a_rematch_follows_a_series_that_was_begun_in_another_file(series):
    series.sheet("1.csv", "final AC 5-3 #1")
    series.write("m.yaml", kept("AC", 1, FINAL), kept("CA", 2, FINAL))
    assert outcome(series) == ("A", 1, [], [])


def test_a_level_match_of_a_knock_out_is_played_again(cup):
    cup.enter("AC", "rules: {fixed_hands: 4}")
    cup.sheet("1.csv", "final AC 2-2")
    assert between(cup.standings()["fixtures"]) == ["AC"]
    cup.write("m.yaml", slip("CA", "result: 3-1"))
    assert outcome(cup) == ("C", 0, [], [])


# Reports that disagree


@pytest.mark.parametrize(
    ("row", "other", "kind"),
    [
        ("5-3", kept("CA", 3, FINAL), "disagree"),
        ("5-3", kept("AC", 2, FINAL), "disagree"),
        ("5-3", slip("AC", f"{FINAL}, walkover: Ciro"), "disagree"),
        ("wo:A", slip("AC", f"{FINAL}, walkover: nobody"), "disagree"),
        ("58-72", kept("AC", 2, FINAL), "odd_score"),
    ],
)
def test_reports_that_disagree_count_for_nothing_until_one_is_corrected(final, row, other, kind):
    final.sheet("1.csv", f"final AC {row}")
    final.write("m.yaml", other)
    assert (final.champion(), final.doubts(), final.standings()["rounds"]) == (None, [kind], [])
    refusal = final.refusal()
    assert all(part in refusal for part in ("1.csv:2", "m.yaml:1", "corrects: true"))
    final.write("z.yaml", slip("CA", "result: 5-4, corrects: true"))
    assert outcome(final) == ("C", 0, [], [])


@pytest.mark.parametrize(
    "files",
    [
        [[slip("AC", f"{FINAL}, result: 5-3"), slip("AC", f"{FINAL}, result: 3-5")]],
        [[kept("AC", 3)], [kept("CA", 3)]],
        [[slip("AC", f"result: {score}, corrects: true")] for score in ("5-3", "3-5")],
    ],
)
def test_nothing_chooses_between_results_with_an_equal_claim(final, files):
    for number, documents in enumerate(files):
        final.write(f"m{number}.yaml", *documents)
    assert (final.champion(), final.doubts()) == (None, ["disagree"])


def test_of_two_results_with_no_round_the_earlier_is_the_meeting(final):
    final.write("a.yaml", kept("CA", 3, "date: 5/3"))
    final.write("b.yaml", kept("AC", 3, "date: 4/3"))
    assert outcome(final) == ("A", 1, [], [])


@pytest.mark.parametrize(
    "phone",
    [
        [kept("AC", 3, FINAL), kept("CA", 1, FINAL)],
        [kept("AC", 2, f"{FINAL}, match: 1")],
    ],
)
def test_a_mistyped_match_of_a_series_is_no_further_match(series, phone):
    series.sheet("1.csv", "final AC 5-3 #1", "final AC 2-5 #2")
    series.write("m.yaml", *phone)
    assert (series.champion(), series.doubts()) == (None, ["disagree"])


@pytest.mark.parametrize(
    ("scores", "doubts"),
    [
        (("5-33", "5-1", "5-2"), ["odd_score"]),
        (("5-5", "5-1", "5-2"), ["odd_score"]),
        (("21-13", "22-1", "21-20"), []),
        (("7-3", "8-2", "7-6"), []),
    ],
)
def test_one_target_must_explain_the_scores(cup, scores, doubts):
    cup.enter("ACE", "groups: 1")
    first, second, third = scores
    cup.sheet("1.csv", f"A/1 AC {first}", f"A/2 AE {second}", f"A/3 CE {third}")
    assert (cup.doubts(), cup.standings()["matches"]) == (doubts, 3 - len(doubts))
    assert cup.champion() == (None if doubts else "A")


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        (slip("AG", "group: A, result: 0-5"), "not_entered"),
        (slip("AC", "group: B, result: 0-5"), "two_groups"),
        (slip("AC", "group: A, round: 7"), "extra_meeting"),
        (slip("AC", "group: A, round: 7, result: 0-5"), "disagree"),
        (slip("AC", "result: 0-5, corects: true"), "unreadable"),
    ],
)
def test_what_could_change_a_table_is_a_doubt_in_every_output(cup, record, kind):
    cup.enter("ACE", "groups: 1")
    cup.sheet("1.csv", *GROUP)
    cup.write("secret.yaml", record)
    assert (set(cup.doubts()), cup.champion()) == ({kind}, None)
    assert "secret.yaml:1" in cup.refusal()
    assert "secret.yaml:1" in cup.shown()
    for output in (("--text",), ("--html", "-"), ("--csv",)):
        shown = cup.shown(*output)
        assert ("Provisional" in shown, "secret" in shown, "Champions" in shown) == (1, 0, 0)


def test_a_teams_name_that_two_pairs_share_does_not_say_who_played(cup):
    entries = "[Ases (Ana y Bea), Ases (Ciro y Dani), Eva y Fran]"
    cup.write("cup.yaml", f"competition: {{entries: {entries}, groups: 1}}")
    cup.write("m.yaml", "{group: A, pairs: [Ases, Eva y Fran], result: 5-1}")
    assert cup.doubts() == ["team_twice"]


def test_a_correction_must_say_which_of_two_meetings_it_is_for(cup):
    cup.enter("ACE", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *GROUP, "final AC 5-1")
    cup.write("z.yaml", slip("CA", "result: 5-0, corrects: true"))
    assert (cup.champion(), cup.doubts()) == (None, ["which_meeting"])


def test_a_correction_with_no_round_is_for_the_meeting_that_is_in_doubt(cup):
    cup.enter("ACE", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *GROUP, "final AC 5-1")
    cup.write("m.yaml", kept("CA", 2, "group: A"))
    cup.write("z.yaml", slip("CA", "result: 5-2, corrects: true"))
    assert (cup.order(), *outcome(cup)) == ("CAE", "A", 0, [], [])


def test_a_correction_stands_without_entries_too(cup):
    cup.write("a.yaml", slip("AC", "group: A, result: 5-3"), slip("AE", "group: A, result: 5-4"))
    cup.write("b.yaml", slip("CA", "group: A, result: 5-0, corrects: true"))
    cup.write("c.yaml", slip("EA", "group: A, result: 5-0, friendly: true"))
    assert (cup.order(), cup.standings()["matches"], *outcome(cup)) == ("CAE", 2, None, 1, [], [])


# Substitutes


@pytest.mark.parametrize("substitute", ["Zoe", "Gil"])
def test_a_meeting_with_a_substitute_is_still_that_meeting(cup, substitute):
    cup.enter("ACEG")
    cup.sheet("1.csv", "semifinal AC 5-1", "semifinal EG 5-1")
    cup.sheet("2.csv", "final AE")
    cup.write("m.yaml", f"{{{FINAL}, pairs: [Ana y {substitute}, Eva y Fran], result: 5-2}}")
    champion, _, doubts, [note] = outcome(cup)
    assert (champion, doubts) == ("A", [])
    assert f"{substitute} plays in place of Bea" in note["message"]


@pytest.mark.parametrize("substitute", ["Zoe", "Gil"])
def test_a_substitute_may_be_typed_over_the_drawn_pair(cup, substitute):
    cup.enter("ACEG")
    cup.sheet("1.csv", "semifinal AC 5-1", "semifinal EG 5-1", "final AE 5-2")
    sheet = cup.folder / "1.csv"
    sheet.write_text(sheet.read_text().replace(",final,Ana y Bea", f",final,Ana y {substitute}"))
    assert (cup.champion(), cup.doubts()) == ("A", [])


def test_where_partners_change_a_substitute_fills_the_meeting_and_is_credited(cup):
    cup.write("cup.yaml", "competition: {entries: [Ana, Bea, Ciro, Dani, Zoe], partners: changing}")
    cup.sheet("1.csv", "Jornada_1 AC")
    cup.write("m.yaml", "{round: 1, pairs: [Ana y Zoe, Ciro y Dani], result: 5-2}")
    line = cup.standings()
    winners = [row["players"] for row in line["standings"] if row["won"]]
    assert (line["fixtures"], winners) == ([], [["Ana"], ["Zoe"]])


@pytest.mark.parametrize(
    "record",
    [
        "{players: [Bravos 1, Tigres 1, Bravos 2, Tigres 2], result: 5-2}",
        "{pairs: [Bravos (Ana y Bea), Tigres], result: 5-2}",
    ],
)
def test_teams_that_entered_by_name_alone_are_recognised(cup, record):
    cup.write("cup.yaml", "competition: {entries: [Bravos, Tigres]}")
    cup.draw()
    cup.write("m.yaml", record)
    line = cup.standings()
    assert (line["champion"]["team"], line["notes"]) == ("Bravos", [])
