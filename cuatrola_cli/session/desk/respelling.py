"""Correcting a name in every file of a competition, as one step that can be undone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import yaml

from ...league.entrants import Entrant
from ...league.reports import Report
from ...problems import DeskKind, RecordError, refuse
from ...records.model import Competition, Document, NamedPair, Record
from ...records.pairs_reader import split_partners
from ...records.reader import read_bytes, read_every_document
from ...records.stage_names import is_bye
from ...records.values import parse_name
from ...records.vocabulary import name_key
from ...records.writer import quoted
from ...records.yaml_tree import decode
from .pasted import check_names_differ, tidied
from .state import Desk
from .steps import FileChange, Step

# What parts a team from its players, or one pair from the other, within one text.
_BETWEEN_PAIRS = re.compile(r"([()]|\s(?:contra|against|versus|vs\.?)\s)", re.IGNORECASE)


class Spellings:
    """The new spelling of some names."""

    def __init__(self, new_by_old: Mapping[str, str], unchanged: Iterable[str] = ()) -> None:
        self._unchanged = set(map(name_key, unchanged))
        self._new_by_key = {}
        for old, new in new_by_old.items():
            # A phone seats a team whose players it does not know as `Bravos 1` and `Bravos 2`.
            for seat in ("", " 1", " 2"):
                self._new_by_key[name_key(old + seat)] = new + seat
        for key in self._unchanged:
            self._new_by_key.pop(key, None)

    def touch(self, names: Iterable[str]) -> bool:
        return any(name_key(name) in self._new_by_key for name in names)

    def of(self, name: str) -> str:
        return self._new_by_key.get(name_key(name), name)

    def of_all(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.of, names))

    def within(self, text: str) -> str:
        """Respell a name, or the names in a text such as `Os Bravos (Ana y Bea)`."""
        # A known name is never taken apart, though `Ana-María` looks like two.
        if self.touch([text]) or name_key(text) in self._unchanged:
            return self.of(text)
        return "".join(map(self._within_pair, _BETWEEN_PAIRS.split(text)))

    def _within_pair(self, text: str) -> str:
        respelled = ""
        for part in split_partners(text):
            if name := part.strip():
                before, _name, text = text.partition(name)
                respelled += before + self.of(name)
        return respelled + text


def names_of(pair: Entrant) -> list[str]:
    """The team's name, if it has one, and those of its players in the order of its entry."""
    players = sorted(pair.players, key=" ".join(pair.shown).find)
    return [name for name in dict.fromkeys([pair.team, *players]) if name]


def respell(desk: Desk, pair: Entrant, typed: Iterable[str]) -> Step:
    """Give a pair these names, one for each of `names_of`. Its results stay its own."""
    names = [_new_name(text) for text in typed]
    changed = {old: new for old, new in zip(names_of(pair), names, strict=True) if old != new}
    if not changed:
        return Step("name", "", [])
    entries = desk.tournament.entries
    others = [name for other in entries if other != pair for name in names_of(other)]
    check_names_differ([NamedPair(name, ()) for name in names], taken=others)
    spellings = Spellings(changed, [*others, *(n for n in names_of(pair) if n not in changed)])
    if any(name_key(old) != name_key(new) for old, new in changed.items()):
        _check_no_lots(desk, pair)
    _check_not_playing(desk, spellings)

    subject = ", ".join(changed.values())
    changes = []
    for path in _files_to_change(desk, spellings):
        before = read_bytes(str(path))
        after = _respelled_file(before, spellings)
        if after is None:
            raise refuse(DeskKind.desk_name_not_written, text=subject)
        if after != before:
            changes.append(FileChange(desk.name_of(path), before, after))
    return Step("name", subject, changes)


def check_can_restore_name(desk: Desk, step: Step) -> None:
    """A match begun under the new name would belong to nobody once the old name is back."""
    respelled = {desk.home / change.name for change in step.changes}
    old_terms = [
        document.competition
        for change in step.changes
        for document in read_every_document(change.before or b"")
        if document.competition
    ]
    old_keys = {name_key(name) for terms in old_terms for name in _names_in_terms(terms)}
    new_names = [n for n in _names_in_terms(desk.terms_file.terms) if name_key(n) not in old_keys]
    in_use = Spellings({name: name for name in new_names})
    for report in desk.tournament.reports:
        if in_use.touch(_names_in(report)) and Path(report.place.path) not in respelled:
            raise refuse(DeskKind.desk_name_in_use)


def _names_in_terms(terms: Competition) -> list[str]:
    pairs = [*terms.entries, *(NamedPair(team, players) for team, players in terms.teams)]
    return [name for pair in pairs for name in (pair.team, *pair.players) if name]


def _names_in(report: Report) -> list[str]:
    return [*report.players, *report.teams]


def _new_name(typed: str) -> str:
    name = parse_name(tidied(typed))
    if is_bye(name) or not any(map(str.isalnum, name)):
        raise refuse(DeskKind.desk_name_not_written, text=name)
    return name


def _check_no_lots(desk: Desk, pair: Entrant) -> None:
    """Lots are worked out from the names of those who are level, so they could fall otherwise."""
    for table in desk.tournament.tables:
        if any(row.side == pair.side and row.decided_by == "lots" for row in table.rows):
            raise refuse(DeskKind.desk_name_in_lots)


def _check_not_playing(desk: Desk, spellings: Spellings) -> None:
    """A table whose file is changed under it would lose its undo, and have a tap refused."""
    for meeting in desk.tournament.pending:
        if any(spellings.touch(_names_in(report)) for report in meeting.in_play):
            raise refuse(DeskKind.desk_name_in_play)


def _files_to_change(desk: Desk, spellings: Spellings) -> list[Path]:
    if desk.summary.errors:
        unread = desk.name_of(desk.summary.errors[0].place.path)
        raise refuse(DeskKind.desk_name_in_other_file, text=unread)
    paths = [desk.terms_file.path]
    for report in desk.tournament.reports:
        if spellings.touch(_names_in(report)):
            if report.form == "row":
                raise refuse(DeskKind.desk_name_in_other_file, text=desk.name_of(report.place.path))
            paths.append(Path(report.place.path))
    return list(dict.fromkeys(paths))


def _respelled_file(data: bytes, spellings: Spellings) -> bytes | None:
    """The file with the new names, or None if it would then say anything else differently."""
    try:
        text, encoding = decode(data)
        changed = _respelled_text(text, spellings).encode(encoding)
    except (yaml.YAMLError, RecordError):
        return None
    meant = [_meaning(document, spellings) for document in read_every_document(data)]
    documents = list(read_every_document(changed))
    if any(document.problems for document in documents):
        return None
    read_back = [_meaning(document, Spellings({})) for document in documents]
    return changed if read_back == meant else None


def _respelled_text(text: str, spellings: Spellings) -> str:
    tokens = list(yaml.scan(text, yaml.BaseLoader))
    for token in reversed(tokens):
        if isinstance(token, yaml.ScalarToken):
            respelled = spellings.within(token.value)
            if respelled != token.value:
                start, end = token.start_mark.index, token.end_mark.index
                text = text[:start] + quoted(respelled) + text[end:]
    return text


def _meaning(document: Document, spellings: Spellings) -> Record | Competition | None:
    if document.competition:
        return _respelled_terms(document.competition, spellings)
    return _respelled_record(document.record, spellings) if document.record else None


def _respelled_terms(terms: Competition, spellings: Spellings) -> Competition:
    def respelled(pair: NamedPair) -> NamedPair:
        return NamedPair(spellings.of(pair.team), spellings.of_all(pair.players))

    return terms._replace(
        entries=tuple(map(respelled, terms.entries)),
        withdrawn=tuple(map(respelled, terms.withdrawn)),
        teams=tuple((spellings.of(team), spellings.of_all(names)) for team, names in terms.teams),
    )


def _respelled_record(record: Record, spellings: Spellings) -> Record:
    hands = []
    for hand in record.hands:
        swap = {spellings.of(old): spellings.of(new) for old, new in hand.swap.items()}
        hands.append(replace(hand, players=spellings.of_all(hand.players), swap=swap))
    first_team, second_team = spellings.of_all(record.teams)
    players = spellings.of_all(record.players)
    return replace(record, players=players, teams=(first_team, second_team), hands=hands)
