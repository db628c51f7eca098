"""The screens of a match against the house. Only the player's own view reaches a template."""

from functools import partial
from typing import Any, get_args

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from ..analysis.review.hand import Judged
from ..game.view import View
from ..problems import RecordError
from ..records.house_reader import parse_level
from ..records.model import HouseLevel
from ..records.values import parse_players
from ..referee.ruling import HandRuling
from ..referee.transcripts import transcript_of
from ..session.house.match import LiveMatch
from ..session.house.table import HouseTable
from ..session.house.terms import USUAL_LEVEL, USUAL_PLAYERS, Terms
from ..session.house.turns import USER
from ..session.house.tutor import hands_played_out
from ..views.description import Passage
from ..views.live import play_wording, tutor_wording
from ..views.live.card_table import choice_name, describe_cards_gone, table_in_match
from ..views.review.wording import Reviewed, moment_address
from ..views.ruling.rulebook import house_rule_choices
from ..views.words import keyword
from . import tutoring
from .club import changing, club, listed, slowly, to_kept
from .forms import Fields, posted, rules_in
from .hosting import Lane
from .house_table import (
    declined_at,
    house_table,
    move_named,
    resumed_table,
    table_at,
    take_tap,
    version_of,
)
from .new_files import new_file_name
from .permissions import allow, keepers, players
from .rendering import screen, sentences
from .starting import known_names, usual_rules

screens = Blueprint("house", __name__)


@screens.get("/house")
@allow(players)
def new() -> Response:
    return _new_form({**usual_rules(club().folder.path), "level": USUAL_LEVEL}, errors=[])


@screens.post("/house")
@allow(players)
def start() -> Response:
    fields = posted()
    try:
        terms = Terms(
            level=parse_level(fields.get("level", "")),
            players=parse_players([fields.get("player", USUAL_PLAYERS[0]), *USUAL_PLAYERS[1:]]),
            rules=rules_in(fields),
        )
    except RecordError as error:
        return _new_form(fields, sentences(error.problems))
    path = club().folder.path / new_file_name(fields)
    table_at(path).begin(terms)
    return to_kept("house.table", path)


def _new_form(fields: Fields, errors: list[str]) -> Response:
    return screen(
        "house/new.html",
        409 if errors else 200,
        errors=errors,
        fields=fields,
        levels={level: keyword(level) for level in get_args(HouseLevel)},
        names=known_names(),
        choices=house_rule_choices(),
    )


@screens.get("/house/<id>")
@allow(keepers)
def table(id: str) -> Response:
    """The table comes at once. Its script asks `advice` for whatever takes thought."""
    return _table_screen(id, _asked_table(id), advice=None)


@screens.get("/house/<id>/advice")
@allow(keepers)
def advice(id: str) -> Response:
    """The same screen as `table`, with the tutor's part filled in."""
    asked = _asked_table(id)
    if asked.hand is None:
        return _table_screen(id, asked, _tutors_review(id, asked))
    view = asked.hand.view(USER)
    names = asked.ruling.players
    if not _wants_hint(asked, view):
        return _table_screen(id, asked, advice=None)
    why = move_named(request.args["hint"], view.legal_moves)
    return _table_screen(id, asked, slowly(Lane.THINKING, tutoring.hint, view, names, why))


@screens.post("/house/<id>")
@allow(keepers)
def move(id: str) -> Response:
    asked = _asked_table(id)
    tap = request.form.get("move", "")
    if request.form.get("seen") == version_of(asked):  # the second of a double tap is not
        take_tap(asked, tap)
    hint = "yes" if tap == "hint" else None
    return redirect(url_for(".table", id=id, declined=declined_at(asked), hint=hint), 303)


@screens.post("/house/<id>/discard")
@allow(keepers)
def discard(id: str) -> Response:
    """Drop a match that was started by mistake. One with a move in it is never dropped."""
    path = listed(id).path
    with changing(path):
        if not house_table(id).holds_nothing:
            return redirect(url_for(".table", id=id), 303)
        path.unlink()
    return redirect(url_for("evening.home"), 303)


@screens.get("/house/<id>/hand/<int:number>")
@allow(keepers)
def review(id: str, number: int) -> Response:
    """A finished hand with its review: on a screen, or as a file to share."""
    game = house_table(id).ruling
    hands = {hand.number: hand for hand in hands_played_out(game)}
    if number not in hands:
        abort(404)
    as_file = "file" in request.args
    page = slowly(Lane.THINKING, tutoring.review_page, game, hands[number], embedded=not as_file)
    if as_file:
        headers = {"Content-Disposition": f"attachment; filename=cuatrola-{number}.html"}
        return Response(page, headers=headers, mimetype="text/html")
    return screen("house/review.html", id=id, number=number, inner=page.decode())


def _asked_table(id: str) -> HouseTable:
    return resumed_table(id, request.args.get("declined", ""))


def _wants_hint(asked: HouseTable, view: View) -> bool:
    """Whether a hint is asked for, and the record already says that this choice had one."""
    is_recorded = view.stage in asked.ruling.hands[-1].record.hinted
    return "hint" in request.args and (is_recorded or len(view.legal_moves) == 1)


def _table_screen(id: str, asked: HouseTable, advice: list[Passage] | None) -> Response:
    context: dict[str, Any] = {
        "id": id,
        "seen": version_of(asked),
        "can_undo": asked.can_undo,
        "can_discard": asked.holds_nothing,
        "declined": declined_at(asked),
        "advice": advice,
    }
    if asked.hand is None:
        return _ending_screen(asked, context)
    view = asked.hand.view(USER)
    gone = None
    if "gone" in request.args:
        gone = list(describe_cards_gone(view, asked.ruling.players))
    return screen(
        "house/turn.html",
        table=table_in_match(view, asked.ruling),
        wants_hint=_wants_hint(asked, view),
        move_names={move: choice_name(move, view) for move in view.legal_moves},
        gone=gone,
        **context,
    )


def _ending_screen(asked: HouseTable, context: dict[str, Any]) -> Response:
    game = asked.game
    ending: list[Passage] = []
    last = _hand_just_played(asked)
    if last is not None and (hand := game.rebuilt(last)):
        ending += play_wording.describe_ending(hand, last)
    if isinstance(game, LiveMatch):
        state = list(play_wording.describe_match_state(game.ruling))
        # The match's result comes first, since a long count would push it off the screen.
        ending = state + ending if game.over else ending + state
    return screen(
        "house/ending.html",
        ending=ending,
        last_number=last.number if last else None,
        over=game.over,
        **context,
    )


def _hand_just_played(asked: HouseTable) -> HandRuling | None:
    played = hands_played_out(asked.ruling)
    if played and played[-1].number == len(asked.ruling.hands):
        return played[-1]
    return None


def _tutors_review(id: str, asked: HouseTable) -> list[Passage]:
    """The review of the whole match if it is over, and otherwise of the hand just played."""
    game = asked.ruling
    hands = hands_played_out(game)
    if not game.over:
        hands = hands[-1:]
    transcripts = [transcript_of(hand, game) for hand in hands]
    reviews = list(map(Reviewed, hands, slowly(Lane.THINKING, tutoring.reviews_of, transcripts)))
    link_to = partial(_moment_link, id)
    if game.over:
        return list(tutor_wording.describe_match_review(reviews, link_to))
    return [
        passage
        for found in reviews
        for passage in tutor_wording.describe_hand_review(found, link_to)
    ]


def _moment_link(id: str, hand: HandRuling, judged: Judged) -> str:
    return url_for(".review", id=id, number=hand.number, _anchor=moment_address(hand, judged))
