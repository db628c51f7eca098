"""The terms of a match, from the command's options and the match before it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...game.rules import Setting, merged_rules
from ...game.seats import SEATS
from ...records.model import House, HouseLevel, Record
from ...records.values import find_player
from ...referee.match_ruling import Ruling
from ..seeds import new_seed
from .real_deal import under_rules

# As they sit on the screen: the user below, and the turn passing to the right.
USUAL_PLAYERS = ("Sur", "Este", "Norte", "Oeste")
USUAL_LEVEL: HouseLevel = "expert"


class Terms(NamedTuple):
    """None where the command does not say."""

    seed: int | None = None
    level: HouseLevel | None = None
    players: tuple[str, ...] | None = None
    rules: Mapping[str, Setting] = {}

    def unmet_by(self, match: Ruling) -> list[str]:
        """The options that ask for something else than this match has."""
        house = match.record.house
        assert house is not None
        seats = [find_player(name, match.players) for name in self.players or match.players]
        met = {
            "--seed": self.seed in (None, house.seed),
            "--level": self.level in (None, house.level),
            "--players": seats == list(SEATS),
            "--rule": match.rules.changed(self.rules) == match.rules,
        }
        return [option for option, is_met in met.items() if not is_met]

    def house_after(self, last: Ruling | None) -> House:
        house = (last and last.record.house) or House(new_seed(), USUAL_LEVEL)
        return House(house.seed if self.seed is None else self.seed, self.level or house.level)

    def match_after(self, last: Ruling | None) -> Record:
        """Like the last one, in all that the options leave open."""
        return Record(
            self.players or (last.players if last else USUAL_PLAYERS),
            merged_rules(last.record.rules if last else {}, self.rules),
            dealer=SEATS[-1] if last is None or last.next_dealer is None else last.next_dealer,
            house=self.house_after(last),
        )

    def replay_after(self, last: Ruling | None, replay: Record) -> Record:
        """The same deal, before its first call."""
        players, replay = self.players or replay.players, under_rules(replay, self.rules)
        return replace(
            replay,
            players=players,
            hands=[
                replace(
                    replay.hands[0],
                    players=players,
                    tricks=[],
                    cantes=None,
                    hinted=(),
                    taken_back=(),
                )
            ],
            house=self.house_after(last)._replace(bids=replay.hands[0].bids or ()),
        )
