import click

from ..game.rules import DEFAULT_RULES
from ..records.cante_notation import parse_cante_worths, read_unsigned_cante
from ..records.notation import parse_trump
from ..records.ranks import parse_pile
from ..referee.pile_count import PairCante, count_pile
from ..terminal.printing import show
from ..terminal.screen import Terminal
from ..views.as_json import json_line
from ..views.ruling.as_json import count_json
from ..views.ruling.pile import describe_count
from .base import Command, Overrides, json_option, rule_option


@click.command(cls=Command)
@click.argument("cards", nargs=-1, required=True, metavar="CARDS")
@click.option("--last/--no-last", "took_last", default=None)
@click.option("--cante", "cantes", multiple=True, metavar="CANTE")
@click.option("--their-cante", "their_cantes", multiple=True, metavar="CANTE")
@click.option("--trump", metavar="SUIT")
@click.option("--solo", is_flag=True)
@rule_option
@json_option
def count(
    cards: tuple[str, ...],
    took_last: bool | None,
    cantes: tuple[str, ...],
    their_cantes: tuple[str, ...],
    trump: str | None,
    solo: bool,
    overrides: Overrides,
    as_json: bool,
) -> None:
    pile = parse_pile(" ".join(cards))
    trump_suit = None if trump is None else parse_trump(trump)[0]
    typed = (cantes, their_cantes)
    sung = [
        PairCante(pair, points, read_unsigned_cante(text).suit)
        for pair, worths in enumerate(parse_cante_worths(typed, trump_suit))
        for text, points in zip(typed[pair], worths, strict=True)
    ]
    rules = DEFAULT_RULES.changed(overrides)
    counted = count_pile(pile, took_last, sung, trump_suit, rules, size=3 if solo else 4)
    if as_json:
        print(json_line(count_json(counted)))
    else:
        show(Terminal(), describe_count(counted))
