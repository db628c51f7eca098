"""The slow half of "Could it have been made?", which a front runs where it suits it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...analysis.face_up.hinges import BestQuestion
from ...analysis.workers import Progress, no_progress
from ...game.cards import DECK, HAND_SIZE
from ...game.fitting.memory import Clue
from ...problems import DialogueKind, RecordError, refuse
from ...records.model import Record
from ...referee.match_referee import rule_on
from ...session.recall import solve_memory
from ...session.recollection import Recollection
from ..description import Passage, said
from ..errors import problem_sentence
from ..language import _, ngettext
from ..review.answer import describe_bid_and_play
from ..solution.memory import describe_memory, question_sentence
from .questions import Findings, Option, YesOrNo
from .refusals import in_players_words

# A page's address carries the whole clue, so that no earlier answer has to be worked out again.
_KEY = re.compile(r"(clue|skip)-([0-3])-([0-9]{1,7})-([0-5])-([0-5])")


@dataclass(frozen=True)
class NotKnown:
    """The answer that nobody knows whether this clue is true."""

    clue: Clue


def work_out(
    known: Recollection, not_known: Sequence[Clue], progress: Progress = no_progress
) -> Findings:
    """`not_known` are the clues that it is no use asking about again."""
    skip = [BestQuestion(clue) for clue in not_known]
    try:
        answer = solve_memory(known.record(), known.rules, known.clues, progress, skip)
    except RecordError as error:
        # The dialogue goes on, so that a memory can be added or taken back.
        return Findings(verdict=_describe_refusal(error), details=[], follow_up=None)
    verdict, *details = describe_memory(answer, known.players)
    follow_up = None
    if asked := answer.question:
        options = [
            Option(_key("clue", asked.yes), _("yes"), asked.yes),
            Option(_key("clue", asked.no), _("no"), asked.no),
            Option(_key("skip", asked.yes), _("Don't know"), NotKnown(asked.yes)),
        ]
        follow_up = YesOrNo(words=question_sentence(asked, known.players), options=options)
    return Findings(
        verdict=[verdict, *_cards_not_given(known)], details=details, follow_up=follow_up
    )


def _cards_not_given(known: Recollection) -> list[Passage]:
    """A card may have been missed by mistake, and the answer is much vaguer without it."""
    missing = HAND_SIZE - known.own_cards.bit_count()
    if not missing:
        return []
    words = ngettext(
        "{n} of {player}'s five cards was not given, so it may be any.",
        "{n} of {player}'s five cards were not given, so they may be any.",
        missing,
    )
    return [said("about", words.format(n=missing, player=known.players[known.seat]))]


def _key(kind: str, clue: Clue) -> str:
    return f"{kind}-{clue.seat}-{clue.cards}-{clue.least}-{clue.most}"


def follow_up_answer(key: str) -> Clue | NotKnown:
    """The value of the option that has this key."""
    found = _KEY.fullmatch(key)
    if found is None:
        raise refuse(DialogueKind.answer_outdated)
    kind, seat, cards, least, most = found.groups()
    clue = Clue(seat=int(seat), cards=int(cards) & DECK, least=int(least), most=int(most))
    return clue if kind == "clue" else NotKnown(clue)


def review_of(known: Recollection, marker: tuple[int, int] | None) -> list[Passage]:
    """Whether the bid was sound and the play good. `marker` is the one before the hand."""
    record = Record(
        known.players, known.rules.settings(), [known.record()], is_match=False, start=marker
    )
    try:
        match = rule_on(record)
    except RecordError as error:
        return _describe_refusal(error)
    review = describe_bid_and_play(match, match.hands[0], known.seat)
    if not known.knows_own_cards:
        return review  # it only says that it needs them
    basis = _(
        "The bid and the play are judged with the cards hidden, as at the table. Whether it could"
        " be made was worked out with all the cards face up, so the figures may differ."
    )
    return [said("about", basis, "quiet", apart=True), *review]


def _describe_refusal(error: RecordError) -> list[Passage]:
    problems = in_players_words(error).problems
    return [said("verdict", problem_sentence(problem), "bad") for problem in problems]
