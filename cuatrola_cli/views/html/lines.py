"""The lines that a page offers for a hand: as played, and with best play."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.face_up.best_play import (
    Analysis,
    BestLine,
    Value,
    analyse,
    best_line,
    card_value,
    evaluate,
)
from ...analysis.review.face_up import SolvedHand, solve_hand
from ...analysis.review.hand import Judged
from ...analysis.review.labels import position_after
from ...game.cantes import Cante, cante_points
from ...game.cards import CODE, CardId
from ...game.moves import Call, Card, Sing
from ...game.position import Position
from ...game.seats import pair_of
from ...game.transcript import Transcript
from ...referee.ruling import HandRuling
from ...referee.transcripts import transcript_of
from ..advice.reasons import move_name
from ..language import _
from ..review.wording import Reviewed
from ..ruling.wording import cante_line, verdict_of
from ..solution.report import line_ending, outcome_text
from .marks import Marks, renuncio_marks, review_marks, turn_marks
from .replay import Replay, ReplayStep


class Variation(NamedTuple):
    name: str
    replay: Replay
    opens: int  # the step at which it is first shown
    ending: str
    last_state: str  # what the table says after the last step, in place of whose turn it is
    waits: bool = False  # whether somebody is still to play then
    intro: str = ""  # only a best line has one
    fork: int | None = None  # the first step that was not played at the table


class Lines(NamedTuple):
    variations: list[Variation]
    chosen: int = 0  # the one that the page opens on


class _BestPlay(NamedTuple):
    """Best play from some point of a hand, after the cards and cantes that led there."""

    value: Value
    line: BestLine
    start: Position  # of the whole hand
    cards_before: int = 0
    cantes_before: Sequence[Cante] = ()


def played_only(hand: HandRuling) -> Lines:
    return Lines([_as_played(hand, {})])


def checked_lines(hand: HandRuling) -> Lines:
    if not hand.solvable:
        return played_only(hand)
    transcript = transcript_of(hand)
    solved = solve_hand(transcript)
    played = _as_played(hand, turn_marks(solved.turns, hand.players))
    return _beside_best(hand, transcript, solved, played)


def reviewed_lines(found: Reviewed) -> Lines:
    hand, review = found.ruling, found.review
    marks = review_marks(review, hand.players)
    if hand.start is None:
        return Lines([_as_far_as_known(hand, review.hand, marks)])
    played = _as_played(hand, marks)
    if review.face_up is None:
        return Lines([played])
    return _beside_best(hand, review.hand, review.face_up, played)


def better_lines(found: Reviewed, judged: Judged) -> Lines:
    """The move that was advised, in the real deal, and best play face up from there."""
    hand, transcript = found.ruling, found.review.hand
    claim = _("With the better move, and best play face up from there: {outcome}.")
    advised = judged.advised
    name = move_name(advised)
    if isinstance(advised, Call):
        best = _best_from_start(position_after(transcript, judged.decision, advised), hand)
        return Lines([_variation(hand, name, best, claim, played=None)])

    if isinstance(advised, Card):
        analysis = analyse(transcript, judged.decision.after)
        best = _best_from_later(transcript, analysis)
        position = analysis.solution.position
        value = card_value(position, advised.id)
        best = best._replace(value=value, line=best_line(position, value.score, advised.id))
    else:
        best = _best_after_cante(transcript, judged)
    played = _as_played(hand, {})
    return Lines([played, _variation(hand, name, best, claim, played)], chosen=1)


def solved_lines(hand: HandRuling, analysis: Analysis) -> Lines:
    """The lines of `solve`, opening on its solution. Under another bid that is the only one."""
    solution = analysis.solution
    name = _("A best line")
    if solution.position.bid != hand.bid or not hand.tricks:
        best = _best_from_start(solution.position, hand)
        return Lines([_variation(hand, name, best, _claim_from_start(hand), played=None)])

    transcript = transcript_of(hand)
    played = _as_played(hand, turn_marks(solve_hand(transcript).turns, hand.players))
    if not analysis.cards_before:
        best = _best_from_start(transcript.start, hand)
        solved = _variation(hand, name, best, _claim_from_start(hand), played)
        return Lines([played, solved], chosen=1)
    claim = _("From the position solved, with best play: {outcome}.")
    solved = _variation(hand, name, _best_from_later(transcript, analysis), claim, played)
    return Lines([played, solved, _from_start(hand, transcript, played)], chosen=1)


def _as_played(hand: HandRuling, marks: Marks) -> Variation:
    assert hand.start is not None
    marks = marks | renuncio_marks(hand)
    replay = Replay(hand.players, hand.start, hand.tricks, hand.cantes, marks)
    name = _("As played")
    if hand.status == "unfinished" and not replay.end.finished:
        to_play = _("{player} to play").format(player=hand.players[replay.end.to_play])
        ending = f"{verdict_of(hand)} {to_play}."
        return Variation(
            name, replay, opens=len(replay.steps) - 1, ending=ending, last_state=to_play, waits=True
        )

    opens = 0
    if hand.offender is not None:
        renuncios = [step for step in replay.steps if step.mark and step.mark.kind == "renuncio"]
        opens = renuncios[0].number if renuncios else 0
    is_over = replay.end.finished or hand.settled_by_cards or hand.offender is not None
    last_state = _("The hand is over") if is_over else _("The record stops here")
    return Variation(name, replay, opens, verdict_of(hand), last_state)


def _as_far_as_known(hand: HandRuling, known: Transcript, marks: Marks) -> Variation:
    """A hand with forgotten cards, up to the first of them."""
    replay = Replay(hand.players, known.start, known.tricks, known.cantes, marks)
    return Variation(
        name=_("As played"),
        replay=replay,
        opens=0,
        ending=verdict_of(hand),
        last_state=_("The next card is not known"),
    )


def _beside_best(
    hand: HandRuling, transcript: Transcript, solved: SolvedHand, played: Variation
) -> Lines:
    """The hand as played, best play from its last turning point, and best play from its start."""
    variations = [played]
    turning_points = [card.after for card in solved.turns]
    turning_points += [slip.after for slip in solved.cante_slips]
    last_turning_point = max(turning_points, default=0)
    if last_turning_point > 0:
        best = _best_from_later(transcript, analyse(transcript, last_turning_point))
        claim = _("From the last turning point, with best play: {outcome}.")
        variations.append(_variation(hand, _("Best from the turning point"), best, claim, played))
    variations.append(_from_start(hand, transcript, played))
    return Lines(variations)


def _from_start(hand: HandRuling, transcript: Transcript, played: Variation) -> Variation:
    """Best play from the start. It leaves the game as played only where that could be bettered."""
    name = _("Best from the start") if hand.is_endgame else _("Best from the opening lead")
    best = _best_from_start(transcript.start, hand, recorded=transcript.plays)
    return _variation(hand, name, best, _claim_from_start(hand), played)


def _claim_from_start(hand: HandRuling) -> str:
    if hand.is_endgame:
        return _("From the start of the endgame, with best play: {outcome}.")
    return _("From the opening lead, with best play: {outcome}.")


def _best_from_start(
    start: Position, hand: HandRuling, recorded: Sequence[CardId] = ()
) -> _BestPlay:
    value = evaluate(start)
    earlier = [cante for cante in hand.cantes if cante.suit in start.sung]
    line = best_line(start, value.score, recorded=recorded)
    return _BestPlay(value, line, start, cantes_before=earlier)


def _best_from_later(transcript: Transcript, analysis: Analysis) -> _BestPlay:
    return _BestPlay(
        value=analysis.solution.best,
        line=analysis.solution.line,
        start=transcript.start,
        cards_before=analysis.cards_before,
        cantes_before=analysis.cantes_before,
    )


def _best_after_cante(transcript: Transcript, judged: Judged) -> _BestPlay:
    """Best play once the cante that was advised is sung, in place of any that was."""
    advised = judged.advised
    assert isinstance(advised, Sing)
    position = position_after(transcript, judged.decision, advised)
    trick = position.tricks_played
    points = cante_points(advised.suit, position.trump)
    cantes = [
        cante
        for cante in transcript.cantes
        if cante.suit in position.sung and cante.suit != advised.suit
    ]
    cantes.append(Cante(trick, judged.seat, pair_of(judged.seat), advised.suit, points))
    value = evaluate(position)
    line = best_line(position, value.score)
    return _BestPlay(
        value, line, transcript.start, cards_before=judged.decision.after, cantes_before=cantes
    )


def _variation(
    hand: HandRuling, name: str, best: _BestPlay, claim: str, played: Variation | None
) -> Variation:
    """A best line to step through. `claim` introduces it, and `played` is what it departs from."""
    players = hand.players
    first_trick = best.line.tricks[0].number
    tricks = [trick for trick in hand.tricks if trick.number < first_trick] + best.line.tricks
    replay = Replay(players, best.start, tricks, [*best.cantes_before, *best.line.cantes])
    cantes_shown = [cante for cante in best.cantes_before if cante.suit not in best.start.sung]

    outcome = outcome_text(best.value, replay.end, players)
    intro = claim.format(outcome=outcome)
    fork = 1
    if played is not None and hand.tricks:
        fork = _first_difference(replay.steps, played.replay.steps)
        intro += " " + _parting(replay.steps[fork:], played.replay.steps[fork:], players)
    ending = _("With this line: {outcome}.").format(outcome=outcome)
    return Variation(
        name=name,
        replay=replay,
        opens=best.cards_before + len(cantes_shown),
        ending=f"{ending} {line_ending(replay.end, players)}",
        last_state=_("The hand is over"),
        intro=intro,
        fork=fork,
    )


def _first_difference(own: Sequence[ReplayStep], real: Sequence[ReplayStep]) -> int:
    for own_step, real_step in zip(own, real, strict=False):
        if own_step.event != real_step.event:
            return own_step.number
    return min(len(own), len(real))


def _parting(own: Sequence[ReplayStep], real: Sequence[ReplayStep], players: Sequence[str]) -> str:
    """Say where a line leaves the game as played, given what is left of each from there."""
    if not own:
        return _("This line is the game as played.")
    if not real:
        return _("This line follows the game as played, and goes on where the record stops.")
    step, real_step = own[0], real[0]
    if isinstance(step.event, Cante):
        sentence = _("This line leaves the game as played with a cante. {cante}")
        return sentence.format(cante=cante_line(step.event, players))
    if real_step.card is None:
        sentence = _("This line leaves the game as played by not singing. At the table: {cante}")
        return sentence.format(cante=real_step.caption)
    assert step.card is not None
    assert step.seat is not None
    position = step.position
    trick = position.tricks_played + 1 if position.table else position.tricks_played
    return _(
        "This line leaves the game as played in trick {trick}, where {player} plays {card} instead"
        " of {other}."
    ).format(
        trick=trick, player=players[step.seat], card=CODE[step.card], other=CODE[real_step.card]
    )
