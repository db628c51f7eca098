"""The screens of a match against the house. Only the player's own view reaches a template."""

from typing import get_args

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug.wrappers import Response as Redirect

from ..records.house_reader import parse_level
from ..records.model import HouseLevel
from ..records.values import parse_players
from ..session.house.terms import USUAL_PLAYERS, Terms
from ..views.live.card_table import choice_name
from ..views.ruling.rulebook import house_rule_choices
from ..views.words import keyword
from . import house_table
from .club import changing, club, listed, slowly, to_kept
from .forms import posted, rules_in
from .hosting import Lane
from .house_table import Scene
from .permissions import allow, keepers, players
from .rendering import screen
from .starting import known_names, new_file_name, usual_rules

screens = Blueprint("house", __name__)


@screens.get("/house")
@allow(players)
def new() -> Response:
    levels = {level: keyword(level) for level in get_args(HouseLevel)}
    fields = usual_rules(club().folder.path)
    return screen(
        "new_house.html",
        levels=levels,
        names=known_names(),
        fields=fields,
        choices=house_rule_choices(),
    )


@screens.post("/house")
@allow(players)
def start() -> Redirect:
    fields = posted()
    names = parse_players([fields.get("player", USUAL_PLAYERS[0]), *USUAL_PLAYERS[1:]])
    path = club().folder.path / new_file_name(fields)
    terms = Terms(None, parse_level(fields.get("level", "")), names, rules_in(fields))
    with changing(path):
        house_table.begin(path, terms)
    return to_kept("house.table", path)


def _scene(id: str, seen: str = "", do: str = "") -> Scene:
    file = listed(id)
    if not file.house:
        abort(404)
    with changing(file.path):
        return house_table.scene_after(file.path, seen, do)


@screens.get("/house/<id>")
@allow(keepers)
def table(id: str) -> Response:
    scene, advice = _scene(id), []
    if "hint" in request.args and scene.view and scene.may_hint:
        why = request.args["hint"]
        advice = slowly(Lane.THINKING, house_table.hint, scene.view, scene.players, why)
    elif "gone" in request.args and scene.view:
        advice = slowly(Lane.THINKING, house_table.cards_gone, scene.view, scene.players)
    elif "tutor" in request.args and scene.finished:
        advice = slowly(Lane.THINKING, house_table.tutors_word, *scene.finished)
    shown = scene._replace(finished=None)
    context = {"ended": scene.finished is not None, "advice": advice, "choice_name": choice_name}
    return screen("house.html", id=id, scene=shown, **context)


@screens.post("/house/<id>")
@allow(keepers)
def move(id: str) -> Redirect:
    _scene(id, request.form.get("seen", ""), do := request.form.get("move", ""))
    if do == "hint":
        return redirect(url_for(".table", id=id, hint="yes", _anchor="advice"), 303)
    return redirect(url_for(".table", id=id), 303)
