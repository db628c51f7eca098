"""Reading the files of a folder into rulings, and a whole folder into its competitions."""

from collections.abc import Iterator

from ..records.model import Competition
from ..records.reader import read_file
from ..records.sheet_reader import read_sheets
from ..referee.match_referee import Settings, rule_on_documents
from ..referee.match_ruling import Ruled
from .folders import Source, find_sources, note_on_unread
from .governing import terms_of
from .season import Season
from .summary import Summary, summarise


def rulings_in(source: Source, terms: Competition, overrides: Settings) -> Iterator[Ruled]:
    if source.problem:
        yield Ruled(source.path, number=1, ruling=None, problems=[source.problem])
    elif source.is_sheet:
        for tab, documents in read_sheets(source.path):
            yield from rule_on_documents(tab, documents, overrides, terms)
    else:
        yield from rule_on_documents(source.path, read_file(source.path), overrides, terms)


def read_folder(folder: str) -> Summary:
    """A folder as `batch` works it out, read in this process."""
    sources, not_read = find_sources([folder])
    terms = terms_of(sources)
    season = Season(notes=[note_on_unread(path) for path in not_read])
    for source in sources:
        for ruled in rulings_in(source, terms(source.path), {}):
            season.add(ruled, source.is_sheet)
    return summarise(season)
