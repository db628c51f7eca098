"""Reading a list of entries as it comes from a chat."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...problems import DeskKind, LeagueKind, RecordError, refuse
from ...records.model import NamedPair
from ...records.pairs_reader import parse_named_pair, split_partners
from ...records.stage_names import is_bye
from ...records.vocabulary import fold, name_key

MOST_ENTRIES = 1000

# What a chat puts before a copied message: `[4/3, 20:15] Pepe: ` or `4/3/26, 20:15 - Pepe: `.
_SENDER = re.compile(r"^(?:\[[^\]]*\d:\d\d[^\]]*\]|\d+/\d+/\d+,? \d+:\d\d[^-]*-) *(?:[^:]+: *)?")
_BULLET = re.compile(r"^[-+>\u2013\u2014\u2022\u00b7\u2023\u2043 ]+")
_NUMBER = re.compile(
    r"""
    (?:(?:pareja|parella|pair|equipo|team|n\.?\u00ba)\ ?|[\#(])?
    \d{1,3}
    (?: (?P<mark>\ ?[-.):/\u00ba\u00aa\u2013\u2014][-.):\u2013\u2014]*)(?!\d) | \ | $ )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_KEYCAP = re.compile("\ufe0f?\u20e3(?!\\d)|(?<=\U0001f51f)")
_REMARK = re.compile(r" *\(([^()]*)\)$")
_TEAM_BEFORE_PLAYERS = re.compile(r"(?P<team>[^:()]+?)(?::| [-\u2013\u2014]) (?P<players>[^:()]+)")
_AND = re.compile(r"\w (?:y|e|and) \w|\w ?[/&+] ?[^\W\d]", re.IGNORECASE)
_COMPETITION = "torneo|campionato|campeonato|tournament|liga|league"
_HEADING = re.compile(rf":$|[?]$|\b(?:{_COMPETITION}|lista|inscri\w+|apunta\w+|entries)\b")
_TITLE = re.compile(rf"(?:\S+ ){{0,2}}(?:{_COMPETITION})\b")
_RESERVE = r"reservas?|reserves?|suplentes?|lista de (?:espera|agarda)"
_RESERVES = re.compile(rf"(?:{_RESERVE})\W*")
_ONE_RESERVE = re.compile(rf"^(?:{_RESERVE})(?: \d+)? ?:|\((?:de |en )?(?:{_RESERVE})\)$")
_WITHOUT_PARTNER = re.compile(
    r"\b(?:busc[ao]|sin|sen|falta|needs a|no) (?:pareja|parella|companeir[oa]|companer[oa]|partner)"
)
_PHONE_NUMBER = re.compile(r"[ ,:(-]*(?:\+\d\d ?)?\d(?:[ .]?\d){8,}\)?$")


@dataclass
class Pasted:
    entries: list[NamedPair] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # the lines that were taken for no entry

    @property
    def title(self) -> str:
        """The line that names the competition, if one was left out."""
        titles = (line for line in self.left_out if _TITLE.match(fold(line)))
        return next(titles, "").rstrip(":")


class _Line(NamedTuple):
    whole: str
    after_number: str | None  # None where the line has no number
    has_mark: bool  # such as the full stop in `3.`, without which a number may be part of a name
    has_bullet: bool


def read_pasted(text: str) -> Pasted:
    """The entries of a list, one to a line. Raises RecordError for a line that must be mended."""
    lines = [_line(typed) for typed in text.splitlines()]
    lines = [line for line in lines if any(map(str.isalnum, line.whole))]
    if len(lines) > MOST_ENTRIES:
        raise refuse(DeskKind.desk_too_many, limit=MOST_ENTRIES)
    is_numbered = 2 * sum(line.after_number is not None for line in lines) > len(lines)
    is_bulleted = 2 * sum(line.has_bullet for line in lines) > len(lines)

    pasted = Pasted()
    among_reserves = False
    for line in lines:
        if line.after_number == "":
            continue  # a place that nobody has taken
        if _RESERVES.fullmatch(fold(line.whole)):
            among_reserves = True
        name = _entry_text(line, is_numbered, has_begun=bool(pasted.entries))
        is_above_list = is_bulleted and not (pasted.entries or line.has_bullet or _AND.search(name))
        entry = read_entry(name) if name and not (among_reserves or is_above_list) else None
        if entry is None or any(same_entry(entry, other) for other in pasted.entries):
            pasted.left_out.append(line.whole)
        else:
            pasted.entries.append(entry)
    check_names_differ(pasted.entries)
    return pasted


def _line(typed: str) -> _Line:
    text = _SENDER.sub("", tidied(_KEYCAP.sub(".", typed).replace("\U0001f51f", "10")))
    has_bullet = bool(_BULLET.match(text)) or text.startswith("* ")
    text = _BULLET.sub("", text.replace("*", "")).strip("_ ")
    number = _NUMBER.match(text)
    if number is None:
        return _Line(text, after_number=None, has_mark=False, has_bullet=has_bullet)
    after_number = text[number.end() :].strip("_ ")
    return _Line(text, after_number, has_mark=bool(number["mark"]), has_bullet=has_bullet)


def tidied(text: str) -> str:
    """The text without emoji and invisible marks, and with single spaces."""
    kept = []
    for character in unicodedata.normalize("NFC", text.replace("\t", " ")):
        if unicodedata.category(character) not in ("So", "Sk", "Cf", "Cc", "Cs", "Mn", "Me"):
            kept.append(character)
    return " ".join("".join(kept).split())


def _entry_text(line: _Line, is_numbered: bool, has_begun: bool) -> str:
    """The part of a line that names an entry. A title or a remark has none."""
    if line.after_number is not None and (line.has_mark or is_numbered):
        text = line.after_number
    elif _HEADING.search(fold(line.whole)) or (
        is_numbered and not (has_begun and _AND.search(line.whole))
    ):
        return ""
    else:
        text = line.whole
    is_struck_out = text.startswith("~") or text.endswith("~")
    is_waiting = _ONE_RESERVE.search(fold(text)) or _WITHOUT_PARTNER.search(fold(text))
    return "" if is_struck_out or is_waiting else text


def read_late_entry(typed: str) -> NamedPair:
    """One more line of the list, which may have been copied with its number and its sender."""
    line = _line(typed)
    return read_entry(line.after_number if line.has_mark and line.after_number else line.whole)


def read_entry(typed: str) -> NamedPair:
    """A pair, a team with or without its players, or one player."""
    text = _PHONE_NUMBER.sub("", tidied(typed).rstrip(".,; "))
    remark = _REMARK.search(text)
    if remark and _AND.search(text[: remark.start()]) and not _AND.search(remark[1]):
        text = text[: remark.start()]  # `Ana y Carmen (pagado)`
    named = _TEAM_BEFORE_PLAYERS.fullmatch(text)
    if named and len(split_partners(named["players"])) == 2:
        text = f"{named['team']} ({named['players']})"
    try:
        entry = parse_named_pair(text)
    except RecordError as error:
        if error.problems[0].kind is LeagueKind.pair_form:
            raise refuse(DeskKind.desk_not_an_entry, text=text) from None
        raise
    lacks_a_name = not all(any(map(str.isalnum, name)) for name in _names(entry))
    is_a_list = any("," in name for name in entry.players)  # `Ana, Bea y Eva`
    if lacks_a_name or is_a_list or is_bye(text):
        raise refuse(DeskKind.desk_not_an_entry, text=text)
    return entry


def _names(entry: NamedPair) -> tuple[str, ...]:
    return entry.players or (entry.team,)


def same_entry(one: NamedPair, other: NamedPair) -> bool:
    return set(map(name_key, _names(one))) == set(map(name_key, _names(other)))


def check_names_differ(entries: Iterable[NamedPair], taken: Iterable[str] = ()) -> None:
    seen = set(map(name_key, taken))
    for entry in entries:
        for name in filter(None, (entry.team, *entry.players)):
            if name_key(name) in seen:
                raise refuse(DeskKind.desk_name_twice, text=name)
            seen.add(name_key(name))
