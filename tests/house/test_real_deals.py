import re

import pytest

from tests.house.games import A_HAND, BEGINNER, SINGER, last_match, play, without_help
from tests.support import DEAL, HANDS, TABLE, TRICKS, run, run_json, words

THROWN_AWAY = HANDS / "cuatrola-thrown-away.yaml"


def replay(file, *lines, source=THROWN_AWAY, player="Ana", more=()):
    return play(file, *lines, options=(*BEGINNER, "--from", source, "--player", player, *more))


@pytest.fixture
def source(tmp_path):
    return tmp_path / "real.yaml"


def test_the_same_bid_is_played_again_and_shown_beside_the_real_hand(file):
    before = THROWN_AWAY.read_bytes()
    # Two rounds of trumps draw them all, and the rest are winners.
    shown = words(replay(file, "cuatrola", "AC", "3C", "AO", "3O", "AB").stdout)
    opening, _, ending = shown.partition("> AB")
    assert "At the table: Bids: Ana Cuatrola, Brais Pass" in opening
    assert "Diego SC. Diego wins" not in opening
    assert re.search("At the table .* Ana fails .* Against the house .* Ana makes the Cua", ending)
    assert (run("check", file).exit_code, THROWN_AWAY.read_bytes()) == (0, before)
    assert "a match against the house" in run("batch", file).stdout


def test_it_resumes_with_or_without_the_source_and_can_take_another_bid(file):
    replay(file)
    dealt = file.read_bytes()
    assert "Your call?" in play(file, "cuatrola").stdout
    assert "Your call?" not in replay(file, "AC").stdout
    play(file, "undo", "undo")
    assert without_help(file) == dealt
    assert "taken_back: [bid, 1]" in file.read_text("utf-8")
    shown = words(play(file, "solo", *A_HAND).stdout)
    assert re.search("Ana fails the Cuatrola.* Against the house .* the Solo", shown)
    assert "Ana Cuatrola" in words(play(file, "new").stdout.partition("> new")[2])
    assert last_match(file)["hands"][0]["status"] == "unfinished"


def test_the_others_call_as_they_did_and_the_player_comes_first(file):
    shown = words(replay(file, "paso", player="diego").stdout)
    assert "Bids: Ana Cuatrola, Brais Pass, Carme Pass, Diego Pass." in shown
    assert last_match(file)["players"] == ["Diego", "Ana", "Brais", "Carme"]


def test_whoever_sits_out_watches_every_trick_and_sees_no_card_unplayed_until_the_end(file):
    shown = words(replay(file, "paso", player="Carme").stdout)
    assert "you sit out and watch" in shown
    watched = shown.partition("You put down SO RC RE SE SB.")[2].partition("The four hands")[0]
    tricks = re.search(r"tricks: \[(.*)\]", file.read_text("utf-8"))[1].replace(",", "").split()
    assert re.findall(r"\b[A3RCS][OCEB]\b", watched) == tricks


def test_a_bid_that_the_player_has_topped_comes_back_with_undo(file, source):
    source.write_text(TABLE + DEAL + "bids: [paso, paso, solo, paso]\n")
    shown = words(replay(file, "cuatrola", "undo", "paso", source=source, player="Oeste").stdout)
    assert re.findall(r"Oeste (\w+), Sur Pass, Este (\w+)", shown)[1:] == [
        ("Cuatrola", "Pass"),
        ("Pass", "Solo"),
    ]


def test_a_hand_of_a_match_keeps_its_marker_and_rules(file, source):
    match = "players: [Norte, Oeste, Sur, Este]\nrules: {fixed_hands: 11}\ndealer: Este\nhands:\n"
    source.write_text(f"{SINGER}---\n{match}- winner: Norte\n- trump: RB\n  {TRICKS}")
    more = ("--match", 2, "--hand", 2)
    assert (
        "you 0, they 1, 10 hands left"
        in replay(file, source=source, player="Este", more=more).stdout
    )


def test_under_other_rules_each_player_keeps_their_call(file, source):
    source.write_text(f"{TABLE}{DEAL}rules: {{quintola: true}}\nstart: [4, 0]\nbid: Sur quintola\n")
    more = ("--rule", "mano=before_dealer", "--rule", "quintola=false", "--rule", "target=3")
    shown = words(replay(file, "paso", source=source, player="Este", more=more).stdout)
    assert "Bids: Este Pass, Norte Pass, Oeste Pass, Sur Cuatrola." in shown
    assert "Marker: you 0, they 0, to 3." in shown


def test_the_cards_of_whoever_sat_out_are_the_rest(file, source):
    source.write_text(re.sub(r"  Carme: .*\n", "", THROWN_AWAY.read_text("utf-8")))
    replay(file, source=source)
    assert "Carme: SO RC RE SE SB" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "more", "said"),
    [
        (TABLE + "tricks: [3E RE 3B CE]\n", (), "not all the cards"),
        (TABLE + "winner: Sur\n", (), "no cards"),
        ((HANDS / "endgame.yaml").read_text("utf-8").replace("Ana", "Sur"), (), "part-way"),
        (TABLE + DEAL, ("--hand", 2), "no hand 2"),
        (TABLE + DEAL, ("--match", 2), "leave out --match"),
        (f"{TABLE}{DEAL}---\n{TABLE}{DEAL}", (), "choose one with --match"),
        (SINGER.partition("  - ")[0] + "  - winner: Sur\n  - winner: Sur\n", (), "with --hand"),
        (TABLE + DEAL, ("--players", "A,B,C,D"), "cannot be used together"),
        (TABLE + DEAL, ("--player", "Eva"), "Eva"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "",
)
def test_a_deal_that_cannot_be_replayed_is_refused_and_nothing_is_written(
    file, source, text, more, said
):
    source.write_text(text, "utf-8")
    result = replay(file, source=source, player="Sur", more=more)
    assert (result.exit_code, file.exists()) == (2, False)
    assert said in result.stderr


def test_the_source_is_never_the_file_and_a_match_in_play_is_not_left(file):
    file.write_text(SINGER)
    other_name = file.parent / ".." / file.parent.name / file.name
    assert "never changed" in replay(file, source=other_name, player="Sur").stderr
    assert "is not over" in replay(file).stderr
    assert "add --from" in play(file, options=("--hand", 1)).stderr
    assert "add --player" in play(file, options=("--from", THROWN_AWAY)).stderr
    assert file.read_text() == SINGER


def test_a_resumed_replay_keeps_a_real_bid_that_the_user_had_topped(tmp_path):
    real, file = tmp_path / "real.yaml", tmp_path / "again.yaml"
    deal = (
        "{Ana: AO 3O AC 3C AB, Brais: RO CO CC CE RB, Carme: SO RC RE SE SB, Diego: SC AE 3E 3B CB}"
    )
    real.write_text(
        "players: [Ana, Brais, Carme, Diego]\ndealer: Diego\ntrump: SC\nbids: [paso, solo, paso,"
        f" paso]\ndeal: {deal}"
    )
    run("play", file, "--from", real, "--player", "Ana", input="cuatrola\n")
    run("play", file, input="undo\npass\n")
    assert run_json("check", file)[0]["hands"][0]["bidder"] == "Brais"


def test_a_deal_that_is_set_up_again_can_be_undone(file):
    replay(file, "cuatrola", "AO")
    before = file.read_bytes()
    play(file, "new")
    assert "Undone: the start of a new match." in play(file, "undo").stdout
    assert file.read_bytes() == before
