"""The card table. It is drawn from one player's view, so it cannot show a hidden card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from rich.text import Text

from ...game.bidding import bidding_over, for_tricks, sitting_out, tricks_needed
from ...game.cantes import cante_points
from ...game.cards import CODE, SUITS, CardId
from ...game.moves import Move, Sing
from ...game.seats import PAIRS, Seat, pair_of, turn_order
from ...game.view import View
from ...referee.match_ruling import Ruling
from ...terminal.screen import QUIET, STRONG, Terminal, styled
from ..advice.reasons import move_name
from ..language import _, ngettext
from ..ruling.wording import cante_sentence
from ..words import contract_name, suit_name, trick_count

# Columns: of the cloth within its edges, and at most of a name beside it.
_CLOTH, _BESIDE = 18, 16


def show_card_table(out: Terminal, view: View, match: Ruling, enter_plays: bool) -> None:
    players = match.players
    stage = _("the bidding")
    if not view.bidding:
        stage = _("trick {number}").format(number=view.position().tricks_played + 1)
    title = _("Hand {number}").format(number=len(match.hands)) + ", " + stage
    out.heading(f"== {title} ==")
    for sentence in _facts(view, players):
        out.say(sentence)
    out.line()
    for line in _drawing(view, players, min(max((out.width - _CLOTH - 4) // 2, 1), _BESIDE)):
        line.rstrip()
        out.print(line, soft_wrap=True)
    out.line()
    _show_own_cards(out, view)
    _show_question(out, view, enter_plays)


def bids_sentence(view: View, players: Sequence[str]) -> str:
    spoken = zip(turn_order(view.mano), view.calls, strict=False)
    calls = ", ".join(f"{players[seat]} {contract_name(call)}" for seat, call in spoken)
    return _("Bids: {calls}.").format(calls=calls) if view.bid else _("Everybody passed.")


def plays_text(seats: Sequence[Seat], cards: Sequence[CardId], players: Sequence[str]) -> str:
    return ", ".join(f"{players[s]} {CODE[card]}" for s, card in zip(seats, cards, strict=False))


def _facts(view: View, players: Sequence[str]) -> Iterator[str]:
    yield _marker(view)
    suit = suit_name(view.trump)
    if view.shown is None or view.dealer is None:
        yield _("Trumps are {suit}.").format(suit=suit)
    else:
        shown = _("Trumps are {suit} ({player} showed {card}).")
        yield shown.format(suit=suit, player=players[view.dealer], card=CODE[view.shown])
    if not bidding_over(view.calls):
        return
    yield bids_sentence(view, players)
    if view.bid and for_tricks(view.bid):
        needed = trick_count(tricks_needed(view.bid.contract, view.rules))
        bid = {"player": players[view.bid.seat], "contract": contract_name(view.bid.contract)}
        yield _("{player} bids {contract}, for {tricks}.").format(**bid, tricks=needed)
    yield from (cante_sentence(cante, players) + "." for cante in view.cantes)
    now = view.position()
    if now.tricks_played:
        first = (now.tricks_played - 1) * len(now.order)
        order = replace(view, plays=view.plays[:first]).position().order
        plays = plays_text(order, view.plays[first:], players)
        last = _("Last trick: {plays}. Won by {player}.")
        yield last.format(plays=plays, player=players[now.order[0]])
        own, other = (now.tricks[pair ^ pair_of(view.seat)] for pair in PAIRS)
        yield _("Tricks: {own} yours, {other} theirs.").format(own=own, other=other)


def _marker(view: View) -> str:
    own, other = (view.marker[pair ^ pair_of(view.seat)] for pair in PAIRS)
    if view.rules.target:
        to_target = _("Marker: you {own}, they {other}, to {target}.")
        return to_target.format(own=own, other=other, target=view.rules.target)
    return ngettext(
        "Marker: you {own}, they {other}, {n} hand left.",
        "Marker: you {own}, they {other}, {n} hands left.",
        left := (view.rules.fixed_hands or 0) - view.hands_played,
    ).format(own=own, other=other, n=left)


def _on_the_cloth(view: View) -> dict[Seat, str]:
    """What lies before each seat: its call, or its card in this trick."""
    if view.bidding:
        seats, said = turn_order(view.mano), [*map(contract_name, view.calls)]
    else:
        position = view.position()
        seats, said = position.order, [CODE[card] for card in position.table]
    laid = dict(zip(seats, said, strict=False))
    if not view.bidding and (out := sitting_out(view.bid, view.rules)) is not None:
        laid[out] = _("sits out")
    return laid if view.may_sing else laid | {view.seat: "?"}


def _cell(words: str, width: int, side: Literal["left", "center", "right"] = "center") -> Text:
    """Padded or cut to the width."""
    text = styled(words)
    text.align(side, width)
    return text


def _drawing(view: View, players: Sequence[str], beside: int) -> Iterator[Text]:
    """The partner sits opposite, and the turn passes to the right."""
    own, right, partner, left = turn_order(view.seat)
    laid, whole = _on_the_cloth(view), _CLOTH + 2 * beside + 4
    roles = {view.dealer: _("deals"), view.mano: _("mano")}

    def named(seat: Seat, who: str) -> Text:
        notes = f" ({who}, {roles[seat]})" if seat in roles else f" ({who})"
        name = styled(players[seat])
        name.truncate(max(whole - len(notes), 1))
        return _cell(name.plain + notes, whole)

    def row(cloth: Text, at_left: str = "", at_right: str = "") -> Text:
        edge = Text("|", QUIET)
        sides = _cell(at_left, beside, "right"), _cell(at_right, beside, "left")
        return Text.assemble(sides[0], " ", edge, cloth, edge, " ", sides[1])

    rim = Text(" " * (beside + 1) + "+" + "-" * _CLOTH + "+", QUIET)
    across = (_cell(laid.get(seat, ""), _CLOTH // 2) for seat in (left, right))
    tags = (f"({roles[seat]})" if seat in roles else "" for seat in (left, right))
    yield named(partner, _("partner"))
    yield rim
    yield row(_cell(laid.get(partner, ""), _CLOTH))
    yield row(Text.assemble(*across), players[left], players[right])
    yield row(_cell(laid.get(own, ""), _CLOTH), *tags)
    yield rim
    yield named(own, _("you"))


def _show_own_cards(out: Terminal, view: View) -> None:
    """By suit. In the user's turn to play, only the legal cards have a number."""
    numbers = {move: number for number, move in enumerate(view.legal_moves, 1)}
    choosing = not (view.bidding or view.may_sing)
    rows = []
    for suit in range(len(SUITS)):
        cards = []
        for card in (card for card in view.cards if card.suit == suit):
            if card in numbers:
                cards.append(styled(f"[{numbers[card]}] {card}"))
            else:
                cards.append(Text(f"({card})", QUIET) if choosing else styled(str(card)))
        if cards:
            name = suit_name(suit) + ("*" if suit == view.trump else "")
            rows.append((name, cards))
    _show_rows(out, rows)


def _show_rows(out: Terminal, rows: Sequence[tuple[str, Sequence[Text]]]) -> None:
    for name, items in rows:
        line = Text(f"  {name:<9}" if name else " ")
        margin = len(line)
        for item in items:
            if len(line) > margin and len(line) + 2 + len(item) > out.width:
                out.print(line, soft_wrap=True)
                line = Text(" " * margin)
            line += Text(" " if len(line) == margin else "  ") + item
        out.print(line, soft_wrap=True)


def _show_question(out: Terminal, view: View, enter_plays: bool) -> None:
    if view.bidding or view.may_sing:
        out.say(_("Your call?") if view.bidding else _("Do you sing?"), STRONG)
        names = (_choice_name(move, view) for move in view.legal_moves)
        _show_rows(out, [("", [styled(f"[{n}] {name}") for n, name in enumerate(names, 1)])])
    else:
        out.say(_("Your card?") if view.trick else _("You lead. Your card?"), STRONG)
    if enter_plays and len(view.legal_moves) == 1:
        out.say(_("There is no choice: just press Enter."), QUIET)


def _choice_name(move: Move, view: View) -> str:
    if isinstance(move, Sing):
        points = cante_points(move.suit, view.trump)
        return _("{points} in {suit}").format(points=points, suit=suit_name(move.suit))
    return move_name(move)
