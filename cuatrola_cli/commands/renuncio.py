import click

from ..game.cards import Cards, Suit
from ..game.rules import DEFAULT_RULES, Rules
from ..problems import ReadingKind, RulingKind, refuse
from ..records.notation import parse_remembered, parse_trump
from ..referee.one_card import CardDoubt, playable, rule_on_card
from ..terminal.printing import show
from ..terminal.screen import Terminal
from ..views.as_json import json_line
from ..views.ruling import one_card as words
from .base import CLEAN, FAULT, Command, Overrides, json_option, rule_option


@click.command(cls=Command)
@click.option("--trump", required=True, metavar="SUIT")
@click.option("--table", "on_table", multiple=True, required=True, metavar="CARDS")
@click.option("--played", metavar="CARD")
@click.option("--held", multiple=True, metavar="CARDS")
@click.option("--nothing-else", is_flag=True)
@click.option("--player", default="", metavar="NAME")
@rule_option
@json_option
def renuncio(
    trump: str,
    on_table: tuple[str, ...],
    played: str | None,
    held: tuple[str, ...],
    nothing_else: bool,
    player: str,
    overrides: Overrides,
    as_json: bool,
) -> int:
    suit, _shown = parse_trump(trump)
    rules = DEFAULT_RULES.changed(overrides)
    table = _cards_of(on_table, suit)
    hand = _cards_of(held, suit)
    if played is None:
        _show_playable(suit, table, hand, rules, as_json)
        return CLEAN
    doubt = CardDoubt(
        trump=suit,
        table=table,
        played=_one_card(played, suit),
        held=hand,
        nothing_else=nothing_else,
        rules=rules,
    )
    ruling = rule_on_card(doubt)
    if as_json:
        print(json_line(words.card_ruling_json(ruling, player)))
    else:
        show(Terminal(), words.describe_card_ruling(ruling, player))
    return FAULT if ruling.verdict == "renuncio" else CLEAN


def _show_playable(
    trump: Suit, table: tuple[Cards, ...], hand: tuple[Cards, ...], rules: Rules, as_json: bool
) -> None:
    """With no card to rule on, say which cards of the hand may be played."""
    if not hand:
        raise refuse(RulingKind.nothing_to_judge)
    found = playable(trump, table, hand, rules)
    if as_json:
        print(json_line(words.playable_json(found, trump)))
    else:
        show(Terminal(), words.describe_playable(found, trump))


def _one_card(text: str, trump: Suit) -> Cards:
    cards = parse_remembered(text, trump)
    if len(cards) != 1:
        raise refuse(ReadingKind.one_card, text=text)
    return cards[0]


def _cards_of(typed: tuple[str, ...], trump: Suit) -> tuple[Cards, ...]:
    """A card may be remembered only in part, so each comes as the set of those that it may be."""
    return tuple(cards for text in typed for cards in parse_remembered(text, trump))
