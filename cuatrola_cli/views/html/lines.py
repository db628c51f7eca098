"""The lines that a page offers for a hand: as played, and with best play."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.face_up.best_play import (
    Analysis,
    Line,
    Value,
    analyse,
    best_line,
    card_value,
    evaluate,
)
from ...analysis.review.face_up import Choice, cante_slips, face_up_choices, live_moments
from ...analysis.review.hand import Judged, JudgedCall
from ...game.bidding import run_bidding
from ...game.cantes import Cante
from ...game.cards import CODE
from ...game.moves import Call, Card
from ...game.position import Position
from ...game.transcript import Transcript
from ...referee.ruling import HandRuling
from ...referee.transcripts import transcript_of
from ..advice.reasons import move_name
from ..language import _
from ..review.wording import Reviewed
from ..ruling.wording import cante_line, verdict_of
from ..solution.report import line_ending, outcome_text
from .marks import Marks, renuncio_marks, review_marks, turn_marks
from .replay import Replay, Step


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
    chosen: int = 0


def played_only(hand: HandRuling) -> Lines:
    return Lines([_as_played(hand, {})])


def checked_lines(hand: HandRuling) -> Lines:
    if not hand.solvable:
        return played_only(hand)
    transcript = transcript_of(hand)
    choices = face_up_choices(transcript)
    return _beside_best(hand, transcript, choices, turn_marks(choices, hand.players))


def reviewed_lines(found: Reviewed) -> Lines:
    hand, review = found
    return _beside_best(hand, review.hand, review.choices, review_marks(review, hand.players))


def better_lines(found: Reviewed, judged: Judged) -> Lines:
    """The move that was advised, in the real deal, and face-up best play from there."""
    hand, transcript = found.ruling, found.review.hand
    claim = _("With the better move, and best play face up from there: {outcome}.")
    advised = judged.judgement.advice.best if judged.judgement else None
    name = move_name(advised) if advised else _("A best line")
    if isinstance(judged, JudgedCall):
        assert isinstance(advised, Call)
        calls, mano = list(transcript.calls), judged.judgement.advice.view.mano
        calls[len(judged.judgement.advice.view.calls)] = advised.contract
        start = transcript.opening_under(run_bidding(calls, mano)[0])
        value = evaluate(start)
        line = best_line(start, value.score)
        replay = Replay(hand.players, start, line.tricks, line.cantes, {})
        return Lines([_best(hand, name, replay, 0, claim, value, None)])
    played, analysis = _as_played(hand, {}), analyse(transcript, judged.after)
    position = analysis.solution.position
    if isinstance(advised, Card):
        value = card_value(position, advised.id)
        line = best_line(position, value.score, advised.id)
        analysis = analysis._replace(solution=analysis.solution._replace(best=value, line=line))
    return Lines([played, _from_later(hand, analysis, name, claim, played)], 1)


def solved_lines(hand: HandRuling, analysis: Analysis) -> Lines:
    """The solution is the one chosen. Under another bid it is the only one."""
    position = analysis.solution.position
    if position.bid != hand.bid or not hand.tricks:
        return Lines([_from_start(hand, position, _("A best line"), None, analysis.solution.line)])
    transcript = transcript_of(hand)
    played = _as_played(hand, turn_marks(face_up_choices(transcript), hand.players))
    if not analysis.cards_before:
        best = _from_start(hand, position, _("A best line"), played, analysis.solution.line)
        return Lines([played, best], 1)
    claim = _("From the position solved, with best play: {outcome}.")
    best = _from_later(hand, analysis, _("A best line"), claim, played)
    return Lines([played, best, _from_start(hand, transcript.start, "", played)], 1)


def _as_played(hand: HandRuling, marks: Marks) -> Variation:
    start = hand.start
    assert start is not None
    replay = Replay(hand.players, start, hand.tricks, hand.cantes, marks | renuncio_marks(hand))
    opens, ending = 0, verdict_of(hand)
    if waits := hand.status == "unfinished" and not replay.end.finished:
        opens = len(replay.steps) - 1
        state = _("{player} to play").format(player=hand.players[replay.end.to_play])
        ending += f" {state}."
    elif replay.end.finished or hand.settled_by_cards or hand.offender is not None:
        state = _("The hand is over")
    else:
        state = _("The record stops here")
    renuncios = (step.number for step in replay.steps if step.mark and step.mark.kind == "renuncio")
    opens = next(renuncios, opens) if hand.offender is not None else opens
    return Variation(_("As played"), replay, opens, ending, state, waits)


def _beside_best(
    hand: HandRuling, transcript: Transcript, choices: Sequence[Choice], marks: Marks
) -> Lines:
    played = _as_played(hand, marks)
    turns = [choice.after for choice in choices if choice.changes_sides]
    turns += (slip.after for slip in cante_slips(live_moments(transcript)[0]))
    variations = [played]
    if after := max(turns, default=0):
        claim = _("From the last turning point, with best play: {outcome}.")
        name = _("Best from the turning point")
        variations.append(_from_later(hand, analyse(transcript, after), name, claim, played))
    return Lines([*variations, _from_start(hand, transcript.start, "", played)])


def _from_start(
    hand: HandRuling, start: Position, name: str, played: Variation | None, line: Line | None = None
) -> Variation:
    if hand.is_endgame:
        name = name or _("Best from the start")
        claim = _("From the start of the endgame, with best play: {outcome}.")
    else:
        name = name or _("Best from the opening lead")
        claim = _("From the opening lead, with best play: {outcome}.")
    value = evaluate(start)
    line = line or best_line(start, value.score)
    earlier = [cante for cante in hand.cantes if cante.suit in start.sung]
    replay = Replay(hand.players, start, line.tricks, [*earlier, *line.cantes], {})
    return _best(hand, name, replay, 0, claim, value, played)


def _from_later(
    hand: HandRuling, analysis: Analysis, name: str, claim: str, played: Variation
) -> Variation:
    """The cards played before the analysis begins, and then its line."""
    line, start = analysis.solution.line, played.replay.steps[0].position
    tricks = [trick for trick in hand.tricks if trick.number < line.tricks[0].number]
    cantes = [*analysis.cantes_before, *line.cantes]
    replay = Replay(hand.players, start, [*tricks, *line.tricks], cantes, {})
    opens = analysis.cards_before + sum(c.suit not in start.sung for c in analysis.cantes_before)
    return _best(hand, name, replay, opens, claim, analysis.solution.best, played)


def _best(
    hand: HandRuling,
    name: str,
    replay: Replay,
    opens: int,
    claim: str,
    value: Value,
    played: Variation | None,
) -> Variation:
    players, outcome = hand.players, outcome_text(value, replay.end, hand.players)
    intro, fork = [claim.format(outcome=outcome)], 1
    if played and hand.tricks:
        both = zip(replay.steps, played.replay.steps, strict=False)
        shared = len(replay.steps), len(played.replay.steps)
        fork = next((own.number for own, real in both if own.event != real.event), min(shared))
        intro.append(_parting(replay.steps[fork:], played.replay.steps[fork:], players))
    ending = _("With this line: {outcome}.").format(outcome=outcome)
    ending += " " + line_ending(replay.end, players)
    return Variation(
        name, replay, opens, ending, _("The hand is over"), intro=" ".join(intro), fork=fork
    )


def _parting(own: Sequence[Step], real: Sequence[Step], players: Sequence[str]) -> str:
    """Where a line leaves the game as played, given what is left of each from there."""
    if not own:
        return _("This line is the game as played.")
    if not real:
        return _("This line follows the game as played, and goes on where the record stops.")
    step = own[0]
    if isinstance(step.event, Cante):
        sentence = _("This line leaves the game as played with a cante. {cante}")
        return sentence.format(cante=cante_line(step.event, players))
    if real[0].card is None:
        return _(
            "This line leaves the game as played by not singing. At the table: {cante}"
        ).format(cante=real[0].caption)
    assert step.card is not None
    assert step.seat is not None
    return _(
        "This line leaves the game as played in trick {trick}, where {player} plays {card} instead"
        " of {other}."
    ).format(
        trick=step.position.tricks_played + bool(step.position.table),
        player=players[step.seat],
        card=CODE[step.card],
        other=CODE[real[0].card],
    )
