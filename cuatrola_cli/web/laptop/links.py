"""The screens that hand links to other phones, as QR codes."""

from typing import cast

import segno
from flask import Blueprint, Response, abort, redirect, request, url_for
from markupsafe import Markup
from werkzeug.wrappers import Response as Redirect

from ...views.language import _
from ...views.live.serving import LINKS
from ..club import club, listed
from ..permissions import allow, anyone, keepers, organiser
from ..rendering import screen
from .keys import LinkAccess

screens = Blueprint("links", __name__)


@screens.get("/links")
@allow(organiser)
def every_link() -> Response:
    links = {_(words): _access().link(scope) for scope, words in LINKS.items()}
    return screen("links.html", links=links, hosts=_hosts_for_phones(), qr_code=_qr_code)


@screens.post("/links")
@allow(organiser)
def choose_address() -> Redirect:
    chosen = request.form.get("host", "")
    if chosen not in _hosts_for_phones():
        abort(400)
    access = _access()
    access.hosts = [chosen, *(host for host in access.hosts if host != chosen)]
    return redirect(url_for(".every_link"), 303)


@screens.get("/match/<id>/link")
@allow(keepers)
def one_match(id: str) -> Response:
    page = url_for("score.marker", id=listed(id).id).removeprefix(request.script_root)
    return screen("match_link.html", id=id, link=_access().link(id, page), qr_code=_qr_code)


@screens.get("/reachable")
@allow(anyone)
def reachable() -> Response:
    """A page asks for this before it follows a link, to learn whether the laptop is in reach."""
    return Response(status=204)


def _access() -> LinkAccess:
    return cast(LinkAccess, club().hosting.access)


def _hosts_for_phones() -> list[str]:
    own_only = ("127.0.0.1:", "localhost:")
    return [host for host in _access().hosts if ":" in host and not host.startswith(own_only)]


def _qr_code(address: str) -> Markup:
    return Markup(segno.make(address).svg_inline(omitsize=True, light="#fff", svgclass="qr"))
