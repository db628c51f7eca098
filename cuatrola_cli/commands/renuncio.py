import click

from ..game.rules import DEFAULT_RULES
from ..problems import ReadingKind, RulingKind, refuse
from ..records.notation import parse_remembered, parse_trump
from ..referee.one_card import Doubt, playable, rule_on_card
from ..terminal.printing import show
from ..terminal.screen import Terminal
from ..views.as_json import json_line
from ..views.ruling import one_card as words
from .base import CLEAN, FAULT, Command, Overrides, json_option, rule_option


@click.command(cls=Command)
@click.option("--trump", required=True, metavar="SUIT")
@click.option("--table", "before", multiple=True, required=True, metavar="CARDS")
@click.option("--played", metavar="CARD")
@click.option("--held", multiple=True, metavar="CARDS")
@click.option("--nothing-else", is_flag=True)
@click.option("--player", default="", metavar="NAME")
@rule_option
@json_option
def renuncio(
    trump: str,
    before: tuple[str, ...],
    played: str | None,
    held: tuple[str, ...],
    nothing_else: bool,
    player: str,
    overrides: Overrides,
    as_json: bool,
) -> int:
    suit, rules = parse_trump(trump)[0], DEFAULT_RULES.changed(overrides)
    table, hand = (tuple(parse_remembered(", ".join(typed), suit)) for typed in (before, held))
    if played is None:
        if not hand:
            raise refuse(RulingKind.nothing_to_judge)
        found = playable(suit, table, hand, rules)
        body, description = words.playable_json(found, suit), words.describe_playable(found, suit)
    elif len(card := parse_remembered(played, suit)) != 1:
        raise refuse(ReadingKind.one_card, text=played)
    else:
        ruling = rule_on_card(Doubt(suit, table, card[0], hand, nothing_else, rules))
        body, description = (
            words.card_ruling_json(ruling, player),
            words.describe_card_ruling(ruling, player),
        )
    if as_json:
        print(json_line(body))
    else:
        show(Terminal(), description)
    return FAULT if body.get("verdict") == "renuncio" else CLEAN
