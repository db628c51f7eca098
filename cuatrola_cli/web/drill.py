"""Drills on a phone. Nothing is stored: the address has the seed, the problem and the score."""

from flask import Blueprint, redirect, request, url_for
from werkzeug.wrappers import Response

from ..session.seeds import new_seed
from ..views.live import drill_wording as words
from ..views.live.card_table import choice_name
from .club import listed, require, slowly, visitor
from .drill_problems import posed
from .hosting import Lane
from .permissions import allow, anyone
from .rendering import screen

screens = Blueprint("drill", __name__)


@screens.get("/drill")
@allow(anyone)
def problem() -> Response:
    match = request.args.get("match")
    require(visitor().may_change(match) if match else True)
    number, right = (max(request.args.get(key, 0, int), 0) for key in ("number", "right"))
    seed = request.args.get("seed", type=int)
    if seed is None:
        return redirect(url_for(".problem", match=match, seed=new_seed()))
    path = listed(match).path if match else None
    found = slowly(
        Lane.FOLDER if path else Lane.THINKING,
        posed,
        path,
        seed,
        number,
        request.args.get("move", ""),
    )
    return screen(
        "drill.html",
        found=found,
        place={"match": match, "seed": seed, "number": number, "right": right},
        ending=list(
            words.describe_score(right + found.right, number + 1)
            if found
            else words.describe_no_mistakes()
        ),
        choice_name=choice_name,
    )
