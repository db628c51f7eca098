"""The questions that start a new file."""

from ..game.rules import DEFAULT_RULES, Setting, sets_length
from ..records.model import Record
from ..records.values import DEFAULT_PLAYERS, parse_player_list
from ..views.table_wording import question
from .asking import Asker
from .lines import parse_length, parse_short_name
from .scoreboard import partnered


def match_of(players: tuple[str, ...], dealer: str | None, rules: dict[str, Setting]) -> Record:
    seat = len(players) - 1 if dealer is None else parse_short_name(dealer, players)
    return Record(players, dict(rules), dealer=seat)


def ask_for_match(asker: Asker, dealer: str | None, rules: dict[str, Setting]) -> Record:
    named = asker.ask(question("players"), parse_player_list, ", ".join(DEFAULT_PLAYERS))
    asker.names = named
    players = asker.ask(
        question("partner", player=named[0]),
        lambda text: partnered(named, 0, parse_short_name(text, named)),
        named[2],
    )
    if dealer is None:
        record = asker.ask(
            question("dealer"), lambda text: match_of(players, text, rules), players[-1]
        )
    else:
        record = match_of(players, dealer, rules)
    if "quintola" not in rules and asker.confirm(question("quintola"), default=False):
        record.rules["quintola"] = True
    if not sets_length(rules):
        record.rules |= asker.ask(question("length"), parse_length, str(DEFAULT_RULES.target))
    return record
