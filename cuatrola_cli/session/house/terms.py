"""The terms of a game, from the command's options and from the game before it."""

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
FIRST_DEALER = SEATS[-1]


class Terms(NamedTuple):
    """What the user asked for. A field is None, or empty, where they did not say."""

    seed: int | None = None
    level: HouseLevel | None = None
    players: tuple[str, ...] | None = None
    rules: Mapping[str, Setting] = {}

    def unmet_by(self, game: Ruling) -> list[str]:
        """The options that ask for something other than what this game has."""
        house = game.record.house
        assert house is not None
        unmet = []
        if self.seed not in (None, house.seed):
            unmet.append("--seed")
        if self.level not in (None, house.level):
            unmet.append("--level")
        if self.players and [find_player(n, game.players) for n in self.players] != list(SEATS):
            unmet.append("--players")
        if game.rules.changed(self.rules) != game.rules:
            unmet.append("--rule")
        return unmet

    def match_after(self, last: Ruling | None) -> Record:
        """A new match, which is like the last game in all that the options leave open."""
        players = USUAL_PLAYERS if last is None else last.players
        rules = {} if last is None else last.record.rules
        dealer = None if last is None else last.next_dealer
        return Record(
            players=self.players or players,
            rules=merged_rules(rules, self.rules),
            dealer=FIRST_DEALER if dealer is None else dealer,
            house=self._house_after(last),
        )

    def replay_after(self, last: Ruling | None, real_deal: Record) -> Record:
        """A replay of this deal, before its first call."""
        real_deal = under_rules(real_deal, self.rules)
        players = self.players or real_deal.players
        hand = replace(
            real_deal.hands[0], players=players, tricks=[], cantes=None, hinted=(), taken_back=()
        )
        house = self._house_after(last)._replace(bids=hand.bids or ())
        return replace(real_deal, players=players, hands=[hand], house=house)

    def _house_after(self, last: Ruling | None) -> House:
        usual = House(new_seed(), USUAL_LEVEL)
        if last is not None and last.record.house is not None:
            usual = last.record.house
        return House(usual.seed if self.seed is None else self.seed, self.level or usual.level)
