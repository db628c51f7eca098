"""What the referee hands out."""

import ast
from dataclasses import FrozenInstanceError, replace
from pathlib import Path
from typing import get_args

import pytest

from cuatrola_cli import referee
from cuatrola_cli.game.bidding import Bid, Contract
from cuatrola_cli.game.cantes import CanteFault
from cuatrola_cli.game.duties import Duty
from cuatrola_cli.game.fitting.memory import Clue
from cuatrola_cli.referee.ruling import (
    ClaimKey,
    Clash,
    Evidence,
    Fault,
    FaultRule,
    Remark,
    RemarkKind,
    Renuncio,
    Status,
)
from cuatrola_cli.views.ruling.wording import fault_sentence, remark_sentence, verdict_of
from tests.support import TABLE, TRICKS, ruling


@pytest.fixture
def hand():
    return ruling(TABLE + TRICKS).hands[0]


def test_a_ruling_cannot_be_changed(hand):
    with pytest.raises(FrozenInstanceError):
        hand.status = "void"
    parts = (hand.faults, hand.remarks, hand.cantes, hand.held, hand.tricks)
    assert {type(part) for part in parts} == {tuple}
    hand.start.play(hand.tricks[0].cards[0])
    hand.remarks[0].details["seat"] = 0
    assert (hand.start.table, tuple(hand.start.held), hand.remarks[0].details) == (
        [],
        hand.held,
        {},
    )


def remarks_made():
    """The kind and the names of the details, wherever the referee makes a remark."""
    for path in Path(referee.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "remark":
                for kind in (
                    n.value for n in ast.walk(node.args[0]) if isinstance(n, ast.Constant)
                ):
                    yield kind, [keyword.arg for keyword in node.keywords]


def test_every_remark_is_made_and_its_details_fill_its_sentence(hand):
    sample = {"seat": 1, "suit": 0, "player": "Sur", "names": ("Sur",)}
    sample |= {"cante": hand.cantes[0], "ruling": hand, "n": 2, "cards": 3, "trick": 1, "place": 2}
    sample |= {"ranges": ((60, 70), (60, 70)), "sure": (1, 2)}
    sample["clash"] = Clash((Clue.held(0, 1), Clue.lacked(0, 1)), hand.players, None, None)
    made = list(remarks_made())
    assert {kind for kind, _ in made} == set(get_args(RemarkKind))
    for kind, names in made:
        sentence = remark_sentence(Remark(kind, tuple((n, sample[n]) for n in names)), hand)
        assert sentence.endswith(".")
        assert "{" not in sentence


def test_every_fault_and_every_claim_has_a_sentence_of_its_own(hand):
    said = {"renuncio": 1, "winner": 1, "made": True, "points": (69, 61), "sweep": True, "last": 1}
    hand = replace(hand, record=replace(hand.record, **said))
    renuncio = Renuncio(card=0, inferred=False, forfeits=True, evidence=Evidence(2, 5, 15))
    faults = [Fault(duty, 1, 1, 0, renuncio) for duty in get_args(Duty)]
    faults += [Fault(rule, 1, 1, 0, 0) for rule in get_args(CanteFault)]
    faults += [Fault("claim", 1, about=key) for key in get_args(ClaimKey)]
    faults += [Fault("bid", 1, seat=0, about=Bid(0, Contract.SOLO)), Fault("match_over", 1)]
    faults.append(Fault("renuncio", 1, seat=0, about=renuncio._replace(evidence=None)))
    rules = {rule for group in get_args(FaultRule) for rule in get_args(group)}
    assert {fault.rule for fault in faults} == rules
    assert len({fault_sentence(fault, hand) for fault in faults}) == len(faults)


def test_every_status_has_a_verdict(hand):
    said = {
        "played": "The count is 81 to 69.",
        "counted": "The count is 81 to 69.",
        "recorded": "Oeste and Este score",
        "unfinished": "unfinished",
        "forfeited": "Renuncio by Sur.",
        "void": "is void",
        "ignored": "does not count",
    }
    for status in get_args(Status):
        offender = 2 if status == "forfeited" else None
        assert said[status] in verdict_of(replace(hand, status=status, offender=offender))


def test_the_count_can_name_the_pairs(hand):
    said = verdict_of(hand, count_by_pair=True)
    assert said.startswith("The count is Norte and Sur 69, Oeste and Este 81.")
