"""How a match or a series stands, in words."""

from ...game.rules import Rules
from ...game.seats import PAIRS
from ...game.series import Series
from ...records.model import Competition, Record
from ...records.vocabulary import Words
from ...referee.match_ruling import Result, Ruling
from ..language import _, later, ngettext
from ..words import fill, pair_name, score_text

_GROUP = Words("group")
ODD_RESULT = later(
    "A result of {marker} cannot end a match played to {target}. It is counted as written; check"
    " it, or give the match's 'rules'."
)


def group_title(group: str) -> str:
    words = group.split()
    if words and _GROUP.find(words[0]):
        return group
    return _("Group {name}").format(name=group)


def round_name(name: str) -> str:
    return _("Round {name}").format(name=name) if name.isdigit() else name[:1].upper() + name[1:]


def title_of(record: Record) -> str:
    group = record.group and group_title(record.group)
    return ", ".join(filter(None, (record.name, group, round_name(record.round), record.date)))


def competition_sentence(competition: Competition) -> str:
    sentence = _("'cuatrola batch' gives the standings of this competition.")
    return f"{competition.name}: {sentence}" if competition.name else sentence


def series_outcome(series: Series, names: tuple[str, str]) -> str:
    """How a series stands, told from the winner's side where there is one."""
    step = -1 if series.winner == 1 else 1  # reverses each pair of figures or names
    first, second = names[::step]
    markers = ", ".join(score_text(marker[::step]) for marker in series.markers)
    score = markers if len(series.markers) == 1 and series.over else score_text(series.wins[::step])
    if series.walkover and series.winner is None and markers:
        sentence = _("{first}, and {second}, both lose, having left the series unfinished")
    elif series.walkover and series.winner is None:
        sentence = _("{first}, and {second}, both lose without playing")
    elif series.walkover:
        sentence = _("{first} beat {second} by a walkover")
    elif not series.over:
        sentence = _("The series is unfinished at {score}")
    elif series.winner is None:
        sentence = _("{first} draw with {second}, {score}")
    else:
        sentence = _("{first} beat {second}, {score}")
    sentence = sentence.format(first=first, second=second, score=score)
    if markers and (markers != score or series.walkover):
        return f"{sentence} ({markers})."
    return f"{sentence}."


def _series_state(ruling: Ruling, series: Series) -> str:
    first, second = (ruling.record.teams[pair] or pair_name(pair, ruling.players) for pair in PAIRS)
    sentences = [series_outcome(series, (first, second))]
    played = [result for result in ruling.results if not result.not_played(ruling.rules)]
    if len(played) < len(ruling.results):
        sentences.append(_not_played())
    spare = [score_text(result.marker) for result in played[len(series.markers) :]]
    if spare:
        sentence = _("Not counted, since the series was decided: {results}.")
        sentences.append(sentence.format(results=", ".join(spare)))
    return " ".join(sentences)


def _not_played() -> str:
    return _("A match at 0-0 was not played, and is not counted.")


def match_state(ruling: Ruling) -> str:
    marker = ruling.marker
    rules = ruling.rules
    if ruling.series:
        return _series_state(ruling, ruling.series)
    if any(result.not_played(rules) for result in ruling.results):
        return _not_played()
    if ruling.winner is not None:
        return _("{pair} win the match, {own} to {other}.").format(
            # After a swap too, the match belongs to those who began it, as in the standings.
            pair=pair_name(ruling.winner, ruling.record.players),
            own=marker[ruling.winner],
            other=marker[1 - ruling.winner],
        )
    if ruling.over:
        return _("The match is drawn, {marker}.").format(marker=score_text(marker))
    if rules.target is not None:
        return _("The marker is {marker}; the match is played to {target}.").format(
            marker=score_text(marker), target=rules.target
        )
    left = (rules.fixed_hands or 0) - ruling.hands_played
    return ngettext(
        "The marker is {marker}, with {n} hand to play.",
        "The marker is {marker}, with {n} hands to play.",
        left,
    ).format(marker=score_text(marker), n=left)


def odd_slip_sentence(ruling: Ruling) -> str:
    rules = ruling.rules
    if ruling.impossible_results:
        sentences = [impossible_sentence(result, rules) for result in ruling.impossible_results]
    else:
        sentences = [
            fill(ODD_RESULT, {"marker": score_text(result.marker), "target": rules.target})
            for result in ruling.odd_results
        ]
    return " ".join(dict.fromkeys(sentences))


def impossible_sentence(result: Result, rules: Rules) -> str:
    if result.like_a_count:
        sentence = _(
            "{marker} looks like the count of a hand, so this record enters no standings. Write"
            " the match's final marker, like 5-3."
        )
    elif rules.target:
        sentence = _(
            "A result of {marker} cannot end a match played to {target}, so this record enters no"
            " standings. Correct it, or its 'rules'."
        )
    else:
        sentence = _(
            "A result of {marker} cannot come from {hands} hands, so this record enters no"
            " standings. Correct it, or its 'rules'."
        )
    marker = score_text(result.marker)
    return sentence.format(marker=marker, target=rules.target, hands=rules.fixed_hands)
