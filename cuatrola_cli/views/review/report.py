"""The description of a review, and of a match's reviews together."""

from collections.abc import Sequence

from ..description import Description, Holdings, Passage, Sentence, Tricks, said, tabled
from ..language import _
from ..ruling.sheets import deal_title
from ..ruling.wording import fault_sentence, setting_of, verdict_of
from . import summary, wording
from .wording import Reviewed


def describe_review(found: Reviewed) -> Description:
    """The table's view comes first, and what shows only face up second."""
    ruling, players = found.ruling, found.ruling.players
    ending = [fault_sentence(fault, ruling) for fault in ruling.faults if fault.forfeits]
    ending.append(_("At the table: {verdict}").format(verdict=verdict_of(ruling)))
    yield Passage("verdict", [Sentence(words, "strong") for words in ending])
    yield from wording.describe_blame(found.review, ruling)
    story = [Sentence(words, indent=1) for words in wording.story(found)]
    yield Passage("face_up", story, _("With all cards face up"))
    yield said("setting", setting_of(ruling, ruling.bid), apart=True)
    yield Passage("position", [Holdings(players, ruling.held, ruling.sits_out)], deal_title(ruling))
    if ruling.tricks:
        tricks = Tricks(players, ruling.tricks, ruling.cantes, ruling.illegal_cards())
        yield Passage("play", [tricks], _("The tricks"))
    yield from tabled("bidding", _("The bidding"), wording.calls_grid(found))
    yield from tabled("choices", _("The choices"), wording.choices_grid(found))


def describe_match_review(reviews: Sequence[Reviewed]) -> Description:
    """What leads the review of several hands."""
    yield from summary.describe_costliest(reviews)
    yield from summary.describe_bad_luck(reviews)
    yield Passage("players", [summary.summary_grid(reviews)], _("The players"))
    meaning = Sentence(summary.totals_meaning(), "quiet", indent=1)
    yield Passage("totals", [summary.totals_grid(reviews), meaning], apart=True)


def describe_legend(reviews: Sequence[Reviewed]) -> Description:
    legend = [Sentence(note, "quiet") for note in summary.legend(reviews)]
    yield Passage("legend", legend, apart=True)
