"""Reviews in words, on the terminal and as JSON."""

from collections.abc import Sequence

from ..analysis.hand_review import POOR_BID, POOR_CARD, Call, Choice, Review
from ..analysis.layout_counts import share_interval
from ..analysis.match_review import summarise, worth_talking_about
from ..game.bidding import Contract
from ..game.cards import CODE
from .as_json import Json
from .cards_shown import show_cantes, show_hands, show_tricks
from .grids import Grid
from .language import _, later
from .odds_report import odds_json
from .ruling_wording import fault_sentence, setting_of, verdict_of
from .solution_report import outcome_text
from .terminal import QUIET, STRONG, Terminal
from .words import contract_name, number_text, one_of, pair_name, percent, yes_or_no

LABEL_NAMES = {
    "mistake": later("mistake"),
    "bad_luck": later("bad luck"),
    "dubious": later("dubious"),
    "unclear": later("unclear"),
    "fine": "",
}


def label_text(label: str) -> str:
    return _(LABEL_NAMES[label]) if LABEL_NAMES[label] else ""


def turn_sentence(choice: Choice, players: Sequence[str]) -> str:
    parts = [
        _(
            "The hand changed sides in trick {trick}, when {player} played {card}; {best} was best."
        ).format(
            trick=choice.position.tricks_played + 1,
            player=players[choice.seat],
            card=CODE[choice.card],
            best=one_of(CODE[card] for card in choice.best_cards),
        )
    ]
    if choice.best.outcome.winner is None:
        parts.append(_("It turned a tie into a loss."))
    elif choice.values[choice.card].outcome.winner is None:
        parts.append(_("It turned a win into a tie."))
    if fair := choice.fair:
        bet = max(fair.won, key=fair.chance)
        judgements = {
            "mistake": _(
                "It was a mistake: on what {player} could know, its chance was {own}, against {chance} for {card}."
            ),
            "bad_luck": _(
                "It was bad luck: on what {player} could know, its chance was {own}, and no card had more than {chance}."
            ),
            "unclear": _(
                "The sample cannot tell a mistake from bad luck: its chance was {own}, against {chance} for {card}."
            ),
        }
        own, chance = (percent(fair.chance(card)) for card in (choice.card, bet))
        parts.append(
            judgements[choice.label].format(
                player=players[choice.seat], own=own, card=CODE[bet], chance=chance
            )
        )
    return " ".join(parts)


def story(review: Review) -> list[str]:
    """How the hand was won and lost, in order."""
    ruling, players = review.ruling, review.ruling.players
    assert ruling.start is not None
    events = [
        (2 * c.after + 1, turn_sentence(c, players)) for c in review.choices if c.changes_sides
    ]
    for slip in review.cante_slips:
        sentence = _(
            "The hand changed sides after trick {trick}, when {pair} missed their best cante."
        )
        events.append(
            (
                2 * slip.after + 2,
                sentence.format(trick=slip.trick, pair=pair_name(slip.pair, players)),
            )
        )
    outcome = outcome_text(review.opening, ruling.start, players)
    opening = _("With best play from the start: {outcome}.")
    endgame = _("From the start of the endgame, with best play: {outcome}.")
    sentences = [(endgame if ruling.is_endgame else opening).format(outcome=outcome)]
    sentences += [sentence for _order, sentence in sorted(events)]
    sentences += [fault_sentence(f, ruling) for f in ruling.faults if f.forfeits]
    if len(sentences) == 1 and ruling.tricks:
        sentences.append(_("No card played changed that."))
    return [*sentences, _("At the table: {verdict}").format(verdict=verdict_of(ruling))]


def calls_grid(review: Review) -> Grid | None:
    rows = []
    for call in review.calls:
        odds, own = call.odds, call.contract
        best = (
            ""
            if call.overcall or odds.best is own
            else f"{contract_name(odds.best)} {_gain(call, odds.best)}"
        )
        share = percent(odds.bids[own].won / odds.layouts, 0)
        name = review.ruling.players[call.seat]
        rows.append(
            [
                name,
                contract_name(own),
                yes_or_no(call.wins),
                share,
                _gain(call, own),
                best,
                label_text(call.label),
            ]
        )
    header = ["", _("Bid"), _("Wins face up"), _("Chance"), _("Marker points"), _("Best bet"), ""]
    return Grid(header, rows, "lLlRrll") if rows else None


def _gain(call: Call, contract: Contract) -> str:
    return number_text(call.odds.expected(contract), 2, sign=True)


def choices_grid(review: Review) -> Grid | None:
    rows = [
        [
            str(choice.position.tricks_played + 1),
            review.ruling.players[choice.seat],
            CODE[choice.card],
            str(choice.cost or ""),
            "" if choice.card in choice.best_cards else CODE[choice.best_cards[0]],
            _chances(choice),
            label_text(choice.label),
        ]
        for choice in review.choices
    ]
    header = ["", "", _("Card"), _("Cost"), _("Best"), _("Fair chance of each card"), ""]
    return Grid(header, rows, "LlLRLlL") if rows else None


def _chances(choice: Choice) -> str:
    fair = choice.fair
    if fair is None:
        return ""
    ranked = sorted(fair.won, key=fair.chance, reverse=True)
    rough = "" if fair.exact else "~"
    return " ".join(f"{CODE[card]}:{rough}{percent(fair.chance(card), 0)}" for card in ranked)


def legend(reviews: Sequence[Review]) -> list[str]:
    views = [choice.fair for review in reviews for choice in review.choices]
    notes = [
        _(
            "Cost is what a card gave away with all cards face up: in tricks in a Cuatrola or Quintola, else in points of lead."
        ),
        _(
            "The fair chance is how often the player's pair then wins, with perfect play, over the layouts that fit what the player could know. A tie counts as half."
        ),
        _(
            "A choice is poor if another had {chance} points more chance, or a bid {points} more marker points. A mistake is poor and lost; dubious is poor but did not lose; bad luck lost but was not poor; unclear lost, and cannot be judged."
        ).format(chance=round(100 * POOR_CARD), points=number_text(POOR_BID, 2)),
    ]
    sizes = [view.layouts for view in views if view and not view.exact]
    sizes += [
        call.odds.layouts for review in reviews for call in review.calls if not call.odds.exact
    ]
    if sizes:
        low, high = share_interval(min(sizes) // 2, min(sizes))
        notes.append(
            _(
                "Bids, and chances marked ~, come from a seeded sample of {size} layouts (95% interval: up to {margin} points either way). --exact solves them all."
            ).format(size=number_text(min(sizes)), margin=number_text(50 * (high - low), 1))
        )
    if any(
        review.ruling.record.shown is None and not review.ruling.is_endgame for review in reviews
    ):
        notes.append(
            _(
                "Where the record does not name the card shown, the players are taken not to know it, and only the dealer's bid is judged."
            )
        )
    if None in views:
        notes.append(
            _("There is no fair view where the record does not show the cards that sit out.")
        )
    return notes


def show_review(out: Terminal, review: Review) -> None:
    ruling = review.ruling
    for sentence in story(review):
        out.say(sentence, STRONG)
    out.line()
    out.say(setting_of(ruling, ruling.bid))
    out.heading(_("Cards in hand") if ruling.is_endgame else _("The deal"))
    show_hands(out, ruling.players, ruling.held, ruling.sits_out)
    if ruling.tricks:
        out.heading(_("The tricks"))
        show_tricks(out, ruling.players, ruling.tricks, ruling.illegal_cards())
        show_cantes(out, ruling.players, ruling.cantes)
    for title, grid in (
        (_("The bidding"), calls_grid(review)),
        (_("The choices"), choices_grid(review)),
    ):
        if grid:
            out.heading(title)
            out.table(*grid)


def summary_grid(reviews: Sequence[Review]) -> Grid:
    labels = [label for label, name in LABEL_NAMES.items() if name]
    rows = [
        [name, str(summary.choices), *(str(summary.labels[label]) for label in labels)]
        for name, summary in summarise(reviews).items()
    ]
    return Grid(["", _("choices"), *map(label_text, labels)], rows, "l" + "R" * (len(labels) + 1))


def talking_points(reviews: Sequence[Review]) -> list[str]:
    points = []
    for review in worth_talking_about(reviews):
        players = review.ruling.players
        sentences = [
            _("{player}'s call of {contract}: {label}.").format(
                player=players[call.seat],
                contract=contract_name(call.contract),
                label=label_text(call.label),
            )
            for call in review.calls
            if call.label in ("mistake", "bad_luck")
        ]
        if review.turning_point or review.cante_slips or review.ruling.offender is not None:
            sentences += story(review)[1:-1]
        points.append(
            _("Hand {number}").format(number=review.ruling.number) + ": " + " ".join(sentences)
        )
    return points


def show_summary(out: Terminal, reviews: Sequence[Review], of_match: bool) -> None:
    if of_match:
        out.heading("== " + _("The players") + " ==")
        out.table(*summary_grid(reviews))
        if points := talking_points(reviews):
            out.heading(_("Hands worth talking about"))
            for point in points:
                out.bullet(point)
    out.line()
    for note in legend(reviews):
        out.say(note, QUIET)


def review_json(review: Review) -> Json:
    players, turn = review.ruling.players, review.turning_point
    return {
        "value": review.opening.value,
        "winner": review.opening.outcome.winner,
        "turning_point": turn
        and {"after": turn.after, "player": players[turn.seat], "card": CODE[turn.card]},
        "bids": [
            {
                "player": players[call.seat],
                "contract": call.contract.key,
                "wins": call.wins,
                "label": call.label,
                "odds": odds_json(call.odds),
            }
            for call in review.calls
        ],
        "plays": [_choice_json(choice, players) for choice in review.choices],
        "missed_cantes": [{"trick": slip.trick, "pair": slip.pair} for slip in review.cante_slips],
    }


def _choice_json(choice: Choice, players: Sequence[str]) -> Json:
    fair = choice.fair
    return {
        "after": choice.after,
        "trick": choice.position.tricks_played + 1,
        "player": players[choice.seat],
        "card": CODE[choice.card],
        "cards": {CODE[card]: value.value for card, value in choice.values.items()},
        "best": [CODE[card] for card in choice.best_cards],
        "cost": choice.cost,
        "changes_sides": choice.changes_sides,
        "label": choice.label,
        "fair": fair
        and {
            "layouts": fair.layouts,
            "possible": fair.possible,
            "exact": fair.exact,
            "won": {CODE[card]: won for card, won in fair.won.items()},
            "tied": {CODE[card]: tied for card, tied in fair.tied.items()},
        },
    }
