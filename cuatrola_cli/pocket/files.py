"""The screen for making a backup, and for opening a backup or a record."""

import datetime
import io
import os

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
from .arrivals import Arrival, read_upload
from .backup import backup_of, contents_of
from .placing import Placing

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
    placing = Placing(contents_of(folder.path))
    placing.place([arrival for arrival in arrivals if not arrival.problems])
    for name, arrival in placing.to_write.items():
        path = folder.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with club().hosting.storage.changing(path), replacing(path) as file:
            file.write(arrival.content)
        # The screens put the latest first, so an old copy must not pass for a new one.
        if arrival.modified is not None:
            os.utime(path, (arrival.modified, arrival.modified))
    folder.scan()
    return screen("files.html", errors=_errors(arrivals), news=_news(placing))


def _uploaded() -> list[Arrival]:
    request.max_content_length = LARGEST_UPLOAD
    try:
        upload = request.files.get("file")
    except RequestEntityTooLarge:
        raise refuse(ReadingKind.file_too_large, limit=limits.FILE_BYTES >> 20) from None
    if upload is None or not upload.filename:
        raise refuse(PocketKind.no_file_chosen)
    return slowly(Lane.THINKING, read_upload, upload.filename, upload.read())


def _errors(arrivals: list[Arrival]) -> list[str]:
    unread = [arrival for arrival in arrivals if arrival.problems]
    if not unread:
        return []
    heading = ngettext("{n} file was not opened:", "{n} files were not opened:", len(unread))
    lines = [problem_line(file.name, found) for file in unread for found in file.problems]
    return [heading.format(n=len(unread)), *lines[:_MOST_ERRORS_SHOWN]]


def _news(placing: Placing) -> list[str]:
    news = []
    if placing.added:
        sentence = ngettext("{n} record was added.", "{n} records were added.", placing.added)
        news.append(sentence.format(n=placing.added))
    if placing.already_here:
        sentence = ngettext("{n} was here already.", "{n} were here already.", placing.already_here)
        news.append(sentence.format(n=placing.already_here))
    for name in placing.beside_another:
        sentence = _(
            "This phone had a different {file}, and now has both. "
            "If one is an old copy of the other, keep to the newer."
        )
        news.append(sentence.format(file=name))
    return news
