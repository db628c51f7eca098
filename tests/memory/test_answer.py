"""What `solve` says of a hand from memory."""

import io

import pytest

from cuatrola_cli import BadRecord, Card, load, solve_memory
from cuatrola_cli.analysis.face_up import from_memory
from cuatrola_cli.game.fitting.plays import COMPILED
from cuatrola_cli.session import recall
from tests.support import HANDS, ruling, run, run_json, words

pytestmark = pytest.mark.skipif(not COMPILED, reason="interpreted, these are answered on a sample")

TABLE = "players: [Ana, Luis, Carmen, Pepe]\ndealer: Pepe\ntrump: SC\n"
THROWN_AWAY = (HANDS / "from-memory.yaml").read_text("utf-8")
LAY_DOWN = TABLE + "bid: Ana solo\ndeal: {Ana: AC 3C RC CC AB}\n"


def said(record, *options):
    return words(run("solve", "-", *options, input=record).stdout)


def memory_of(record, *options):
    [answer] = run_json("solve", "-", *options, input=record)
    return answer["memory"]


def test_the_verdict_comes_first_with_the_leads_and_what_it_hangs_on():
    assert said(THROWN_AWAY).startswith(
        "Ana and Carmen against Luis and Pepe It depends: Ana's Cuatrola could be made in 89 of"
        " 100 deals that fit. Leading the as de copas or the tres de copas makes it in 89 of 100"
        " deals that fit. After the as de oros it could not be made. It fails only if Pepe held"
        " the rey de copas and the caballo de copas."
    )
    assert "An example This is just one of the deals that fit" in said(THROWN_AWAY)


def test_answering_the_question_as_it_says_settles_more():
    question = memory_of(THROWN_AWAY)["question"]
    assert question["message"] == "Did Pepe hold the rey de copas?"
    assert memory_of(THROWN_AWAY + "lacked: {Pepe: RC}")["verdict"] == "yes"
    with_both = THROWN_AWAY.replace("  Ana: AC", "  Pepe: RC CC\n  Ana: AC")
    assert memory_of(with_both)["verdict"] == "no"
    assert "No: against the best defence, Ana's Cuatrola fails in all 9,072" in said(with_both)


def test_a_question_that_nobody_could_answer_is_not_asked_again():
    match = ruling(THROWN_AWAY)
    first = recall.solve_memory(match.hands[0].record, match.rules).question
    second = recall.solve_memory(match.hands[0].record, match.rules, skip=[first]).question
    assert second not in (None, first)


def test_a_sample_is_never_stated_as_certain(monkeypatch):
    assert memory_of(LAY_DOWN)["verdict"] == "yes"
    monkeypatch.setattr(from_memory, "_MOST_LEADS", 30_000)
    memory = memory_of(LAY_DOWN)
    assert (memory["verdict"], memory["exact"], memory["fits"]) == ("depends", False, 252_252)
    assert memory["sample"]["made"] == memory["sample"]["size"]
    assert memory["message"].startswith("It is not certain")
    sampled = memory_of(TABLE + "bid: Ana solo\ndeal: {Ana: AC 3C AO 3O AB}")["message"]
    assert "random sample" in sampled
    assert not any(word in sampled for word in ("always", "only if", "could not be made"))


def test_a_defenders_lead_can_give_the_bid_away():
    record = TABLE + "bid: Pepe cuatrola\ndeal: {Pepe: AC 3C RC SC AE}\ntricks: [RO AO SC]"
    memory = memory_of(record)
    assert memory["made"] < memory["lead_played"]["made"] == memory["fits"]
    assert "After the lead of the rey de oros it is made in all" in memory["message"]


def test_a_plain_hand_counts_the_wins_of_the_first_pair():
    record = TABLE + "deal: {Ana: AC RC AO 3E SB, Luis: 3C 3O AE, Carmen: RO CO}"
    assert "It depends: with best play, Ana and Carmen win the hand in" in said(record)
    assert "leads" not in memory_of(record)


def test_another_bid_is_solved_on_the_same_deals():
    [answer] = run_json("solve", "-", "--bid", "Ana solo", input=THROWN_AWAY)
    assert (answer["contract"], answer["memory"]["fits"]) == ("solo", 81_900)


def test_a_renuncio_that_the_table_called_is_no_clash():
    record = THROWN_AWAY.replace("  Ana: AC", "  Pepe: RO\n  Ana: AC")
    [refused] = run_json("solve", "-", input=record)
    assert refused["error"]["kind"] == "facts_clash"
    assert memory_of(record + "renuncio: Pepe")["fits"] > 0


def test_the_only_deal_that_fits_is_solved_in_full():
    deal = "deal: {Ana: AC 3C AO 3O AB, Luis: CO SO AE 3B SB, Carmen: RO CC 3E CE SE}\n"
    [answer] = run_json("solve", "-", input=f"{TABLE}bid: Ana cuatrola\n{deal}tricks: [AO x xC]")
    assert (answer["value"], answer["memory"]["fits"], answer["memory"]["verdict"]) == (5, 1, "yes")


def test_a_match_solves_its_remembered_hands_and_skips_the_rest():
    hand = "{trump: SC, bid: Ana cuatrola, deal: {Ana: AC 3C AO 3O AB}, tricks: [AO x SC]}"
    record = f"players: [Ana, Luis, Carmen, Pepe]\ndealer: Pepe\nhands: [{hand}, winner: Ana]"
    first, second = run_json("solve", "-", input=record)
    assert (first["memory"]["made"], second["skipped"]) == (72_828, "no_cards")


def test_the_page_has_the_answer_and_the_example():
    page = run("solve", "-", "--html", "-", "--lang", "es", input=THROWN_AWAY).stdout
    assert page.index("Depende: Ana") < page.index("¿Tenía Pepe") < page.index("Un ejemplo")
    assert "no_tenía" not in page


def test_the_library_gives_the_same_answer():
    [match] = load(HANDS / "from-memory.yaml")
    answer = solve_memory(match)
    assert (answer.verdict, answer.fits, answer.made) == ("depends", 81_900, 72_828)
    assert answer.leads[Card("AO")] == 0
    assert answer.message == memory_of(THROWN_AWAY)["message"]
    with pytest.raises(BadRecord, match="trump"):
        solve_memory(*load(io.StringIO("winner: P1")))
