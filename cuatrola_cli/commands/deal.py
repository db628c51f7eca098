import io
import random
import sys

import click

from ..analysis.dealer import Dealer
from ..game.bidding import Contract
from ..game.cards import Cards
from ..game.seats import Seat
from ..problems import AnalysisKind, refuse
from ..records.notation import distinct, parse_cards, parse_trump
from ..records.values import find_contract, parse_bid, parse_player, parse_player_list
from ..records.writer import write_record
from ..session.seeds import new_seed
from .base import Command, Number, Overrides, refuse_together, rule_option


def _given(options: tuple[str, ...], players: tuple[str, ...]) -> dict[Seat, Cards]:
    given: dict[Seat, Cards] = {}
    for option in options:
        separator = "=" if "=" in option else ":"
        if separator not in option:
            raise refuse(AnalysisKind.give_form, text=option)
        name, cards = option.rsplit(separator, 1)
        seat = parse_player(name, players)
        already_given = sum(given.values())
        given[seat] = given.get(seat, 0) | distinct(parse_cards(cards), already_given)
    return given


def _makeable(text: str | None, players: tuple[str, ...]) -> tuple[Contract | None, Seat | None]:
    """The contract that `--makeable` asks for, and its bidder if one is named."""
    if text is None:
        return None, None
    contract = find_contract(text)
    if contract not in (None, Contract.NONE):
        return contract, None
    bid = parse_bid(text, players)
    return (bid.contract, bid.seat) if bid else (None, None)


@click.command(cls=Command)
@click.option("--count", type=Number(1), default=1)
@click.option("--seed", type=Number(0))
@click.option("--play", is_flag=True)
@click.option("--matches", is_flag=True)
@click.option("--players", metavar="A,B,C,D", default="Norte,Oeste,Sur,Este")
@click.option("--dealer", metavar="NAME")
@click.option("--trump", metavar="CARD")
@click.option("--give", multiple=True, metavar="NAME=CARDS")
@click.option("--makeable", metavar="BID")
@rule_option
def deal(
    count: int,
    seed: int | None,
    play: bool,
    matches: bool,
    players: str,
    dealer: str | None,
    trump: str | None,
    give: tuple[str, ...],
    makeable: str | None,
    overrides: Overrides,
) -> None:
    refuse_together(matches=matches, trump=trump)
    names = parse_player_list(players)
    first_dealer = len(names) - 1 if dealer is None else parse_player(dealer, names)
    seed = new_seed() if seed is None else seed
    suit, shown = (None, None) if trump is None else parse_trump(trump)
    given = _given(give, names)
    contract, bidder = _makeable(makeable, names)
    source = Dealer(
        players=names,
        settings=overrides,
        rng=random.Random(seed),
        given=given,
        trump=suit,
        shown=shown,
        makeable=contract,
        maker=bidder,
    )
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # records are UTF-8 whatever the locale
    for number in range(count):
        record = source.match(first_dealer) if matches else source.single(first_dealer, play)
        # Each record opens with `---`, so that outputs can be appended to one file.
        print(f"--- # --seed {seed}" if number == 0 else "---")
        print(write_record(record), end="")
