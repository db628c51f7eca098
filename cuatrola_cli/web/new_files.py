"""The file of a new match. Its name comes from its form, so a form sent twice starts one match."""

import datetime
from pathlib import Path

from ..records.model import Record
from ..session.discarded import discarded_files
from ..session.kept import KeptMatch
from ..session.match_file import TableFile
from .club import changing, club
from .folder import Listed, digest
from .forms import Fields


def new_file_name(fields: Fields) -> str:
    """Return the name of the file that a form starts. Nothing that was typed is in it."""
    return f"{datetime.date.today()}{_name_ending(fields)}"


def started_by(fields: Fields) -> Listed | None:
    """Return the match that this very form has started already, even if that was yesterday."""
    ending = _name_ending(fields)
    matches = club().folder.matches()
    return next((match for match in matches if match.path.name.endswith(ending)), None)


def begin_match(path: Path, record: Record) -> None:
    with changing(path):
        match = KeptMatch(TableFile(path))
        if match.history.state.ruling is None:
            match.start(record)


def _name_ending(fields: Fields) -> str:
    """A match that is started again after a discard gets a new name, and so a new id."""
    discarded = [path.name for path in discarded_files(club().folder.path)]
    name = digest(sorted(fields.items()))[:8]
    while any(old.endswith(f"-{name}.yaml") for old in discarded):
        name = digest(name)[:8]
    return f"-{name}.yaml"
