from concurrent.futures import ProcessPoolExecutor

import pytest

from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.face_up.best_play import side_of
from cuatrola_cli.analysis.hidden.model.stakes import chance_before
from cuatrola_cli.analysis.review.face_up import solve_hand
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.transcript import Transcript
from tests.analysis.hands import played_hands
from tests.analysis.naive import choices, minimax
from tests.support import HANDS, PLAYERS, TABLE, TRICKS, run, run_json, words
from tests.views.pages import read_page, write_page

needs_compiler = pytest.mark.skipif(not COMPILED, reason="plays thousands of hands")
NAMES = "players: [Ana, Luis, Carmen, Pepe]\n"
ALL_TRICKS = (
    "dealer: Pepe, trump: SO, tricks: [AO RO CO SO, 3O SC SE SB, AC CC RC 3C, AE CE RE 3E, AB CB"
    " RB 3B]"
)


def reviewed(record, samples=10):
    return run_json("review", "-", "--samples", samples, input=record)[-1]


def test_each_value_equals_the_naive_minimax_of_that_position():
    for hand in played_hands(10, 12):
        for choice in solve_hand(Transcript.of(hand)).cards:
            if choice.after >= len(choice.position.order):
                side = side_of(choice.position)
                best, expected = max if choice.seat & 1 == side else min, {}
                for card, later in choices(choice.position):
                    value = minimax(later, side)
                    expected[card] = best(value, expected.get(card, value))
                assert {card: value.value for card, value in choice.values.items()} == {
                    card: value for card, (_marker, value) in expected.items()
                }


@needs_compiler
def test_a_lead_that_threw_the_cuatrola_away_is_a_mistake():
    [review] = run_json("review", HANDS / "cuatrola-thrown-away.yaml", "--samples", 200)
    assert review["turning_point"] == {"after": 0, "player": "Ana", "card": "AO"}
    assert (review["plays"][0]["label"], review["bids"][0]["label"]) == ("mistake", "fine")


@needs_compiler
def test_a_sound_bid_that_loses_is_bad_luck():
    # Drawing trumps wins unless one defender has three, as Este does.
    record = PLAYERS + "dealer: Este\ntrump: SO\nbid: Norte cuatrola\n"
    record += "deal: {Norte: AO 3O AC AE 3E, Oeste: 3C RC RE AB 3B, Este: RO CO SO CC CE}\n"
    [review] = run_json("review", "-", "--samples", 200, input=record + "tricks: [AO 3B SO]")
    assert (review["winner"], review["bids"][0]["label"]) == (1, "bad_luck")
    assert review["plays"][0]["label"] == "fine"


def test_a_missed_cante_that_loses_the_hand_is_named():
    record = (HANDS / "ordinary.yaml").read_text("utf-8").partition("cantes:")[0] + "cantes: []"
    said = words(run("review", "-", "--samples", 10, input=record).stdout)
    assert "when Ana and Carme missed their best cante" in said


def test_a_match_has_each_players_summary():
    record = (
        TABLE.replace("trump: RB\n", "")
        + "hands:\n- winner: Sur\n- dealer: Norte\n  trump: RB\n  "
        + TRICKS
    )
    said = words(run("review", "-", "--samples", 10, input=record).stdout)
    assert "Own choices Luck Norte" in said.partition("== The players ==")[2]
    assert [
        line.get("skipped") for line in run_json("review", "-", "--samples", 10, input=record)
    ] == ["no_cards", None]


def test_turning_a_certain_tie_into_a_loss_is_a_mistake():
    record = PLAYERS + "dealer: Este\ntrump: RB\ncantes: [{trick: 3, suit: espadas}]\n"
    record += "tricks: [CO CB 3O SO, 3E AE RB RO, AO SC 3B AB, RE RC CC SE, CE 3C AC SB]\n"
    [review] = run_json("review", "-", "--samples", 50, input=record)
    [play] = [play for play in review["plays"] if play["card"] == "CC"]
    tied = {"AC": play["fair"]["layouts"], "CC": 0}
    assert (play["label"], play["fair"]["tied"]) == ("mistake", tied)


@needs_compiler
def test_a_pass_is_judged_under_the_marker_of_the_moment():
    labels = [
        [
            bid["label"]
            for bid in reviewed(f"{NAMES}start: {start}\nhands: [{{{ALL_TRICKS}}}]", 100)["bids"]
        ]
        for start in ("0-0", "4-3")
    ]
    assert labels == [["mistake", "fine", "fine", "fine"], ["fine"] * 4]


@needs_compiler
def test_overcalls_are_judged_and_a_defence_by_what_the_bid_showed():
    record = NAMES + "dealer: Pepe\ntrump: SO\nbids: [solo, cuatrola, paso, paso]\n"
    record += "deal: {Ana: RO CO AB 3B RE, Luis: AO 3O AC 3C AE, Carmen: SC CC SE CE SB}\n"
    review = reviewed(record + "tricks: [RE AE SE, AO SB CO, 3O CE RO, AC SC 3B, 3C CC AB]", 300)
    assert [bid["contract"] for bid in review["bids"]] == ["solo", "cuatrola", "none", "none"]
    assert list(review["bids"][1]["odds"]["hidden"]["chance"]) == ["pass", "cuatrola"]
    lead = review["plays"][0]
    assert (lead["label"], lead["reasons"]) == ("mistake", ["forces_ruff", "bid_showed"])
    assert "Luis very likely holds AO." in lead["message"]


@needs_compiler
def test_a_pass_that_the_record_only_implies_is_not_held_against_anyone():
    record = NAMES + "dealer: Pepe\ntrump: SO\n"
    record += "deal: {Ana: AO RO CO AB SB, Luis: 3O AC 3C AE 3E, Carmen: SC CC SE CE RB}\n"
    implied = reviewed(record + "bid: Luis cuatrola", 100)
    written = reviewed(record + "bids: [paso, cuatrola, paso, paso]", 100)
    assert (implied["bids"][0]["label"], implied["totals"]["Ana"]["cost"]) == ("unclear", 0)
    assert written["bids"][0]["label"] == "dubious"


@needs_compiler
def test_breaking_up_a_cante_is_the_reason_given():
    record = NAMES + "dealer: Pepe\ntrump: AO\ncantes: []\ntricks: [RO 3O SB AO]\n"
    record += "deal: {Ana: RO CO AC RE RB, Luis: 3O SO AE 3E AB, Carmen: RC CC CE CB SB}\n"
    assert "the 40 in oros" in reviewed(record, 200)["plays"][0]["message"]


def test_missed_cantes_and_renuncios_are_counted_for_their_player():
    silent = (HANDS / "ordinary.yaml").read_text("utf-8").partition("cantes:")[0] + "cantes: []"
    totals = reviewed(silent)["totals"]
    assert [account["missed_cantes"] for account in totals.values()] == [0, 0, 2, 0]
    totals = reviewed((HANDS / "disputed-renuncio.yaml").read_text("utf-8"))["totals"]
    assert [account["renuncios"] for account in totals.values()] == [0, 0, 1, 0]
    assert totals["Carme"]["cost"] > 0.05


def test_cost_and_luck_add_up_to_how_the_match_went():
    record = f"{NAMES}rules: {{target: 2}}\nhands: [{{{ALL_TRICKS}}}, {{{ALL_TRICKS}}}]"
    totals = [line["totals"] for line in run_json("review", "-", "--samples", 10, input=record)]
    first = totals[0]
    cost = sum(first[n]["cost"] for n in ("Ana", "Carmen")) - sum(
        first[n]["cost"] for n in ("Luis", "Pepe")
    )
    rules = Rules(target=2)
    moved = chance_before(0, 1, (1, 0), 1, rules) - chance_before(0, 0, (0, 0), 0, rules)
    assert first["Ana"]["luck"] - cost == pytest.approx(moved, abs=1e-4)
    assert first["Ana"]["luck"] == first["Carmen"]["luck"] == -first["Luis"]["luck"]


def test_a_matchs_review_starts_one_pool(monkeypatch):
    pools = []
    monkeypatch.setattr("cuatrola_cli.commands.review.core_count", lambda: 2)
    start = ProcessPoolExecutor.__init__
    monkeypatch.setattr(
        ProcessPoolExecutor, "__init__", lambda *args, **more: pools.append(start(*args, **more))
    )
    reviewed(f"{NAMES}hands: [{{{ALL_TRICKS}}}, {{{ALL_TRICKS}}}]")
    assert len(pools) == 1


@needs_compiler
def test_a_card_that_wins_its_trick_is_not_said_to_give_points_away():
    record = NAMES + "dealer: Pepe\ntrump: AO\nbids: [paso, paso, paso, solo]\ncantes: []\n"
    record += "deal: {Ana: 3C SC 3E RE RB, Luis: 3O RC AE AB SB, Carmen: SO AC CE 3B CB}\n"
    review = reviewed(record + "tricks: [3C AC CC, 3B CO RB, RO SC SO, AO RE CE, SE 3E CB]", 100)
    [play] = [play for play in review["plays"] if play["card"] == "AO"]
    assert play["advised"] == "SE"
    assert play["reasons"]
    assert "saves_points" not in play["reasons"]


def blame_for(deal, play):
    record = f"{NAMES}dealer: Pepe\ntrump: SC\ndeal: {{Ana: AO 3O AC 3C AB, {deal}}}\n{play}"
    return words(run("review", "-", "--samples", 100, "--player", "Ana", input=record).stdout)


@needs_compiler
def test_a_better_card_that_loses_too_is_said_to():
    thrown_away = "bid: Ana cuatrola\ntricks: [AO RO SC]"
    three_trumps = blame_for("Luis: RO CO SO CE RB, Pepe: SC CC RC 3B CB", thrown_away)
    assert "Ana played AO; AC was better." in three_trumps
    assert "As the cards lay, with best play by all, AC loses the hand too." in three_trumps
    one_trump = blame_for("Luis: RO CO CC CE RB, Pepe: SC AE 3E 3B CB", thrown_away)
    assert "Ana played AO; AC was better." in one_trump
    assert "As the cards lay" not in one_trump


@needs_compiler
def test_a_poor_call_that_happened_to_do_better_is_said_to():
    said = blame_for("Luis: RO CO SO CE RB, Pepe: SC CC RC 3B CB", "bids: [paso, paso, paso, paso]")
    assert "Ana called Pass; Cuatrola was better." in said
    assert "As the cards lay, with best play by all, Pass happened to do better." in said


def test_a_page_plays_the_missed_cante_through(tmp_path):
    silent = (HANDS / "ordinary.yaml").read_text("utf-8").partition("cantes:")[0] + "cantes: []"
    page = read_page(write_page(tmp_path, "review", "-", "--samples", 10, input=silent))
    moment = next(aside for aside in page.find("aside") if "-cante-" in aside.attributes["id"])
    played, better = moment.find("line")
    assert played.find("cante") == []
    assert better.find("cante")[0].text == "After trick 1, Carme sings 20 in bastos."
