"""One link serves all evening, and anything can be put right."""

import pytest

from tests.support import HANDS, run, run_json
from tests.web.handset import Handset
from tests.web.phones import KEEPER, KEYS, PLAYERS, VIEWER

FIRST, SECOND = "+1 Ana and Carmen", "+1 Luis and Pepe"


def scored(folder):
    files = sorted(folder.glob("*.yaml"))
    return sorted(match["marker"] for file in files for match in run_json("score", file))


@pytest.mark.parametrize("keeps_cookies", [True, False])
def test_a_phone_that_started_a_match_can_still_keep_it_and_start_another(laptop, keeps_cookies):
    phone = Handset(laptop, keeps_cookies=keeps_cookies).start()
    phone.tap("Matches", "Ana and Carmen", FIRST)
    assert phone.marker == (1, 0)
    assert phone.start(player0="Eva").tap("+1 Eva and Carmen").marker == (1, 0)
    assert phone.tap("Matches", "Ana and Carmen").offers(FIRST) == keeps_cookies


def test_another_phone_takes_a_match_up_with_one_tap_and_the_first_is_told(laptop):
    first = Handset(laptop).start()
    second = Handset(laptop).tap("Ana and Carmen")
    assert not second.offers(FIRST)
    assert "took up this match" not in first.reload().text
    assert second.tap("Keep the score on this phone", SECOND).marker == (0, 1)
    laptop.restart()
    assert "took up this match" in first.reload().text


def test_a_finished_match_cannot_be_taken_up(laptop):
    first = Handset(laptop).start(length="1")
    late = Handset(laptop).tap("Ana and Carmen")
    first.tap(FIRST)
    late.tap("Keep the score on this phone")
    assert not late.offers("Undo")
    assert "only from a phone that kept it" in late.text
    assert Handset(laptop, KEEPER + "/").tap("Ana and Carmen", "Undo").marker == (0, 0)


def test_the_links_of_release_0_3_still_work(laptop):
    (laptop.folder / "a.yaml").write_text("players: [Ana, Luis, Carmen, Pepe]\nrules: {target: 1}")
    assert KEYS.key("players") == "players-ba62d7b96bb610cc7824e15739c0fa9f"
    phone = Handset(
        laptop, "/ecb383cd3086d83e-4e848d56a6e11445e7226bf33d32767c/match/ecb383cd3086d83e"
    )
    assert phone.tap(FIRST, "Rematch", SECOND).marker == (0, 1)
    assert not phone.tap("Matches").offers("New match")


def test_we_against_they_is_one_tap_from_the_home_screen(laptop):
    phone = Handset(laptop, PLAYERS + "/?lang=es").tap("Nosotros contra Ellos", "+1 Nosotros")
    assert "Nosotros nos anotamos 1" in phone.text
    phone.tap("Cuatrola", "Nosotros: sale")
    assert "Nosotros ganamos la partida, 5 a 0" in phone.text


def test_every_match_is_listed_and_can_be_corrected_behind_its_rematch(laptop):
    phone = Handset(laptop).start(length="1").tap(FIRST, "Rematch", "Matches")
    wall = Handset(laptop, VIEWER + "/standings")
    assert "1 Ana and Carmen" in wall.text
    phone.tap("1-0", "Ana and Carmen score 1", SECOND)
    assert "1 Luis and Pepe" in wall.reload().text
    assert scored(laptop.folder) == [[0, 0], [0, 1]]


def test_an_earlier_match_of_a_file_is_listed_mended_and_discarded(laptop):
    file = laptop.folder / "a.yaml"
    options = "--players", "Ana,Luis,Carmen,Pepe", "--rule", "target=1"
    run("table", file, *options, input="ana\nnew\n")
    laptop.scan()
    phone = Handset(laptop, KEEPER + "/")
    assert "1 Ana and Carmen" in phone.tap("Standings").text
    phone.tap("Matches", "1-0", "Ana and Carmen score 1", SECOND)
    assert [match["marker"] for match in run_json("score", file)] == [[0, 1], [0, 0]]
    assert "1 Luis and Pepe" in phone.tap("Matches", "Standings").text
    assert "nothing to undo" in phone.tap("Matches", "0-0", "Undo").text
    phone.tap("Matches", "0-1", "More", "Discard this match", "Yes")
    assert scored(laptop.folder) == [[0, 0]]
    assert phone.tap("Bring it back").marker == (0, 1)


def test_two_matches_with_the_same_score_both_count(laptop):
    phone = Handset(laptop).start()
    phone.tap("Only the final score", "Record it", first="5", second="3")
    phone.tap("Rematch", "Only the final score", "Record it", first="5", second="3")
    assert "after 2 matches" in phone.tap("Matches", "Standings").text


def test_a_discarded_match_is_not_counted_and_can_be_brought_back(laptop):
    phone = Handset(laptop).start().tap(FIRST)
    other = Handset(laptop).take_up()
    phone.tap("More", "Discard this match", "Yes")
    assert scored(laptop.folder) == []
    assert "has been discarded" in other.tap(SECOND).text
    assert not Handset(laptop).tap("Discarded matches").offers("Bring it back")
    assert phone.tap("Bring it back").marker == (1, 0)
    assert phone.tap("Undo").marker == (0, 0)


def test_the_length_and_rules_change_unless_a_hand_needs_the_old_ones(laptop):
    phone = Handset(laptop).start(quintola="true", length="9")
    phone.tap("Quintola", "Ana makes", "More", "Names, length")
    assert "not possible under those rules" in phone.tap("Save the length", quintola="false").text
    phone.tap("Save the length", quintola="true", length="5")
    assert "Ana and Carmen win the match" in phone.text


@pytest.mark.parametrize(
    ("names", "marker"),
    [
        ("Anna Luis Carmen Pepe", (3, 1)),
        ("Ana Pepe Carmen Luis", (3, 1)),
        ("Luis Carmen Pepe Anna", (1, 3)),
        ("Ana Carmen Luis Pepe", (3, 1)),
    ],
)
def test_each_pair_keeps_its_points_when_the_seats_are_corrected(laptop, names, marker):
    phone = Handset(laptop).start().tap("Solo", "Carmen makes", SECOND)
    phone.tap("More", "Change the player", seat="1", name="Eva")
    phone.tap("Count", "Record it", first="72", second="58")
    typed = {f"player{seat}": name for seat, name in enumerate(names.split())}
    phone.tap("More", "Names, length", "Save the names", **typed)
    assert (phone.status, phone.marker) == (200, marker)
    assert f"{names.split()[0]} and {names.split()[2]}" in phone.text
    assert phone.tap("Undo").marker == (3, 1)


def test_a_renuncio_stays_with_its_player_when_the_seats_are_corrected(laptop):
    phone = Handset(laptop).start().tap("Renuncio", "Ana")
    assert phone.marker == (0, 1)
    seats = {"player0": "Luis", "player1": "Carmen", "player2": "Pepe", "player3": "Ana"}
    assert phone.tap("More", "Names, length", "Save the names", **seats).marker == (1, 0)


def test_a_forgotten_hand_goes_to_those_who_played_before_a_swap(laptop):
    phone = Handset(laptop).start().tap("More", "Change the player", seat="2", name="Eva")
    phone.tap("+1 Luis and Pepe", "1 Luis and Pepe score 1", "Put a forgotten hand before it")
    assert phone.tap("Solo", "Carmen makes").marker == (2, 1)
    [file] = laptop.folder.glob("*.yaml")
    assert "Carmen solo" in file.read_text("utf-8")


def test_a_hand_with_cards_keeps_its_turn_order(laptop):
    (laptop.folder / "a.yaml").write_text((HANDS / "match.yaml").read_text("utf-8"), "utf-8")
    laptop.scan()
    phone = Handset(laptop, KEEPER + "/").tap("Brais", "More", "Names, length")
    marker = scored(laptop.folder)
    assert "not the order" in phone.tap("Save the names", player1="Diego", player3="Brais").text
    assert "Xan" in phone.tap("Save the names", player1="Xan", player3="Diego").text
    assert scored(laptop.folder) == marker


def test_a_final_score_replaces_the_hands_and_must_be_possible(laptop):
    phone = Handset(laptop).start().tap(FIRST, "More", "Only the final score")
    assert "cannot end 3-2" in phone.tap("Record it", first="3", second="2").text
    phone.tap("Record it", first="2", second="5")
    assert "Luis and Pepe win the match, 5 to 2" in phone.text
    assert phone.tap("Correct the final score", "Record it", first="5", second="2").marker == (5, 2)
    assert phone.tap("Undo", "Undo").marker == (1, 0)


@pytest.mark.parametrize("before", [[], [SECOND]])
def test_after_a_swap_every_screen_names_the_same_winners(laptop, before):
    phone = Handset(laptop).start(length="2")
    phone.tap(*before, "More", "Change the player", seat="2", name="Eva")
    phone.tap("Solo", "Eva makes")
    winners = "Ana and Carmen win the match"
    assert winners in phone.text
    assert "Eva plays for Carmen" in phone.text
    assert winners in phone.tap("Share").text
    assert winners in phone.tap("Back", "The page of this match").text
    assert "1 Ana and Carmen" in phone.tap("Standings").text


def test_undo_takes_back_a_correction_after_a_restart(laptop):
    phone = Handset(laptop).start().tap(FIRST, SECOND, SECOND, SECOND)
    assert phone.tap("1 Ana and Carmen score 1", SECOND).marker == (0, 4)
    laptop.restart()
    assert phone.tap("Undo").marker == (1, 3)
    laptop.restart()
    assert phone.tap("Redo").marker == (0, 4)


@pytest.mark.parametrize("name", ["Nadie", "Empate", "none"])
def test_a_player_called_nobody_can_be_scored(laptop, name):
    phone = Handset(laptop).start(player0=name).tap(f"+1 {name}", "Tie", "Solo", f"{name} makes")
    assert scored(laptop.folder) == [[3, 0]]
    assert phone.marker == (3, 0)


def test_could_it_have_been_made_is_at_home_and_beside_each_bid_of_a_finished_match(laptop):
    Handset(laptop).start().tap(FIRST, "Cuatrola", "Luis fails")
    phone = Handset(laptop, VIEWER + "/")
    assert phone.offers("Could it have been made?")
    phone.tap("Ana and Carmen")
    [beside] = [control for control in phone.shown.controls if "been made" in control.words]
    assert "number=2" in beside.address
    assert "Luis" in phone.open(beside.address).text


def test_a_match_is_shared_as_text_and_as_a_record(laptop, tmp_path):
    Handset(laptop).start(length="2").tap(FIRST, SECOND, FIRST)
    phone = Handset(laptop, VIEWER + "/").tap("Ana and Carmen", "Share")
    assert "Ana and Carmen win the match, 2 to 1. Hand by hand: 1-0, 1-1, 2-1" in phone.text
    download = phone.send(*phone.request_for("Download"))
    assert download.headers["Content-Disposition"].startswith("attachment")
    (tmp_path / "shared.yaml").write_bytes(download.data)
    [match] = run_json("score", tmp_path / "shared.yaml")
    assert (match["marker"], match["winner"]) == ([2, 1], 0)


def test_a_shared_record_takes_the_rules_of_its_competition_along(laptop):
    record = "players: [Ana, Luis, Carmen, Pepe]\nhands: [{winner: Ana}]"
    (laptop.folder / "a.yaml").write_text("competition: {rules: {target: 1}}\n---\n" + record)
    laptop.scan()
    phone = Handset(laptop, VIEWER + "/").tap("Ana and Carmen", "Share")
    download = phone.send(*phone.request_for("Download"))
    [match] = run_json("score", "-", input=download.data)
    assert match["winner"] == 0
