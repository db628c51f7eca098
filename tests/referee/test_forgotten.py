"""Forgotten cards: nothing is said that some way to fill them in would make false."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import permutations

import pytest

from cuatrola_cli.game.cards import CODE, FORGOTTEN
from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.model import TrickRecord
from cuatrola_cli.records.writer import write_record
from cuatrola_cli.referee.hand_referee import rule_on_hand
from cuatrola_cli.referee.transcripts import remembered_transcript
from tests.referee.gaps import assert_says_only_the_truth, true_hand, with_gaps
from tests.support import (
    DEAL,
    PLAYERS,
    TABLE,
    TRICKS,
    checked,
    errors,
    faults,
    mask,
    random_rules,
    ruling,
    run,
    words,
)
from tests.views.pages import as_text


def forgetting(record, rng, count):
    played = [card for trick in record.tricks for card in trick.cards]
    lost = rng.sample(played, min(count, len(played)))
    tricks = [
        TrickRecord(tuple(FORGOTTEN if c in lost else c for c in t.cards)) for t in record.tricks
    ]
    return replace(record, tricks=tricks)


def every_ruling(record, rules):
    written = {card for trick in record.tricks for card in trick.cards}
    for cards in map(iter, permutations(set(range(20)) - written, record.forgotten)):
        tricks = [
            TrickRecord(tuple(next(cards) if c == FORGOTTEN else c for c in t.cards))
            for t in record.tricks
        ]
        with suppress(RecordError):
            yield rule_on_hand(replace(record, tricks=tricks, order="played"), rules)


def test_a_true_hand_has_no_fault_whichever_cards_are_forgotten():
    rng = random.Random(7)
    for _ in range(300):
        whole = true_hand(rng, random_rules(rng))
        record = with_gaps(whole, rng) if rng.random() < 0.7 else whole.record
        record = forgetting(
            record, rng, rng.randint(1, 6 if record is whole.record and not whole.bid else 3)
        )
        try:
            assert_says_only_the_truth(rule_on_hand(record, whole.rules), whole)
        except RecordError as error:
            [asked] = error.problems
            assert asked.kind.name in ("last_decides", "cante_needs_player"), record


def test_the_ruling_is_what_every_reading_agrees_on():
    rng, seen = random.Random(8), set()
    for _ in range(150):
        whole = true_hand(rng, random_rules(rng))
        tricks = [list(trick.cards) for trick in whole.record.tricks]
        if rng.random() < 0.6:
            rng.shuffle(rng.choice(tricks))
        record = replace(
            whole.record,
            deal={},
            shown=None,
            cantes=None,
            tricks=[TrickRecord(tuple(t)) for t in tricks],
        )
        record = forgetting(record, rng, rng.randint(1, 3 if whole.bid else 4))
        found, readings = rule_on_hand(record, whole.rules), list(every_ruling(record, whole.rules))
        guilty = set.intersection(*({fault.seat for fault in r.faults} for r in readings))
        assert {fault.seat for fault in found.faults} == guilty
        if legal := [reading for reading in readings if not reading.faults]:
            outcomes, counts = {r.outcome for r in legal}, {r.points for r in legal}
            assert (found.outcome if found.scored else None) == (
                min(outcomes) if len(outcomes) == 1 else None
            )
            assert found.points == (min(counts) if len(counts) == 1 else None)
        elif found.offender is not None:
            assert {reading.outcome for reading in readings} == {found.outcome}
        seen.add((found.status, bool(legal)))
    assert seen >= {("played", True), ("unfinished", True), ("forfeited", False)}


@pytest.mark.parametrize(
    "tricks",
    [
        "\n- ? RE 3B CE\n- RO RB ? ?",
        "\n- x RE 3B CE\n- RO, RB, X, ?",
        "\n- ? RE 3B CE\n- RO RB ??",
        "\n- ? rey de espadas 3B CE\n- {Este: RO, Norte: RB, Oeste: x, Sur: '?'}",
    ],
)
def test_a_question_mark_is_read_wherever_yaml_allows(tricks):
    record = ruling(TABLE + "tricks:" + tricks).record
    assert record.hands[0].forgotten == 3
    assert ruling(write_record(record)).record == record


@pytest.mark.parametrize("tricks", ["? RE 3B CE", "[3E RE 3B CE, {Este: ?, Norte: RB}]"])
def test_where_it_does_not_the_message_names_the_cause(tricks):
    assert errors(f"{TABLE}tricks: {tricks}") == [("question_mark", 4)]


def test_a_renuncio_that_every_reading_has_stands():
    record = PLAYERS + "dealer: Este\ntrump: copas\ntricks: [AO SC x x, 3O x]"
    hand = checked(record)
    assert (hand["status"], faults(hand)) == ("unfinished", [])  # somebody may have overtrumped
    hand = checked(record.replace("SC", "AC"))
    assert (hand["status"], faults(hand)) == ("forfeited", [("follow", 1, "Oeste")])
    assert "with the as de copas" in hand["faults"][0]["message"]


def test_where_the_readings_disagree_it_gives_the_range_and_the_card_that_settles_it():
    rng = random.Random(10)
    while True:
        whole = true_hand(rng, random_rules(rng))
        record = forgetting(replace(whole.record, deal={}), rng, 2)
        if not whole.bid and (found := rule_on_hand(record, whole.rules)).status == "unfinished":
            break
    remarks = {remark.kind: remark.details for remark in found.remarks}
    (least, most), decides = remarks["forgotten_range"]["ranges"][0], remarks["forgotten_decides"]
    assert least <= whole.points[0] <= most
    true_card = whole.tricks[decides["trick"] - 1].cards[decides["place"] - 1]
    assert not decides["sure"][1 - whole.outcome.winner] >> true_card & 1
    text = words(run("check", "-", input=as_text([record], whole.rules)).stdout)
    assert f"from {least} to {most} points" in text
    assert f"remember card {decides['place']} of trick {decides['trick']}. If it was the" in text


ANAS_TABLE = "players: [Ana, Luis, Carmen, Pepe]\ndealer: Pepe\n"
TWO_WAYS = (
    ANAS_TABLE
    + "trump: CC\ntricks: [SO RO 3C CO, RE 3E AC SE, AB RC RB AO, 3O CE CC 3B, AE x SC x]\n"
)


@pytest.mark.parametrize(("winner", "marker"), [("Ana", [1, 0]), ("Luis", [0, 1])])
def test_where_the_cards_do_not_decide_the_tables_word_is_taken(winner, marker):
    hand = checked(f"{TWO_WAYS}winner: {winner}")
    assert (hand["status"], hand["marker"], hand["faults"]) == ("recorded", marker, [])
    assert {"forgotten_disagree", "claim_stands"} <= set(hand["remarks"])
    assert "forgotten_agree" not in hand["remarks"]


def test_cards_that_stop_early_do_not_back_the_table_either():
    hand = checked(ANAS_TABLE + "trump: CC\ntricks: [SO RO x x]\nwinner: Ana")
    assert (hand["marker"], hand["remarks"][-1]) == ([1, 0], "claim_stands")
    assert "forgotten_agree" not in hand["remarks"]


def test_a_cante_that_was_heard_can_work_the_cards_out():
    hand = checked(TWO_WAYS + "cantes: [Carmen 20 en espadas, Carmen 20 en bastos]")
    assert (hand["points"], hand["remarks"][-1]) == ([86, 84], "forgotten_one_way")


def test_a_cuatrola_is_settled_with_too_many_gaps_to_list():
    record = ANAS_TABLE + "trump: SC\nbid: Ana cuatrola\ntricks: [AO x SC, x x x, x x x, x x x]\n"
    assert checked(record)["marker"] == [0, 4]
    assert faults(checked(record + "made: yes")) == [("claim", None, None)]
    assert checked(record.replace("AO x SC", "AC x SC"))["status"] == "unfinished"


def test_what_is_known_in_part_is_written_back_as_it_was():
    record = ruling(
        ANAS_TABLE + "trump: SC\ndeal: {Ana: AO 3O x, Luis: [oros, una sota]}\n"
        "lacked: {Pepe: oros RC}\ntricks: [[as de oros, oros, '?', un triunfo], Sx]"
    ).record
    text = write_record(record)
    assert "deal: {Ana: AO 3O, Luis: xO Sx}" in text
    assert "tricks: [AO xO x xC, Sx]" in text
    assert ruling(text).record == record


def test_a_hand_of_four_cards_is_a_slip_only_where_all_else_is_written():
    short = TABLE + DEAL.replace("3E SE", "3E")
    assert errors(short + TRICKS) == [("hand_size", 6)]
    assert ruling(short).hands[0].solvable


def test_the_transcript_stops_at_the_first_card_that_is_not_certain():
    match = ruling(
        ANAS_TABLE + "trump: SC\nbid: Ana cuatrola\ndeal: {Ana: AC 3C AO 3O AB}\n"
        "tricks: [AC RC SC, xB x xC]"
    )
    transcript = remembered_transcript(match.hands[0], match)
    assert [CODE[card] for card in transcript.plays] == ["AC", "RC", "SC", "AB"]
    assert transcript.held[3] == mask("CC SC")
    assert transcript.outcome.marker == (0, 4)


def test_an_endgames_earlier_points_narrow_its_gaps():
    hand = checked(
        "dealer: P2\ntrump: AE\nso_far: {tricks: [1, 2], points: [26, 67], sung: [copas]}\n"
        "leader: P3\ntricks: [x AB x SO, x RO x 3E]"
    )
    assert (hand["status"], hand["marker"]) == ("played", [0, 1])
