"""The referee's refusals for somebody who is answering questions, and has no file to edit."""

import re

from ...problems import DialogueKind, Kind, Problem, RecordError, RulingKind

_A_KEY = re.compile(r"'[a-z_]+[':]")
_REWORDED: dict[Kind, Kind] = {
    RulingKind.last_decides: DialogueKind.last_needed,
    RulingKind.tie_needs_last: DialogueKind.last_needed,
    RulingKind.left_size: DialogueKind.cards_left,
    RulingKind.shown_not_dealers: DialogueKind.shown_is_dealers,
    RulingKind.shown_not_played_by_dealer: DialogueKind.shown_is_dealers,
    RulingKind.sitter_plays: DialogueKind.player_sits_out,
    RulingKind.count_lacks_cantes: DialogueKind.cantes_cannot_be,
    RulingKind.cantes_impossible: DialogueKind.cantes_cannot_be,
}


def in_players_words(error: RecordError) -> RecordError:
    """The same refusal, with no sentence that names a key of a record."""
    return RecordError(map(_reworded, error.problems))


def _reworded(problem: Problem) -> Problem:
    if problem.kind in _REWORDED:
        return problem._replace(kind=_REWORDED[problem.kind])
    if isinstance(problem.kind, RulingKind) and _names_a_key(problem.kind):
        return problem._replace(kind=DialogueKind.answers_clash)
    return problem


def _names_a_key(kind: Kind) -> bool:
    sentence = kind.value if isinstance(kind.value, str) else kind.value[0]
    return _A_KEY.search(sentence) is not None or "key}" in sentence
