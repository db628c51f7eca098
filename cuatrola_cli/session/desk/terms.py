"""Starting a competition, and the steps that change its terms or its entries."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from ...league.entrants import Entrant
from ...problems import DeskKind, refuse
from ...records.model import Competition, NamedPair
from .pasted import check_names_differ, same_entry
from .state import Desk, TermsFile, label_of, plain_stem
from .steps import FileChange, Step, StepKind
from .terms_text import check_reads_as, terms_as_yaml, with_terms

TERMS_FILE = "competition.yaml"


def home_for(folder: Path, name: str, today: str) -> Path:
    """A new folder for a competition, in which no earlier match can be taken for one of its own."""
    stem = plain_stem(f"{today} {name}")
    homes = (folder / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(home for home in homes if _is_unused(home))


def _is_unused(home: Path) -> bool:
    """Whether a folder is not there, or holds only the hidden files that undoing leaves."""
    if not home.is_dir():
        return not home.exists()
    files = (path.relative_to(home) for path in home.rglob("*") if not path.is_dir())
    return all(any(part.startswith(".") for part in file.parts) for file in files)


def start(terms: Competition) -> Step:
    _check_can_be_drawn(terms)
    data = terms_as_yaml(terms).encode()
    check_reads_as(data, terms)
    return Step("start", terms.name, [FileChange(TERMS_FILE, before=None, after=data)])


def change_terms(file: TermsFile, terms: Competition) -> Step:
    if terms.entries != file.terms.entries:
        taken_off = [pair for pair in file.terms.entries if not _is_among(pair, terms.entries)]
        withdrawn = [pair for pair in terms.withdrawn if not _is_among(pair, taken_off)]
        terms = terms._replace(withdrawn=tuple(withdrawn))
    _check_can_be_drawn(terms)
    return _step("terms", "", file, terms)


def _is_among(pair: NamedPair, pairs: Sequence[NamedPair]) -> bool:
    return any(same_entry(pair, other) for other in pairs)


def _check_can_be_drawn(terms: Competition) -> None:
    _check_entries(terms)
    if len(terms.entries) < 2:
        raise refuse(DeskKind.desk_too_few)
    if terms.groups and len(terms.entries) < 2 * terms.groups:
        raise refuse(DeskKind.desk_groups_too_many, number=terms.groups)
    if terms.groups == 1 and terms.qualify == 1:
        raise refuse(DeskKind.desk_qualify_too_few)


def _check_entries(terms: Competition) -> None:
    if terms.partners == "changing" and any(entry.players for entry in terms.entries):
        raise refuse(DeskKind.desk_players_only)


def add_entries(desk: Desk, entries: Sequence[NamedPair]) -> Step:
    terms = desk.terms_file.terms
    known = [name for pair in desk.tournament.entries for name in (pair.team, *pair.players)]
    check_names_differ(entries, taken=known)
    terms = terms._replace(entries=(*terms.entries, *entries))
    _check_entries(terms)
    names = ", ".join(entry.team or "/".join(entry.players) for entry in entries)
    return _step("entry", names, desk.terms_file, terms)


def as_entry(pair: Entrant) -> NamedPair:
    if len(pair.players) == 1:
        return NamedPair(team=pair.players[0], players=())
    return NamedPair(pair.team, pair.players)


def withdraw(desk: Desk, pair: Entrant) -> Step:
    terms = desk.terms_file.terms
    if pair in desk.tournament.withdrawn:
        raise refuse(DeskKind.desk_stale)
    side_of = desk.tournament.entrants.side_named
    as_entered = [entry for entry in terms.entries if side_of(entry) == pair.side]
    terms = terms._replace(withdrawn=(*terms.withdrawn, *as_entered))
    return _step("withdrawal", label_of([pair]), desk.terms_file, terms)


def bring_back(desk: Desk, pair: Entrant) -> Step:
    terms = desk.terms_file.terms
    side_of = desk.tournament.entrants.side_named
    withdrawn = tuple(entry for entry in terms.withdrawn if side_of(entry) != pair.side)
    return _step("return", label_of([pair]), desk.terms_file, terms._replace(withdrawn=withdrawn))


def break_ties_by_lots(desk: Desk) -> Step:
    terms = desk.terms_file.terms
    if "lots" in terms.tie_break:
        raise refuse(DeskKind.desk_stale)
    return _step("lots", "", desk.terms_file, terms._replace(tie_break=(*terms.tie_break, "lots")))


def let_stand(desk: Desk, round_name: str) -> Step:
    """Keep a round as it was drawn, whatever the earlier results now say."""
    terms = desk.terms_file.terms
    terms = terms._replace(as_drawn=(*terms.as_drawn, round_name))
    return _step("as_drawn", round_name, desk.terms_file, terms)


def _step(kind: StepKind, subject: str, file: TermsFile, terms: Competition) -> Step:
    if terms == file.terms:
        return Step(kind, subject, [])
    after = with_terms(file.data, file.terms, terms)
    return Step(kind, subject, [FileChange(file.path.name, file.data, after)])
