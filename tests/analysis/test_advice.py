from typing import get_args

import pytest

from cuatrola_cli import Rules, dumps
from cuatrola_cli.analysis.budgets import ADVICE, COMPILED, chosen_level
from cuatrola_cli.analysis.face_up.best_play import after_card, evaluate
from cuatrola_cli.analysis.hidden.layouts.inference import outlook_of
from cuatrola_cli.analysis.hidden.model.bid_model import MODELS
from cuatrola_cli.analysis.hidden.model.stakes import GAINS, chance_before, stakes_for
from cuatrola_cli.analysis.hidden.reasons.kinds import CallReasonKind, CardReasonKind
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate as weigh
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.views.advice.reason_wording import CALL_REASONS, CARD_REASONS
from tests.analysis.hands import before_cards, played_hands, redealt
from tests.support import HANDS, checked, run, run_json, words

PLAYERS = "players: [Ana, Luis, Carmen, Pepe]\ndealer: Pepe\ntrump: SO\n"
ACES = ("AO 3O AC AE AB", "--trump", "SO", "--seat", 1, "--samples", 10)


@pytest.fixture(autouse=True)
def few_play_outs(monkeypatch):
    """No test here needs a call's chance to the last point."""
    level = ADVICE._replace(contract=ADVICE.contract._replace(most=100))
    monkeypatch.setattr("cuatrola_cli.commands.odds.ADVICE", level)


def odds(*args):
    [found] = run_json("odds", *args)
    return found


def advised(record, samples=30):
    [found] = run_json("advise", "-", "--samples", samples, input=record)
    return found


def test_no_cuatrola_when_one_point_wins_the_match():
    level, ahead = odds(*ACES), odds(*ACES, "--marker", "4-3")
    match = ahead["hidden"]["match"]
    assert (level["best"], ahead["best"]) == ("cuatrola", "pass")
    assert match["cuatrola"] < match["solo"] < match["pass"]
    assert odds(*ACES, "--marker", "4-3", "--face-up")["best"] == "cuatrola"


def test_the_marker_is_given_as_the_reason():
    args = ("AO RO CO AC SB", "--trump", "CO", "--seat", 4, "--samples", 10, "--marker", "4-4")
    assert "Best bid: Pass. One marker point wins the match" in words(run("odds", *args).stdout)


def test_the_marker_has_the_players_pair_first_in_any_seat():
    found = odds("AO 3O AC AE AB", "--trump", "SO", "--seat", 2, "--samples", 10, "--marker", "4-0")
    assert found["hidden"]["match"]["pass"] > 0.99


def test_the_last_hand_of_a_match_that_is_being_lost_calls_for_a_gamble():
    args = (
        "AO 3O SC SE SB",
        "--trump",
        "SO",
        "--seat",
        1,
        "--samples",
        10,
        "--rule",
        "fixed_hands=11",
    )
    assert odds(*args)["best"] == "pass"
    assert odds(*args, "--marker", "5-7", "--played", 10)["best"] != "pass"


def test_only_calls_that_raise_are_weighed():
    args = ("AO CO AC 3C AE", "--trump", "SO", "--seat", 2, "--samples", 10, "--bids", "solo")
    typed = odds(*args)
    assert list(typed["hidden"]["chance"]) == ["pass", "cuatrola"]
    assert odds(*args, "--face-up")["best"] != "solo"
    record = PLAYERS + "bid: Ana solo\ndeal: {Luis: AO CO AC 3C AE}"
    [filed] = run_json("odds", "-", "--player", "Luis", "--samples", 10, input=record)
    assert filed["hidden"] == typed["hidden"]


def test_hidden_cards_cut_both_ways():
    # A bidder who must guess makes fewer Solos; defenders who must guess let Cuatrolas through.
    solo = odds("AB SB CO AE CE", "--trump", "RB", "--seat", 1, "--samples", 500)
    assert solo["hidden"]["chance"]["solo"] < solo["won"]["solo"] / 500 - 0.07
    cuatrola = odds("AO 3O RO AC AE", "--trump", "SO", "--seat", 3, "--samples", 500)
    assert cuatrola["hidden"]["chance"]["cuatrola"] > cuatrola["won"]["cuatrola"] / 500 + 0.07


def test_odds_for_a_record_with_tricks_point_to_advise():
    said = words(run("odds", HANDS / "solo.yaml", "--player", "Ana", "--samples", 10).stdout)
    assert "for the bidding" in said
    assert "cuatrola advise" in said


@pytest.mark.skipif(not COMPILED, reason="plays a thousand hands")
def test_other_house_rules_are_simulated_with_an_interval():
    args = ("AO 3O RC SE SB", "--trump", "SO", "--seat", 1, "--samples", 10)
    pooled = odds(*args, "--rule", "partner_sits_out=solo_only")["hidden"]
    low, high = pooled["interval"]["cuatrola"]
    assert pooled["played_out"]
    assert odds(*args)["hidden"]["chance"]["cuatrola"] < low < pooled["chance"]["cuatrola"] < high


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--marker", "5-3"), "already over"),
        (("--marker", "four"), "two numbers"),
        (("--bids", "paso,paso,paso"), "seat 3 speaks after 2"),
        (("--bids", "solo,solo"), "does not raise"),
        (("--bids", "quintola"), "variant"),
        (("--played", 3), "fixed_hands"),
        (("--marker", "9-0", "--played", 2, "--rule", "fixed_hands=11"), "after 2 hands"),
        (("--marker", "3-1", "--played", 2, "--rule", "fixed_hands=11"), "cannot be 3-1"),
        (("--marker", "1-0", "--rule", "fixed_hands=11"), "--played"),
        (
            (
                "--marker",
                "1-0",
                "--played",
                2,
                "--rule",
                "fixed_hands=11",
                "--rule",
                "tie=last_trick",
            ),
            "cannot be",
        ),
        (("--played", 3, "--rule", "fixed_hands=3"), "already over"),
    ],
)
def test_a_marker_or_calls_that_cannot_be_are_refused(options, said):
    result = run("odds", "AO 3O AC AE AB", "--trump", "SO", "--seat", 3, *options)
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(target=21),
        Rules(target=999_999),
        Rules(fixed_hands=11),
        Rules(fixed_hands=500),
    ],
)
def test_stakes_rise_with_the_gain_and_are_shared_by_the_pairs(rules):
    ours, theirs = (stakes_for(pair, 0, (2, 1), 3, rules) for pair in (0, 1))
    assert list(ours.chances) == sorted(ours.chances)
    assert [ours.match(g) + theirs.match(-g) for g in GAINS] == pytest.approx([1] * len(GAINS))
    assert 0.5 < chance_before(0, 0, (2, 1), 3, rules) < 0.75


def test_the_last_hand_decides_and_a_draw_is_half():
    stakes = stakes_for(0, 1, (3, 4), 10, Rules(fixed_hands=11))
    assert [stakes.match(gain) for gain in (-1, 0, 1, 2)] == [0, 0, 0.5, 1]


def test_the_models_are_small():
    assert 0 < sum(file.stat().st_size for file in MODELS.iterdir()) < 2_000_000


def test_the_exact_chances_equal_solving_each_layout_by_its_weight():
    for hand in played_hands(15, 8):
        for moment in before_cards(hand)[11:12]:
            view = moment.view(moment.turn)
            layouts, weights = outlook_of(view).beliefs.every_layout()
            for move, prospect in weigh(view, chosen_level(True, None)).moves.items():
                shares = {0: 0, 1: 0, None: 0}
                for layout, weight in zip(layouts, weights, strict=True):
                    dealt = moment.position()
                    dealt.held = [0 if s == dealt.sits_out else layout[s] for s in range(4)]
                    shares[evaluate(after_card(dealt, move.id)).outcome.winner] += weight / sum(
                        weights
                    )
                assert (prospect.chance, prospect.tied) == pytest.approx(
                    (shares[view.seat & 1], shares[None])
                )


def test_cards_that_a_player_cannot_see_never_change_their_advice():
    changed = 0
    for number, hand in enumerate(played_hands(16, 24)):
        for moment in before_cards(hand)[number % 14 :][:1]:
            [layout] = outlook_of(moment.view(moment.turn), listens=False).beliefs.sample(1)
            other = redealt(moment, layout)
            changed += other.dealt != moment.dealt
            for cantes in (True, False):
                records = [dumps(each) for each in (moment, other)]
                if not cantes and not moment.cantes:
                    records = [record.replace("cantes: []\n", "") for record in records]
                assert advised(records[0], 10) == advised(records[1], 10)
    assert changed > 15


def test_a_cante_worked_out_from_hidden_cards_tells_advise_nothing():
    own = PLAYERS + "tricks: [SC AC CC RC, SE 3E CE]\ndeal:\n  Ana: AO SC AE RE SB\n"
    others = "  Luis: AC SE RB CB 3O\n  Carmen: CC 3E RO 3C AB\n"
    assert checked(own + others)["cantes"] != []
    assert advised(own + others) == advised(own)


def test_advise_weighs_each_legal_card_and_says_what_is_known():
    record = PLAYERS + "deal: {Ana: AO RO AC 3E SB}\ntricks: [AC SC CC RC]\n"
    found = advised(record)
    assert (found["player"], list(found["chance"])) == ("Ana", ["AO", "RO", "3E", "SB"])
    assert found["level"][0] == found["best"]
    assert found["others"]["Pepe"]["holds"] == ["SO"]
    record = PLAYERS + "deal: {Ana: AO RO AC 3E SB}\ntricks: [AC SE CC RC]\n"
    assert "Luis: has no oros or copas" in run("advise", "-", "--samples", 10, input=record).stdout


def test_advise_says_which_cante_to_sing():
    record = PLAYERS + "deal: {Ana: AC RO CO RB CB}\ntricks: [AC SC CC RC]\n"
    assert [advised(record + more)["cante"] for more in ("", "cantes: []")] == ["oros", "oros"]
    assert advised(record + "cantes: [{trick: 1, player: Ana, suit: oros}]")["cante"] is None


def test_a_cante_with_no_trick_number_is_heard():
    record = PLAYERS + "deal: {Ana: AC AE SE SB CO}\ntricks: [AC SC CC RC, AE CE 3E RE]\n"
    numbered = advised(record + "cantes: [{trick: 1, player: Carmen, suit: bastos}]")
    assert numbered["others"]["Carmen"]["holds"] == ["RB", "CB"]
    assert advised(record + "cantes: [Carmen bastos]") == numbered


def test_advise_takes_an_endgame():
    found = advised((HANDS / "endgame.yaml").read_text("utf-8"))
    assert (found["player"], list(found["chance"])) == ("Ana", ["3O", "AC", "SB"])


@pytest.mark.parametrize(
    ("record", "said"),
    [
        (PLAYERS + "deal: {Luis: AO RO AC 3E SB}", "Ana is to play"),
        (PLAYERS + "winner: Ana", "no cards"),
        ((HANDS / "ordinary.yaml").read_text("utf-8"), "already settled"),
        (
            PLAYERS + "deal: {Ana: AO RO AC 3E SB}\ntricks: [AC SE CE RE]",
            "Renuncio|settled|cannot hold",
        ),
        (
            PLAYERS
            + "so_far: {tricks: [1, 1], points: [28, 21]}\nleader: Ana\nleft: {Ana: 3O AC SB}",
            "so_far",
        ),
    ],
)
def test_advise_refuses_what_it_cannot_answer(record, said):
    result = run("advise", "-", input=record)
    assert (result.exit_code, any(part in result.stderr for part in said.split("|"))) == (2, True)


def test_the_defence_that_the_bid_calls_for_is_advised_with_its_reason():
    said = words(run("advise", HANDS / "what-now.yaml", "--samples", 200).stdout)
    assert "make Brais spend a trump" in said
    assert "Brais: probably holds AO" in said


def test_the_answer_does_not_depend_on_the_number_of_workers():
    [hand] = played_hands(17, 1)
    moment = before_cards(hand)[4 if COMPILED else 12]
    view, level = moment.view(moment.turn), chosen_level(False, 2000 if COMPILED else 150)
    with Workers(2) as workers:
        assert weigh(view, level, workers) == weigh(view, level)


def test_every_reason_has_a_sentence():
    assert set(CARD_REASONS) == set(get_args(CardReasonKind))
    assert {*CALL_REASONS, "cards_held"} == set(get_args(CallReasonKind))


def test_calls_that_are_both_certain_are_not_described_as_risks():
    args = ("AO 3O RO CO SO", "--trump", "SO", "--seat", 4, "--bids", "solo", "--marker", "4-4")
    said = words(run("odds", *args, "--samples", 10).stdout)
    assert "it hardly matters" in said
    assert not any(part in said for part in ("more to lose", "would need"))


def test_face_up_odds_list_only_legal_calls_and_name_one_struck_out():
    record = PLAYERS + "bids: [solo, paso, solo, paso]\ndeal: {Pepe: AO SO AC AE SB}"
    said = run("odds", "-", "--player", "Pepe", "--face-up", "--samples", 10, input=record).stdout
    assert "Solo, Pass, Solo (struck out)." in said
    assert [f"\n  {call} " in said for call in ("Pass", "Solo", "Cuatrola")] == [True, False, True]
