"""Which recorded hands there is something to learn from, and whose choices in them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..analysis.budgets import Level
from ..analysis.review.decisions import seats_known
from ..analysis.review.hand import Judged, Review, review_hand
from ..analysis.workers import Progress, Workers, no_progress
from ..game.seats import SEATS, Seat
from ..game.transcript import Transcript
from ..problems import AnalysisKind, RecordError, refuse
from ..records.values import find_player
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import remembered_transcript
from .house.turns import USER


class Studied(NamedTuple):
    """A recorded hand, with the players whose choices in it are to be judged."""

    file: str
    date: str
    hand: HandRuling
    transcript: Transcript
    seats: tuple[Seat, ...]


class ChoiceMade(NamedTuple):
    where: Studied
    judged: Judged

    @property
    def player(self) -> str:
        return self.where.hand.players[self.judged.seat]


def seats_of(player: str | None, hand: HandRuling) -> tuple[Seat, ...]:
    """The seat of this player, if they sat in the hand. With no player named, all four."""
    if player is None:
        return tuple(SEATS)
    seat = find_player(player, hand.players)
    return () if seat is None else (seat,)


def transcript_to_review(hand: HandRuling, match: Ruling, seats: Collection[Seat]) -> Transcript:
    """What is known of a hand. Raises RecordError unless one of these players can be judged."""
    transcript = remembered_transcript(hand, match)
    if not hand.solvable and not set(seats) & set(seats_known(transcript)):
        names = [hand.players[seat] for seat in seats]
        raise refuse(AnalysisKind.nobody_to_judge, hand.record.line, options=names)
    return transcript


def transcript_for(hand: HandRuling, match: Ruling, seats: Collection[Seat]) -> Transcript | None:
    """As `transcript_to_review`, but None where none of these players can be judged."""
    try:
        return transcript_to_review(hand, match, seats)
    except RecordError:
        return None


def hands_to_study(
    file: str, match: Ruling, hands: Iterable[HandRuling], player: str | None
) -> Iterator[Studied]:
    """The hands that can be judged. The house's own choices are left out, unless asked for."""
    for hand in hands:
        seats = (USER,) if match.record.house and player is None else seats_of(player, hand)
        if not seats or hand.status == "ignored":
            continue
        if transcript := transcript_for(hand, match, seats):
            yield Studied(file, hand.record.date or match.record.date, hand, transcript, seats)


def review_all(
    hands: Sequence[Studied], level: Level, workers: Workers, progress: Progress = no_progress
) -> list[tuple[Studied, Review]]:
    reviews = []
    for studied in hands:
        review = review_hand(studied.transcript, level, workers, seats=studied.seats)
        reviews.append((studied, review))
        progress(len(reviews), len(hands))
    return reviews


def choices_made(reviews: Sequence[tuple[Studied, Review]]) -> list[ChoiceMade]:
    return [ChoiceMade(studied, judged) for studied, review in reviews for judged in review.judged]


def mistakes_among(choices: Iterable[ChoiceMade]) -> list[ChoiceMade]:
    """The poor choices, the costliest first."""
    poor = [choice for choice in choices if choice.judged.is_poor]
    return sorted(poor, key=lambda choice: choice.judged.cost, reverse=True)
