"""What a dialogue yields: the kinds of question, and what it shows between them.

Every question can be answered by one of its options, which a phone shows as buttons. Its class
says what the answer is about, so that the terminal can also read it as people type it.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ...game.bidding import Bid
from ...game.cards import DECK, CardId, Cards
from ...game.rules import Rules
from ...problems import RecordError
from ...session.actions import Mended, Scored
from ...session.disputed_hands import DisputedHand
from ..description import Passage
from ..language import _

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    key: str  # stands for this answer in a page's address
    label: str
    value: Any  # what the dialogue is sent
    group: str = ""  # the heading that it is listed under


@dataclass(frozen=True, kw_only=True)
class Question:
    words: str
    options: Sequence[Option] = ()
    # What a page draws above the buttons. At a terminal it is still on the screen.
    recap: Sequence[Passage] = ()
    # Whether the answer ends the dialogue with a hand to write into the match.
    records: bool = False

    @property
    def may_be_unknown(self) -> bool:
        return any(option.key == UNKNOWN for option in self.options)


UNKNOWN = "unknown"
STOP = "stop"


def dont_know() -> Option:
    return Option(UNKNOWN, _("Don't know"), None)


@dataclass(frozen=True, kw_only=True)
class OneOf(Question):
    """Its options are listed, and chosen by their number or their first letters."""


@dataclass(frozen=True, kw_only=True)
class YesOrNo(Question):
    usual: bool | None = None  # what Enter means


@dataclass(frozen=True, kw_only=True)
class WhichHand(Question):
    """Answered with a `DisputedHand`. A front does not ask it where there is only one."""

    usual: Option


@dataclass(frozen=True, kw_only=True)
class WhereToRecord(Question):
    """Answered with the `DisputedHand` that gets the ruling, or None to record nothing."""


@dataclass(frozen=True, kw_only=True)
class WhichPlayer(Question):
    players: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class WhichPair(Question):
    """Answered with the seat of either partner."""

    players: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class WhichBid(Question):
    """Answered with a `Bid`, or None where nobody bid."""

    players: tuple[str, ...]
    rules: Rules
    on_sheet: Bid | None = None  # the likeliest answer, where the sheet has a bid for this hand


@dataclass(frozen=True, kw_only=True)
class WhichSuit(Question):
    is_of_a_cante: bool = False


@dataclass(frozen=True, kw_only=True)
class WhichCantes(Question):
    """Answered with a list of `SaidCante`, which may lack their singer or their suit."""

    players: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class CanteAfterTrick(Question):
    """Answered with a `SaidCante`, or None where nobody sang."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class PartOfCard:
    """A suit or a rank."""

    key: str  # in the notation of records
    label: str


@dataclass(frozen=True, kw_only=True)
class WhichCards(Question):
    """Answered with the cards as text, in the notation of records, or with an option."""

    cards: Cards = DECK  # those that it could be
    several: bool = False
    given_before: Cards = 0  # where an earlier answer is being corrected
    in_part: Sequence[PartOfCard] = ()  # what will do for a card that is not remembered in full
    by_total: bool = False  # whether the points of all the cards will do


@dataclass(frozen=True, kw_only=True)
class NextCard(WhichCards):
    """One card of a hand that is taken down in order. A typist may give several at once."""

    on_table: Sequence[CardId] = ()


@dataclass(frozen=True)
class Findings:
    """What can be said of a hand from the memories so far."""

    verdict: Sequence[Passage]
    details: Sequence[Passage]
    follow_up: YesOrNo | None  # the question that would settle most


@dataclass(frozen=True, kw_only=True)
class WhatElse(Question):
    """Gives an answer so far, and asks for one more memory or for one to take back.

    The dialogue is run again for every page, so it leaves the slow work to the front. The two
    calls can be pickled. Besides its own options, it takes those of the findings' `follow_up`,
    and STOP.
    """

    work_out: Callable[..., Findings]  # takes a `Progress`, if there is a bar to show
    review: Callable[[], Sequence[Passage]]
    follow_up: YesOrNo | None = None  # a front that has the findings may put theirs here
    follow_up_answer: Callable[[str], Any]  # the value of a follow-up's option, given its key


@dataclass(frozen=True)
class Extra:
    """More that can be said. A page shows it, and the terminal first asks whether to."""

    offer: str
    describe: Callable[[], Sequence[Passage]]
    usually_wanted: bool


# A RecordError that is yielded, and not raised, says why the dialogue asks something again.
Told = Passage | Extra | RecordError
Dialogue = Generator[Question | Told, Any, T]
# Given the hands that it may be about, a dispute ends with the ruling to record, if any.
Dispute = Callable[[Sequence[DisputedHand]], Dialogue[Scored | Mended | None]]
