import click

from ..game.cards import Suit
from ..game.rules import DEFAULT_RULES
from ..problems import RulingKind, refuse
from ..records.cante_notation import parse_cante_worths, read_unsigned_cante
from ..records.notation import parse_trump
from ..records.ranks import cante_among, parse_pile, parse_total
from ..referee.pile_count import PairCante, PileTerms, count_pile, count_total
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
    text = " ".join(cards)
    total = parse_total(text)
    cante = cante_among(text)
    if total is None and cante:
        raise refuse(RulingKind.cante_needs_option, text=cante)
    trump_suit = None
    if trump is not None:
        trump_suit, _shown = parse_trump(trump)
    terms = PileTerms(
        took_last=took_last,
        cantes=_cantes_by_pair((cantes, their_cantes), trump_suit),
        trump=trump_suit,
        rules=DEFAULT_RULES.changed(overrides),
        trick_size=3 if solo else 4,
    )
    counted = count_pile(parse_pile(text), terms) if total is None else count_total(total, terms)
    if as_json:
        print(json_line(count_json(counted)))
    else:
        show(Terminal(), describe_count(counted))


def _cantes_by_pair(typed: tuple[tuple[str, ...], ...], trump: Suit | None) -> list[PairCante]:
    return [
        PairCante(pair, points, read_unsigned_cante(text).suit)
        for pair, worths in enumerate(parse_cante_worths(typed, trump))
        for text, points in zip(typed[pair], worths, strict=True)
    ]
