"""The form of a competition's entries and format, to and from its terms."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...game.rules import DEFAULT_RULES
from ...problems import RecordError
from ...records import limits
from ...records.model import Competition, NamedPair
from ...records.stage_names import FINAL, round_key
from ...session.desk.formats import Format, format_of, formats_for
from ...views.desk.wording import entry_name
from ..forms import Fields, fields_of, rules_in
from .acting import whole_number


class SeriesLengths(NamedTuple):
    best_of: int | None = None
    by_round: Mapping[str, int] = {}


_SERIES = {
    "none": SeriesLengths(),
    "final": SeriesLengths(by_round={FINAL: 3}),
    "semi-finals": SeriesLengths(by_round={round_key("semi-finals"): 3, FINAL: 3}),
    "all": SeriesLengths(best_of=3),
}


def numbered(entries: Sequence[NamedPair]) -> str:
    return "\n".join(f"{number}. {entry_name(entry)}" for number, entry in enumerate(entries, 1))


def fields_for(terms: Competition) -> dict[str, str]:
    """The fields of a form that shows these terms."""
    lengths = SeriesLengths(terms.best_of, terms.best_of_by_round)
    fields = {
        "name": terms.name,
        "entries": numbered(terms.entries),
        "format": format_of(terms).kind if terms.entries else "",
        "groups": str(terms.groups) if terms.groups and terms.qualify else "",
        "qualify": str(terms.qualify or ""),
        "meetings": str(terms.meetings or ""),
        "tables": str(terms.tables or ""),
        "series": next((key for key, known in _SERIES.items() if known == lengths), "other"),
        "third_place": "yes" if terms.third_place else "",
    }
    return fields | fields_of(DEFAULT_RULES.changed(terms.rules))


def formats_in(fields: Fields, entries: Sequence[NamedPair]) -> list[Format]:
    """The formats to choose from, with any numbers that the organiser has typed."""
    formats = formats_for(entries)
    # A league that was set up at the terminal may be larger than any that is offered here.
    league = Format("league", groups=1)
    if fields.get("format") == "league" and league not in formats:
        formats.append(league)
    return [_as_typed(found, fields) for found in formats]


def _as_typed(offered: Format, fields: Fields) -> Format:
    """A number that cannot be read is passed over here, and refused when the form is saved."""
    if offered.kind != "groups" or fields.get("format") != "groups":
        return offered
    try:
        groups, qualify = _number(fields, "groups"), _number(fields, "qualify")
    except RecordError:
        return offered
    return Format("groups", groups or offered.groups, qualify or offered.qualify)


def with_format(terms: Competition, fields: Fields, entries: Sequence[NamedPair]) -> Competition:
    """The terms with the entries and the format of a form, which hold until the first draw."""
    formats = formats_in(fields, entries)
    chosen = next((found for found in formats if found.kind == fields.get("format")), formats[0])
    if chosen.kind == "groups":
        chosen = chosen._replace(groups=_number(fields, "groups") or chosen.groups)
    elif chosen.kind == "league" and format_of(terms).kind == "league":
        chosen = format_of(terms)  # which may have several groups
    return terms._replace(
        entries=tuple(_as_written(entry, terms) for entry in entries),
        groups=chosen.groups,
        qualify=chosen.qualify,
        partners="changing" if chosen.kind == "changing" else "fixed",
    )


def _as_written(entry: NamedPair, terms: Competition) -> NamedPair:
    """An entry that has not changed stays as the file has it."""
    return next((old for old in terms.entries if entry_name(old) == entry_name(entry)), entry)


def with_options(terms: Competition, fields: Fields) -> Competition:
    """The terms with the fields that can still be changed after the first draw."""
    lengths = SeriesLengths(terms.best_of, terms.best_of_by_round)
    lengths = _SERIES.get(fields.get("series", ""), lengths)
    rules = rules_in(fields)
    is_same_game = DEFAULT_RULES.changed(rules) == DEFAULT_RULES.changed(terms.rules)
    if terms.groups:
        terms = terms._replace(meetings=_number(fields, "meetings"))
    if terms.qualify:
        terms = terms._replace(qualify=_number(fields, "qualify") or terms.qualify)
    return terms._replace(
        name=" ".join(fields.get("name", "").split())[: limits.CHARACTERS_IN_NAME],
        best_of=lengths.best_of,
        best_of_by_round=lengths.by_round,
        tables=_number(fields, "tables"),
        third_place="third_place" in fields,
        rules=terms.rules if is_same_game and terms.rules else rules,
    )


def _number(fields: Fields, name: str) -> int | None:
    return whole_number(fields[name].strip(), least=1) if fields.get(name) else None
