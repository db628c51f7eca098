"""Every action of the desk and its undo, from a phone that follows only its screen."""

import io

import pytest

from cuatrola_cli.web.desk import downloads
from tests.desk.organiser import PAIRS, champion, pasted, records_in, standings, wins
from tests.support import run
from tests.web.handset import Handset

KEPT = "players: [Ana, Ciro, Bea, Dani]\nhands:\n" + "  - {winner: Ciro}\n" * 5


def at_the_terminal(desk, terms, count, *options):
    """Write a competition by hand and draw it as a sheet."""
    entries = "".join(f"    - {pair}\n" for pair in PAIRS[:count])
    text = f"# Reyes\ntorneo:\n  inscritos:\n{entries}  {terms}\n"
    (desk.folder / "torneo.yaml").write_text(text, "utf-8")
    assert run("draw", desk.folder, "--seed", 1, *options).exit_code == 0
    return desk.home()


def add_slip(desk, text, name="slip.yaml"):
    [terms] = [*desk.folder.rglob("competition.yaml"), *desk.folder.glob("torneo.yaml")]
    (terms.parent / name).write_text(text, "utf-8")
    return desk.home()


def league_of(desk, count, **options):
    return desk.begin(pasted(count), format="league", **options).tap("Draw: Groups")


def test_a_pasted_list_starts_a_competition_that_draw_goes_on_with(desk):
    (desk.folder / "old.yaml").write_text(KEPT)
    desk.fill("Choose the format", entries="Torneo de Reyes\n" + pasted(13))
    assert "4 groups of 3 or 4; the first 2 of each go through. 22 meetings" in desk.text
    assert "left out. To enter one, add it to the list with a number. Torneo de Reyes" in desk.text
    assert desk.control("Start").form["name"] == "Torneo de Reyes"
    with desk.undone_afterwards():
        desk.fill("Start", name="Reyes <b>", series="final")
        assert "Reyes <b>" in desk.text
    desk.begin(pasted(13), length="7")
    assert run("draw", desk.folder).exit_code == 0
    assert "15 results are missing" in desk.home().text
    assert desk.open_meeting("Ana").offers("7-6")
    assert "has begun a match of this draw" in desk.home().tap("Undo").text


@pytest.mark.parametrize(
    ("entries", "options", "cause"),
    [
        ("Ana y Bea", {}, "at least two entries"),
        ("Ana y Pepe\nLuis y Pepe", {}, "'Pepe' is there twice"),
        (pasted(5), {"groups": "3"}, "too few pairs for 3 groups"),
        (pasted(5), {"qualify": "1"}, "At least two pairs must go on"),
        (pasted(5), {"tables": "0"}, "'0' is not a number that fits"),
        (pasted(5) + "\nEva y Hugo y Blas", {}, "is not a pair"),
    ],
)
def test_a_list_that_cannot_be_used_is_kept_on_the_screen(desk, entries, options, cause):
    desk.fill("Choose the format", entries=pasted(5)).fill("Start", entries=entries, **options)
    assert cause in desk.text
    assert entries.splitlines()[-1] in desk.text
    assert records_in(desk.folder) == {}


def test_a_list_that_was_changed_is_shown_again_before_it_is_saved(desk):
    desk.fill("Choose the format", entries=pasted(4)).fill("Start", entries=pasted(6))
    assert ("6 entries" in desk.text, records_in(desk.folder)) == (True, {})


def test_the_format_and_the_entries_can_be_changed_until_the_draw(desk):
    desk.begin(pasted(6)).tap("Format and rules")
    with desk.undone_afterwards():
        desk.fill("Read the list again", entries=pasted(4))
        desk.fill("Save", format="knock_out")
        assert desk.offers("Draw: Semi-finals")
    desk.tap("Draw: Groups", "Format and rules")
    assert not desk.offers("Read the list again")
    desk.tap("Save", qualify="1").play_all()
    assert desk.offers("Draw: Final")


def test_a_draw_and_a_second_draw_are_undone(desk):
    desk.begin(pasted(8), format="knock_out")
    with desk.undone_afterwards():
        assert "4 results are missing" in desk.tap("Draw: Quarter-finals").text
    desk.tap("Draw: Quarter-finals")
    with desk.undone_afterwards():
        assert "4 results are missing" in desk.tap("Draw again").text
        assert len(records_in(desk.folder)) == 2


def test_a_draw_stays_once_a_table_has_begun(desk, laptop):
    desk.begin(pasted(2)).tap("Draw: Final")
    Handset(laptop).tap("New match", "Ana", "Start", "+1 Ana")
    before = records_in(desk.folder)
    [meeting] = desk.home().meetings()
    assert ("1-0" if meeting.words.startswith("Ana") else "0-1") in meeting.words
    assert not desk.offers("Draw again")
    assert "has begun a match" in desk.tap("Undo").text
    assert records_in(desk.folder) == before


def test_a_result_is_entered_corrected_and_removed(desk):
    league_of(desk, 3)
    with desk.undone_afterwards():
        desk.open_meeting("Ana", "Ciro").score("Ciro", 3)
        assert wins(desk.folder) == {"Ciro": 1, "Ana": 0, "Eva": 0}
    desk.open_meeting("Ana", "Ciro").score("Ciro", 3)
    with desk.undone_afterwards():
        desk.tap("Correct a result").open_meeting("Ana").score("Ana")
        assert wins(desk.folder) == {"Ana": 1, "Ciro": 0, "Eva": 0}
    with desk.undone_afterwards():
        desk.tap("Correct a result").open_meeting("Ana").tap("Remove what")
        assert "3 results are missing" in desk.text


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [("7", "4", "Result entered"), ("5", "5", "cannot end 5-5"), ("5", "", "score of both pairs")],
)
def test_a_typed_score_must_be_able_to_end_the_match(desk, first, second, said):
    league_of(desk, 3).open_meeting("Ana").tap("Save the result", first0=first, second0=second)
    assert said in desk.text
    assert sum(wins(desk.folder).values()) == (said == "Result entered")


@pytest.mark.parametrize("winner", ["Ana", "Ciro", None])
def test_a_walkover_goes_to_the_pair_that_came(desk, winner):
    league_of(desk, 3).open_meeting("Ana", "Ciro")
    with desk.undone_afterwards():
        desk.tap(f"Won without playing by {winner}" if winner else "Neither pair came")
        assert {name for name, won in wins(desk.folder).items() if won} == {winner} - {None}
        assert "2 results are missing" in desk.text


def test_a_series_is_entered_match_by_match_and_corrected_whole(desk):
    desk.begin(pasted(2), series="all").tap("Draw: Final")
    for winner in ("Ana", "Ciro", "Ana"):
        assert champion(desk.folder) is None
        desk.open_meeting("Ana").score(winner, 3)
    assert champion(desk.folder) == "Ana"
    form = desk.tap("Correct a result").open_meeting("Ana").control("Save the result").form
    swapped = {"first0": form["second0"], "second0": form["first0"]}
    assert "was decided before" in desk.tap("Save the result", **swapped).text
    with desk.undone_afterwards():
        desk.tap("Save the result", first2="", second2="")
        assert champion(desk.folder) == "Ciro"


def test_a_late_pair_is_drawn_in_and_a_withdrawal_can_be_taken_back(desk):
    league_of(desk, 3).open_meeting("Ana", "Ciro").score("Ana")
    assert "'ana' is there twice" in desk.tap("Entries", "Add to", name="ana y Zoe").text
    with desk.undone_afterwards():
        desk.tap("Add to the entries", name=PAIRS[3])
    desk.tap("Entries", "Add to the entries", name=PAIRS[3]).tap("Draw the meetings of Gil")
    assert "5 results are missing" in desk.text
    with desk.undone_afterwards():
        desk.tap("Entries", "Withdraw from")
        assert wins(desk.folder) == {"Ciro": 0, "Eva": 0, "Gil": 0}
    desk.tap("Entries", "Withdraw from")
    with desk.undone_afterwards():
        desk.tap("Entries", "Take back the withdrawal")
        assert wins(desk.folder)["Ana"] == 1


def test_level_pairs_play_off_until_one_is_ahead_or_draw_lots(desk):
    def beat_each_other():
        for winner, loser in (("Ana", "Ciro"), ("Ciro", "Eva"), ("Eva", "Ana")):
            desk.open_meeting(winner, loser).score(winner)

    league_of(desk, 3)
    beat_each_other()
    with desk.undone_afterwards():
        assert "Champions" in desk.tap("Draw lots").text
    with desk.undone_afterwards():
        assert "3 results are missing" in desk.tap("Have them play off").text
    desk.tap("Have them play off")
    beat_each_other()
    desk.tap("Have them play off").play_all()
    assert champion(desk.folder) == "Ana"


def test_a_play_off_cannot_end_in_a_draw(desk):
    def enter(first, second):
        meeting = desk.open(desk.meetings()[0].address)
        return meeting.fill("Save the result", first0=first, second0=second)

    at_the_terminal(desk, "groups: 1\n  qualify: 1\n  rules: {fixed_hands: 4}", 3)
    for _meeting in range(3):
        enter("2", "2")
    desk.tap("Have them play off")
    before = records_in(desk.folder)
    assert "needs a winner" in enter("2", "2").text
    assert records_in(desk.folder) == before


def test_only_those_who_came_are_drawn(desk):
    desk.begin("1. Ana\n2. Bea\n3. Eva\n4. Luis\n5. Pepe").tap("Draw: Match day 1")
    page = desk.send(desk.address).text
    keys = [part.partition('"')[0] for part in page.split('name="present" value="')[1:]]
    assert "too few" in desk.fill("Draw the tables", present=keys[:3]).text
    with desk.undone_afterwards():
        desk.fill("Draw the tables", present=keys[1:])
        assert ("1 result is missing" in desk.text, "Ana" in desk.text) == (True, False)


def test_a_doubt_is_settled_by_choosing_a_report_and_no_sheet_is_rewritten(desk):
    at_the_terminal(desk, "nombre: Reyes", 2)
    add_slip(desk, "{pairs: [Ana y Bea, Ciro y Dani], round: final, result: 5-3}")
    add_slip(desk, "round: final\n" + KEPT, "phone.yaml")
    before = records_in(desk.folder)
    assert ("disagree" in desk.text, champion(desk.folder)) == (True, None)
    for words, winner in (("kept hand by hand", "Ciro"), ("entered as a final score", "Ana")):
        with desk.undone_afterwards():
            desk.tap(words)
            assert champion(desk.folder) == winner
            assert before.items() < records_in(desk.folder).items()


def test_a_correction_takes_the_place_of_one_written_by_hand(desk):
    at_the_terminal(desk, "nombre: Reyes", 2, "--as", "csv")
    add_slip(desk, "pairs: [Ana y Bea, Ciro y Dani]  # mío\nresult: 5-3\ncorrige: sí\n")
    with desk.undone_afterwards():
        desk.tap("Correct a result").open_meeting("Ana").score("Ciro")
        assert champion(desk.folder) == "Ciro"
        assert "# mío" in (desk.folder / "slip.yaml").read_text("utf-8")


def test_a_correction_that_changes_a_later_round_is_drawn_again_or_let_stand(desk):
    at_the_terminal(desk, "grupos: 1\n  pasan: 2", 3).play_all()
    assert run("draw", desk.folder).exit_code == 0
    desk.home().tap("Correct a result").open_meeting("Ciro", "Eva").score("Eva")
    assert "should not be in it: Ciro" in desk.text
    with desk.undone_afterwards():
        [final] = desk.tap("Draw again: Final").meetings()
        assert "Eva" in final.words
    desk.open_meeting("Ciro").score("Ciro")
    assert (desk.offers("Draw again"), champion(desk.folder)) == (False, None)
    with desk.undone_afterwards():
        desk.tap("Keep as drawn: Final")
        assert champion(desk.folder) == "Ciro"


def test_strangers_are_entered_or_their_match_is_not_counted(desk):
    league_of(desk, 3)
    add_slip(desk, "{group: A, pairs: [Ana y Bea, Gil y Hugo], result: 5-3}")
    for words, won in (("Add to the entries", 1), ("Do not count this match", 0)):
        with desk.undone_afterwards():
            desk.tap(words)
            assert (standings(desk.folder)[-1]["doubts"], wins(desk.folder)["Ana"]) == ([], won)


def test_a_row_that_cannot_be_read_is_named_and_yaml_is_not_explained(desk):
    league_of(desk, 3)
    add_slip(desk, "pareja 1,pareja 2,resultado\nAna y Bea,Ciro y Dani,aplazado\n", "a.csv")
    add_slip(desk, "playrs: [", "b.yaml")
    assert "a.csv, line 2: 'aplazado' is not a result" in desk.text
    assert "b.yaml, line 1: This file has an error." in desk.text
    assert "torneo.yaml" not in desk.text
    add_slip(desk, "competition: {groups: dos}", "competition.yaml")
    assert ("has an error; mend it" in desk.text, desk.offers("Start a comp")) == (True, True)


def upload(desk, text):
    return desk.fill("Add the match", file=(io.BytesIO(text.encode()), "partida.yaml"))


def test_a_shared_match_fills_its_meeting_once(desk):
    league_of(desk, 3).tap("Add a shared match")
    with desk.undone_afterwards():
        assert "2 results are missing" in upload(desk, KEPT).text
        assert wins(desk.folder)["Ciro"] == 1
        assert "here already" in desk.tap("Add a shared match").fill("Add the", text=KEPT).text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not the file of a match"),
        ("competition: x", "not the file of a match"),
        (KEPT.removesuffix("  - {winner: Ciro}\n"), "not over"),
        ("friendly: true\n" + KEPT, "was a friendly"),
        (KEPT.replace("Ana", "Pi").replace("Bea", "Po"), "enter the score (0-5) by hand"),
        ("rules: {fixed_hands: 5}\n" + KEPT, "length or rules"),
    ],
    ids=range(6),
)
def test_a_shared_file_that_fills_no_meeting_is_refused(desk, text, cause):
    before = records_in(league_of(desk, 3).folder)
    assert cause in upload(desk.tap("Add a shared match"), text).text
    assert records_in(desk.folder) == before


def test_a_shared_match_is_never_guessed_to_be_the_final(desk):
    desk.begin(pasted(3)).tap("Draw: Groups").play_all().tap("Draw: Final")
    assert "meet more than once" in upload(desk.tap("Add a shared match"), KEPT).text
    upload(desk.home().open_meeting("Ana"), KEPT)
    assert champion(desk.folder) == "Ciro"


def test_a_form_that_is_sent_twice_acts_once(desk):
    def twice(words, **fields):
        address, form = desk.request_for(words)
        desk.send(address, form | fields)
        after_one = records_in(desk.folder)
        desk.laptop.restart()
        desk.show(desk.send(address, form | fields))
        assert (desk.status, records_in(desk.folder)) == (200, after_one)

    desk.fill("Choose the format", entries=pasted(2))
    twice("Start", entries=pasted(2), series="all")
    twice("Draw: Final")
    desk.open_meeting("Ana")
    twice("5-3")
    twice("Undo")
    assert "1 result is missing" in desk.text


def test_a_stale_page_changes_nothing(desk, laptop):
    desk.begin(pasted(4), format="knock_out")
    draw, undo = desk.request_for("Draw: Semi-finals"), desk.request_for("Undo")
    desk.home().tap("Draw: Semi-finals")
    result = desk.open_meeting("Ana").request_for("5-4")
    desk.home().play_all()
    before = records_in(desk.folder)
    for request in (draw, undo, result):
        assert "out of date" in desk.show(desk.send(*request)).text
        assert records_in(desk.folder) == before


def test_an_outside_edit_outlives_a_step_and_an_undo(desk):
    at_the_terminal(desk, "grupos: 1", 4).tap("Entries")
    terms = desk.folder / "torneo.yaml"
    terms.write_text(terms.read_text("utf-8") + "# una nota\n", "utf-8")
    desk.tap("Withdraw from")
    terms.write_text(terms.read_text("utf-8") + "# otra\n", "utf-8")
    assert "'torneo.yaml' has been changed since" in desk.tap("Undo").text
    assert terms.read_text("utf-8").endswith("  withdrawn:\n    - Ana y Bea\n# una nota\n# otra\n")


@pytest.mark.parametrize("kind", ["Excel", "CSV"])
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_downloaded_results_read_as_the_same_results(desk, tmp_path, kind, language):
    desk.begin(pasted(3), series="final").tap("Draw: Groups")
    desk.open_meeting("Ana", "Eva").tap("Won without playing by Ana")
    desk.play_all().tap("Draw: Final").play_all().tap("Share or print")
    assert desk.areas["chat"] == run("batch", desk.folder, "--text").stdout
    address = desk.control(f"Download the results {kind}").address
    [terms] = desk.folder.rglob("competition.yaml")
    copy = tmp_path / "copy"
    copy.mkdir()
    (copy / terms.name).write_bytes(terms.read_bytes())
    for place in (copy, terms.parent):
        (place / address.rpartition("/")[2]).write_bytes(
            desk.send(f"{address}?lang={language}").data
        )
        assert (champion(place), wins(place)) == ("Ana", {"Ana": 2, "Ciro": 1, "Eva": 0})


def test_a_host_with_no_workbooks_offers_only_csv(desk, monkeypatch):
    monkeypatch.setattr(downloads, "can_write_workbooks", lambda: False)
    league_of(desk, 3).tap("Share or print")
    assert (desk.offers("Excel"), desk.offers("results CSV")) == (False, True)
    assert "Ana" in desk.send(desk.control("the standings").address).text
    assert "Ana" in desk.tap("to print").text


def test_a_second_competition_leaves_the_first_alone(desk):
    desk.begin(pasted(2), name="Reyes").tap("Draw: Final").play_all()
    desk.begin(pasted(2), name="Reyes").tap("Draw: Final")
    assert "1 result is missing" in desk.home().text
    assert "Champions: Ana" in desk.tap("Reyes").text


def test_earlier_results_stand_when_the_final_is_made_longer(desk):
    desk.begin(pasted(3)).tap("Draw: Groups").play_all().tap("Draw: Final")
    desk.tap("Format and rules", "Save", length="7").open_meeting("Ana").tap("7-0")
    assert champion(desk.folder) in ("Ana", "Ciro")
    assert wins(desk.folder) == {"Ana": 2, "Ciro": 1, "Eva": 0}


def test_a_competition_with_no_entries_is_given_them(desk):
    (desk.folder / "torneo.yaml").write_text("torneo: Reyes\n")
    desk.home().tap("Paste the entries").fill("Choose the format", entries=pasted(4)).fill("Save")
    assert ("Reyes" in desk.text, desk.offers("Draw: Groups")) == (True, True)


def test_a_series_can_be_removed_and_entered_again_and_again(desk):
    desk.begin(pasted(2), series="all").tap("Draw: Final")
    for _time in range(2):
        desk.play_all().tap("Correct a result").open_meeting("Ana").tap("Remove what")
        assert "Result removed" in desk.text


def test_where_no_length_is_stated_the_results_show_it(desk):
    at_the_terminal(desk, "grupos: 1", 3)
    for name, rival, result in (("a", 1, "12-9"), ("b", 1, "12-10"), ("c", 2, "12-11")):
        add_slip(
            desk,
            f"{{group: A, pairs: [{PAIRS[0]}, {PAIRS[rival]}], result: {result}}}",
            f"{name}.yaml",
        )
    desk.tap("Ana and Bea 12-10").open_meeting("Ciro", "Eva").tap("12-0")
    assert champion(desk.folder) == "Ana"


def test_a_correction_stands_over_a_phone_and_a_filled_sheet(desk):
    at_the_terminal(desk, "nombre: Reyes", 2, "--as", "csv")
    [sheet] = desk.folder.glob("*.csv")
    sheet.write_text("ronda;pareja 1;pareja 2;resultado\nfinal;Ana y Bea;Ciro y Dani;0 a 5\n")
    add_slip(desk, "round: final\n" + KEPT, "phone.yaml")
    before = records_in(desk.folder)
    with desk.undone_afterwards():
        desk.tap("Correct a result").open_meeting("Ana").score("Ana")
        assert champion(desk.folder) == "Ana"
        assert before.items() < records_in(desk.folder).items()


def test_another_score_from_the_same_page_is_not_taken_for_a_double_tap(desk):
    league_of(desk, 3).open_meeting("Ana", "Ciro")
    wrong, right = desk.request_for("5-2"), desk.request_for("5-3")
    desk.show(desk.send(*wrong))
    assert "out of date" in desk.show(desk.send(*right)).text
    assert "Result corrected" in desk.tap("5-3").text


def test_two_late_pairs_from_the_same_page_are_both_entered(desk):
    league_of(desk, 3).tap("Entries")
    typed = ["4. Gil y Hugo", "[4/3, 20:15] Iria: Iria y Juan"]
    for request in [desk.request_for("Add to the entries", name=name) for name in typed]:
        desk.show(desk.send(*request))
    assert desk.offers("Draw the meetings of Gil and Hugo; Iria and Juan")


def test_those_who_were_away_stay_unticked_and_a_newcomer_is_ticked(desk):
    desk.begin("Ana\nBea\nEva\nLuis\nPepe").tap("Draw: Match day 1")
    page = desk.send(desk.address).text
    keys = [part.partition('"')[0] for part in page.split('name="present" value="')[1:]]
    assert "too few to draw: 3" in desk.fill("Draw the tables", present=keys[:3]).text
    desk.fill("Draw the tables", present=keys[1:]).tap("Entries", "Add to the entries", name="Nico")
    assert "from the last draw: Ana." in desk.tap("Draw again").text
    page = desk.send(desk.address).text
    assert (page.count('" checked>'), f'{keys[0]}" checked' in page) == (5, False)
    assert desk.home().tap("Entries").text.count("The other three at their table") == 4
    assert "third place" not in desk.home().tap("Format and rules").text


def test_the_desk_leads_to_the_links_for_the_tables(desk):
    assert league_of(desk, 3).offers("Links for phones")


def test_a_download_is_named_in_the_language_of_the_page(desk):
    league_of(desk, 3, name="Reyes").tap("Share or print")
    answer = desk.send(desk.control("Download the results CSV").address + "?lang=es")
    assert "reyes-resultados.csv" in answer.headers["Content-Disposition"]
