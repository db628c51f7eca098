"""The screen for making a backup, and for opening a backup or a record."""

import datetime
import io

from flask import Blueprint, Response, request, send_file
from werkzeug.exceptions import RequestEntityTooLarge

from ..problems import PocketKind, ReadingKind, RecordError, refuse
from ..records import limits
from ..records.saving import replacing
from ..views.errors import problem_line
from ..views.language import _, ngettext
from ..web.club import club, slowly
from ..web.hosting import Lane
from ..web.permissions import allow, organiser
from ..web.rendering import screen, sentences
from .arrivals import Arrival, Placing, place, read_upload
from .backup import backup_of, contents_of

screens = Blueprint("files", __name__)
_ROOM_FOR_THE_FORM = 4096
LARGEST_UPLOAD = limits.FILE_BYTES + _ROOM_FOR_THE_FORM
_MOST_ERRORS_SHOWN = 10


@screens.get("/files")
@allow(organiser)
def menu() -> Response:
    return screen("files.html", news=[])


@screens.get("/backup")
@allow(organiser)
def backup() -> Response:
    name = f"cuatrola-{datetime.date.today()}.zip"
    content = io.BytesIO(backup_of(club().folder.path))
    return send_file(content, "application/zip", as_attachment=True, download_name=name)


@screens.post("/files")
@allow(organiser)
def open_file() -> Response:
    try:
        arrivals = _uploaded()
    except RecordError as error:
        return screen("files.html", 409, errors=sentences(error.problems), news=[])
    folder = club().folder
    placing = place(arrivals, contents_of(folder.path), _has_other_competition(arrivals))
    for name, content in placing.to_write.items():
        path = folder.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with club().hosting.storage.changing(path), replacing(path) as file:
            file.write(content)
    folder.scan()
    return screen("files.html", errors=_errors(placing), news=_news(placing))


def _uploaded() -> list[Arrival]:
    request.max_content_length = LARGEST_UPLOAD
    try:
        upload = request.files.get("file")
    except RequestEntityTooLarge:
        raise refuse(ReadingKind.file_too_large, limit=limits.FILE_BYTES >> 20) from None
    if upload is None or not upload.filename:
        raise refuse(PocketKind.no_file_chosen)
    return slowly(Lane.THINKING, read_upload, upload.filename, upload.read())


def _has_other_competition(arrivals: list[Arrival]) -> bool:
    """A later backup of this phone's competition has all of its terms, draws and slips."""
    arrived = {arrival.content for arrival in arrivals}
    own = [
        file
        for file in club().folder.files()
        if all(match.state == "other" for match in file.matches)
    ]
    has_terms = any(file.competition for file in own)
    return has_terms and any(file.path.read_bytes() not in arrived for file in own)


def _errors(placing: Placing) -> list[str]:
    lines = [
        problem_line(arrival.name, found)
        for arrival in placing.unreadable
        for found in arrival.problems
    ]
    if not lines:
        return []
    number = len(placing.unreadable)
    heading = ngettext("{n} file was not opened:", "{n} files were not opened:", number)
    return [heading.format(n=number), *lines[:_MOST_ERRORS_SHOWN]]


def _news(placing: Placing) -> list[str]:
    news = []
    if placing.added:
        number = len(placing.added)
        sentence = ngettext("{n} record was added.", "{n} records were added.", number)
        news.append(sentence.format(n=number))
    if placing.already_here:
        number = len(placing.already_here)
        sentence = ngettext("{n} was here already.", "{n} were here already.", number)
        news.append(sentence.format(n=number))
    for name in placing.beside_another:
        sentence = _(
            "This phone had another {file}, and now has both. "
            "If they are one match, discard the one that you do not want."
        )
        news.append(sentence.format(file=name))
    if placing.of_another_competition:
        sentence = _(
            "This phone already has a competition, which stays as it is. "
            "So these were left out: {files}."
        )
        news.append(sentence.format(files=", ".join(placing.of_another_competition)))
    return news
