"""Cantes in piles and before endgames."""

import random
from dataclasses import replace

import pytest

from cuatrola_cli.analysis.dealer import Dealer
from cuatrola_cli.game.cards import mask_of
from cuatrola_cli.records.model import SoFar
from cuatrola_cli.records.values import DEFAULT_PLAYERS
from cuatrola_cli.referee.hand_referee import rule_on_hand
from cuatrola_cli.referee.transcripts import transcript_of
from tests.support import PLAYERS, checked, errors, faults, random_rules

TWO_TRICKS = PLAYERS + "trump: bastos\nleader: Norte\n"
ONE_TRICK = PLAYERS + "trump: bastos\nleader: Este\n"
ONE_TRICK += "left: {Norte: 3C RB CB SB, Oeste: 3O SO AE SE, Sur: AO CC SC AB, Este: RO CO AC RC}\n"


def other_ways_to_record(whole, rng):
    """The same hand with less said: every one must get the same ruling."""
    record, history = whole.record, list(transcript_of(whole).moments())
    vague = [c._replace(trick=rng.choice([None, c.trick])) for c in record.cantes]
    unnamed = [cante._replace(seat=None) for cante in vague]
    bare = replace(record, deal={}, cantes=vague)

    def piles(count):
        won = [
            [c for t in whole.tricks[:count] if t.winner & 1 == p for c in t.cards] for p in (0, 1)
        ]
        return dict(enumerate(map(mask_of, won)))

    yield replace(bare, cantes=unnamed)
    yield replace(bare, tricks=[], won=piles(5), last=whole.tricks[-1].winner)
    for count in range(1, 5):
        then = history[count * len(whole.tricks[0].cards)].position
        endgame = replace(bare, tricks=record.tricks[count:], leader=then.to_play)
        yield replace(endgame, won=piles(count))
        yield replace(
            endgame, so_far=SoFar(tuple(then.tricks), tuple(then.points), tuple(then.sung))
        )


def test_a_real_hand_gets_the_same_ruling_however_it_is_recorded():
    rng = random.Random(17)
    for _ in range(300):
        rules = random_rules(rng)
        record = Dealer(DEFAULT_PLAYERS, rules._asdict(), rng).single(3, play=True).hands[0]
        whole = rule_on_hand(record, rules)
        for other in other_ways_to_record(whole, rng):
            ruling = rule_on_hand(other, rules)
            assert (ruling.faults, ruling.outcome) == ((), whole.outcome), other
            assert ruling.points in (whole.points, None), other


def test_a_cante_with_no_number_may_follow_a_recorded_trick_of_an_endgame():
    record = TWO_TRICKS + "won: {Norte: AO 3O SO SE}\ntricks: [CE 3E RE 3B]\ncantes: [Este oros]\n"
    hand = checked(
        record + "left: {Norte: 3C RB SB, Oeste: AE CB SC, Sur: CC RC AB, Este: RO CO AC}"
    )
    assert (hand["points"], hand["faults"]) == ([25, 47], [])


@pytest.mark.parametrize(
    ("cante", "fault"),
    [
        ("{trick: 2, player: Norte, suit: bastos}", "cante_cards"),  # RB is in a pile by then
        ("{trick: 2, player: Este, suit: oros}", "cante_trick"),  # Norte leads, so won trick 2
        ("{trick: 1, player: Oeste, suit: oros}", "cante_cards"),  # Este still holds CO
    ],
)
def test_the_cards_of_an_endgame_can_disprove_an_earlier_cante(cante, fault):
    record = TWO_TRICKS + "won: {Oeste: 3E RE 3B CE, Norte: RO RB 3O AO}\n"
    record += "left: {Norte: 3C CB SB, Oeste: SO AE SE, Sur: CC SC AB, Este: CO AC RC}\n"
    assert [found[0] for found in faults(checked(record + f"cantes: [{cante}]"))] == [fault]


def test_an_earlier_20_falls_to_a_40_that_is_still_in_hand():
    record = PLAYERS + "trump: oros\nwon: {Oeste: AE 3E SE RE}\nleader: Oeste\n"
    record += "cantes: [{trick: 1, player: Oeste, suit: copas}]\n"
    record += "left: {Norte: 3C RB CB SB, Oeste: RO CO RC CC, Sur: AO CE SC AB, Este: 3O SO AC 3B}"
    assert faults(checked(record)) == [("cante_order", 1, "Oeste")]


@pytest.mark.parametrize(
    "sung", ["points: [0, 67], sung: [bastos]", "points: [0, 47], sung: [espadas]"]
)
def test_so_far_cannot_claim_a_cante_that_the_cards_rule_out(sung):
    assert errors(ONE_TRICK + f"so_far: {{tricks: [0, 1], {sung}}}") == [("sung_impossible", 5)]


def test_one_player_cannot_sing_six_cards():
    record = PLAYERS + "trump: bastos\nwon: {Norte: SB SO AB RC}\nlast: Norte\n"
    hand = checked(record + "cantes: [Este oros, Este espadas, Este copas]")
    assert faults(hand) == [("cante_cards", None, "Este")]


def test_both_cards_of_a_cante_cannot_be_in_the_singers_only_trick():
    record = PLAYERS + "trump: bastos\nwon: {Oeste: AO RO CO SO}\nlast: Norte\ncantes: [Oeste oros]"
    assert faults(checked(record)) == [("cante_cards", None, "Oeste")]


@pytest.mark.parametrize(
    ("claim", "status"), [("points: [69, 61]", "counted"), ("winner: Sur", "recorded")]
)
def test_the_tables_word_fills_in_for_an_unknown_last_trick(claim, status):
    hand = checked(PLAYERS + "won: {Oeste: 3E RE 3B CE SC AC 3C AE}\n" + claim)
    assert (hand["status"], hand["marker"], hand["faults"]) == (status, [1, 0], [])
