"""Solutions in words."""

from collections.abc import Sequence

from ...analysis.face_up.best_play import Analysis, Value, side_of
from ...game.bidding import biddable, for_tricks
from ...game.cards import CODE
from ...game.position import Position, Trick
from ...game.seats import pair_of
from ...referee.ruling import HandRuling
from ..description import Description, Grid, Holdings, Passage, Sentence, Tricks, tabled
from ..language import _, ngettext
from ..ruling.sheets import deal_title
from ..ruling.wording import cante_line, setting_of, verdict_of
from ..words import all_of, contract_name, one_of, pair_name, score_text, the_card, trick_count


def value_text(value: Value, position: Position) -> str:
    return trick_count(value.value) if for_tricks(position.bid) else f"{value.value:+d}"


def outcome_text(value: Value, position: Position, players: Sequence[str]) -> str:
    winner = value.outcome.winner
    bid = position.bid
    if bid:
        template = _("{contract} made") if winner == side_of(position) else _("{contract} fails")
        return template.format(contract=contract_name(bid.contract))
    if winner is None:
        return _("tie")
    template = _("{pair} win every trick") if value.outcome.worth > 1 else _("{pair} win")
    return template.format(pair=pair_name(winner, players))


def value_meaning(position: Position, players: Sequence[str]) -> str:
    side = pair_name(side_of(position), players)
    if position.bid and position.sits_out is not None:
        side = players[position.bid.seat]
    if for_tricks(position.bid):
        return _("Values are the tricks that {side} will have at the end.").format(side=side)
    return _("Values are the final lead in points of {side}.").format(side=side)


def best_play_meaning() -> str:
    return _("Best play means that everyone sees all the cards and makes no mistake.")


def answer(ruling: HandRuling, analysis: Analysis) -> list[str]:
    """The verdict, in the sentences that open a solution."""
    position = analysis.solution.position
    sentences = [_verdict(ruling, analysis)]
    if analysis.opening:
        sentences.append(_from_the_start(ruling, position, analysis.opening))
    if position.bid == ruling.bid and ruling.status != "unfinished":
        sentences.append(_("At the table: {verdict}").format(verdict=verdict_of(ruling)))
    return sentences


def _from_the_start(ruling: HandRuling, position: Position, opening: Value) -> str:
    outcome = outcome_text(opening, position, ruling.players)
    if ruling.is_endgame:
        sentence = _("From the start of the endgame, with best play: {outcome}.")
    elif position.bid is None:
        sentence = _("From the opening lead, with best play: {outcome}.")
    elif opening.outcome.winner == side_of(position):
        sentence = _("From the opening lead it could be made.")
    else:
        sentence = _("From the opening lead it could not be made.")
    return sentence.format(outcome=outcome)


def _verdict(ruling: HandRuling, analysis: Analysis) -> str:
    position = analysis.solution.position
    winner = analysis.solution.best.outcome.winner
    if position.bid is None:
        own, other = sorted(analysis.solution.line.end.points, reverse=True)
        if winner is None:
            count = score_text((own, other))
            return _("With best play the hand is tied, {count}.").format(count=count)
        return _("With best play {pair} win the hand, {own} to {other}.").format(
            pair=pair_name(winner, ruling.players), own=own, other=other
        )
    is_made = winner == side_of(position)
    from_opening = not (analysis.cards_before or ruling.is_endgame)
    if from_opening and is_made:
        sentence = _("{player}'s {contract} could be made against any defence.")
    elif from_opening:
        sentence = _("{player}'s {contract} could not be made against the best defence.")
    elif is_made:
        sentence = _("From here {player}'s {contract} is made against any defence.")
    else:
        sentence = _("From here {player}'s {contract} fails against the best defence.")
    verdict = sentence.format(
        player=ruling.players[position.bid.seat], contract=contract_name(position.bid.contract)
    )
    return f"{verdict} {_key_play(ruling, analysis)}".rstrip()


def _key_play(ruling: HandRuling, analysis: Analysis) -> str:
    """The cards that the winning side has to find, or the trick that beats the bid."""
    solution = analysis.solution
    players = ruling.players
    position = solution.position
    winner = solution.best.outcome.winner
    winning = [
        the_card(card) for card, value in solution.cards.items() if value.outcome.winner == winner
    ]
    parts = []
    if len(winning) < len(solution.cards):
        template = (
            _("{player} must play {cards}.") if position.table else _("{player} must lead {cards}.")
        )
        parts.append(template.format(player=players[position.to_play], cards=one_of(winning)))
    if winner != side_of(position) and position.outcome() is None:
        taken = [
            trick
            for trick in solution.line.tricks
            if trick.winner is not None and pair_of(trick.winner) == winner
        ]
        if taken:
            parts.append(
                _("In the best line the defence takes {tricks}.").format(
                    tricks=all_of(_taken_with(trick, players) for trick in taken)
                )
            )
    return " ".join(parts)


def _taken_with(trick: Trick, players: Sequence[str]) -> str:
    place = trick.seats.index(trick.winner)
    return _("trick {number} ({player}, with {card})").format(
        number=trick.number, player=players[trick.seats[place]], card=the_card(trick.cards[place])
    )


def cards_grid(ruling: HandRuling, analysis: Analysis) -> Grid:
    solution = analysis.solution
    position = solution.position
    wants_most = pair_of(position.to_play) == side_of(position)
    ranked = sorted(solution.cards, key=lambda card: solution.cards[card].score, reverse=wants_most)
    values = {card: solution.cards[card] for card in ranked}
    rows = [
        [
            CODE[card],
            value_text(value, position),
            outcome_text(value, position, ruling.players),
            _("best") if value.as_good_as(solution.best) else "",
        ]
        for card, value in values.items()
    ]
    return Grid([_("Card"), _("Value"), _("Outcome"), ""], rows, "LRlL")


def makeable_grid(ruling: HandRuling, analysis: Analysis) -> Grid | None:
    if not analysis.makeable:
        return None
    contracts = biddable(ruling.rules)
    rows = [
        [ruling.players[seat], *(_("yes") if made[contract] else "-" for contract in contracts)]
        for seat, made in analysis.makeable.items()
    ]
    return Grid(["", *map(contract_name, contracts)], rows, "l" + "L" * len(contracts))


def line_ending(end: Position, players: Sequence[str]) -> str:
    if for_tricks(end.bid):
        template = _("Tricks at the end: {first} {own}, {second} {other}.")
        own, other = end.tricks
    else:
        template = _("Count at the end: {first} {own}, {second} {other}.")
        own, other = end.points
    first, second = (pair_name(pair, players) for pair in (0, 1))
    return template.format(first=first, second=second, own=own, other=other)


def describe_solution(ruling: HandRuling, analysis: Analysis) -> Description:
    solution = analysis.solution
    players = ruling.players
    position = solution.position
    line = solution.line
    verdict, *more = answer(ruling, analysis)
    made = position.bid and solution.best.outcome.winner == side_of(position)
    yield Passage(
        "verdict", [Sentence(verdict, "good" if made else "strong"), *map(Sentence, more)]
    )
    yield Passage("setting", [Sentence(setting_of(ruling, position.bid))], apart=True)
    yield _describe_position(ruling, analysis)
    meaning = Sentence(value_meaning(position, players), "quiet", indent=1)
    to_play = _("{player} to play").format(player=players[position.to_play])
    yield Passage("values", [cards_grid(ruling, analysis), meaning], to_play)
    ending = Sentence(line_ending(line.end, players), indent=1)
    yield Passage("play", [Tricks(players, line.tricks, line.cantes), ending], _("A best line"))
    yield from tabled("makeable", _("Bids that this deal allows"), makeable_grid(ruling, analysis))
    yield Passage("legend", [Sentence(best_play_meaning(), "quiet")], apart=True)


def _describe_position(ruling: HandRuling, analysis: Analysis) -> Passage:
    position = analysis.solution.position
    count = analysis.cards_before
    players = ruling.players
    held = list(position.held)
    if position.sits_out is not None:
        held[position.sits_out] = ruling.held[position.sits_out]
    said = [cante_line(cante, players) for cante in analysis.cantes_before]
    if position.tricks_played:
        said.append(score_so_far(position))
    if position.table:
        played = zip(position.order, position.table, strict=False)
        cards = ", ".join(f"{CODE[card]} {players[seat]}" for seat, card in played)
        said.append(_("On the table: {cards}.").format(cards=cards))
    after = ngettext("After {n} card", "After {n} cards", count).format(n=count)
    return Passage(
        "position",
        [
            Holdings(players, held, position.sits_out),
            *(Sentence(words, indent=1) for words in said),
        ],
        after if count else deal_title(ruling),
    )


def score_so_far(position: Position) -> str:
    template = (
        _("So far: tricks {tally}.")
        if for_tricks(position.bid)
        else _("So far: tricks {tally}, points {points}.")
    )
    return template.format(tally=score_text(position.tricks), points=score_text(position.points))
