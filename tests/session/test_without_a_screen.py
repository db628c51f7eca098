"""A front end needs nothing but `session`."""

import subprocess
import sys

import pytest

from cuatrola_cli.game.bidding import Bid, Contract
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.model import HandRecord, Record
from cuatrola_cli.records.notation import parse_cards
from cuatrola_cli.records.ranks import parse_pile
from cuatrola_cli.session.actions import Mended, Scored
from cuatrola_cli.session.card_by_card import CardByCard
from cuatrola_cli.session.file_lock import opened
from cuatrola_cli.session.house.file import HouseFile
from cuatrola_cli.session.house.table import HouseTable
from cuatrola_cli.session.house.terms import Terms
from cuatrola_cli.session.kept import KeptMatch
from cuatrola_cli.session.piles import Piles
from tests.support import run_json

FOUR = ("Ana", "Luis", "Carmen", "Pepe")


def test_a_whole_match_with_a_mend_and_a_disputed_pile(tmp_path, capsys):
    with opened(str(tmp_path / "a.yaml")) as file:
        kept = KeptMatch(file)
        kept.start(Record(FOUR, dealer=3))
        kept.act(Scored(HandRecord(FOUR, winner=0)))
        change = kept.act(Mended(1, HandRecord(FOUR, bid=Bid(1, Contract.CUATROLA), made=True)))
        assert (change.went.outcome.marker, change.came.outcome.marker) == ((1, 0), (0, 4))

        piles = Piles(kept.seating_next(), bid=None)
        with pytest.raises(RecordError):
            piles.add_cards(1, parse_pile("AO 3O AC"))
        piles.add_cards(1, parse_pile("AO 3O AC 3C AE RO SO SC"))
        ruling = piles.ruling(last=1)
        assert ruling.points == (59, 71)
        kept.act(Scored(ruling.record))
    assert capsys.readouterr() == ("", "")
    [match] = run_json("check", tmp_path / "a.yaml")
    assert (match["marker"], match["winner"]) == ([0, 5], 1)


def test_a_hand_is_taken_card_by_card_and_stopped_early():
    hand = CardByCard(HandRecord(FOUR, dealer=3, trump=1), Rules())
    for card in parse_cards("SO SC RO CO"):
        assert hand.play(card) == []
    assert (hand.to_play, hand.possible_cantes()) == (1, [1, 2, 3])
    [fault] = hand.show_left(1, parse_cards("3O AE 3E RE"))
    assert (fault.rule, fault.seat) == ("follow", 1)


def test_a_hand_against_the_house(tmp_path, capsys):
    with opened(str(tmp_path / "a.yaml")) as file:
        match = HouseTable(HouseFile(file))
        match.begin(Terms(seed=1, level="beginner"))
        hand = match.hand
        while match.hand:
            hand = match.play(match.hand.legal_moves[0])
    assert capsys.readouterr() == ("", "")
    [kept] = run_json("check", tmp_path / "a.yaml")
    assert [(h["status"], h["faults"]) for h in kept["hands"]] == [("played", [])]
    assert kept["marker"] == list(hand.outcome.marker)


def test_no_library_for_screens_is_imported():
    modules = "kept piles card_by_card house.table house.tutor house.real_deal"
    code = "".join(f"import cuatrola_cli.session.{name};" for name in modules.split())
    code += "import sys; print({'rich', 'click', 'prompt_toolkit'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
