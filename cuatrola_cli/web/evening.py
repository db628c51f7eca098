"""The home screen with its list of matches, the standings, and the page of a match."""

from flask import Blueprint, Response, request, url_for

from ..problems import ServeKind, refuse
from ..session.discarded import discarded_files
from ..views.language import current_language
from .club import club, listed, one_per_club, slowly, visitor
from .folder import Listed, digest
from .hosting import Lane, StillWorkingError
from .news import match_title
from .permissions import allow, anyone
from .rendering import screen, unchanged
from .shared_pages import StandingsPage, match_page, standings_page

screens = Blueprint("evening", __name__)
_MATCHES_ON_A_PAGE = 60


@screens.get("/")
@allow(anyone)
def home() -> Response:
    folder = club().folder
    version = folder.version()
    if answer := unchanged(version):
        return answer
    matches = sorted(folder.latest_matches(), key=_place_in_list)
    first = max(request.args.get("from", 0, int), 0)
    end = first + _MATCHES_ON_A_PAGE
    return screen(
        "home.html",
        version=version,
        matches=matches[first:end],
        older=end if end < len(matches) else None,
        has_meetings=folder.may_have_meetings(),
        has_discarded=bool(discarded_files(folder.path)),
        address_of=_address_of,
        match_title=match_title,
    )


@screens.get("/standings")
@allow(anyone)
def standings() -> Response:
    """While new standings are being worked out, the last ones stay on the screen."""
    folder = club().folder
    latest = one_per_club(_latest_standings)
    language = current_language()
    try:
        latest[language] = slowly(
            Lane.FOLDER, standings_page, folder.path, folder.results_version()
        )
    except StillWorkingError:
        if language not in latest:
            raise
    shown = latest[language]
    return unchanged(shown.version) or screen(
        "framed.html", version=shown.version, inner=shown.html, back=None
    )


@screens.get("/page/<id>")
@allow(anyone)
def page(id: str) -> Response:
    match = listed(id)
    if match.state == "broken":
        raise refuse(ServeKind.file_broken, text=match.path.name)
    version = digest(match.stamp)
    if answer := unchanged(version):
        return answer
    inner = slowly(Lane.FOLDER, match_page, match.path, match.position, version)
    return screen("framed.html", version=version, inner=inner, back=_address_of(match))


def _latest_standings() -> dict[str, StandingsPage]:
    return {}


def _place_in_list(match: Listed) -> tuple[bool, bool, bool]:
    """Matches in play come first: this phone's own, the other tables', and then the house's."""
    if match.state != "in_play":
        return True, True, True
    return False, match.house, match.id not in visitor().kept


def _address_of(match: Listed) -> str:
    if match.is_kept:
        return url_for("score.marker", id=match.id)
    if match.house and visitor().may_change(match.id):
        return url_for("house.table", id=match.id)
    return url_for("evening.page", id=match.id)
