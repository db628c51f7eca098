"""The description of a review, and of a match's reviews together."""

from collections.abc import Sequence

from ..description import Description, Holdings, Passage, Sentence, Tricks, listed, tabled
from ..language import _
from ..ruling.sheets import deal_title
from ..ruling.wording import setting_of
from . import summary, wording
from .wording import Reviewed


def describe_review(found: Reviewed) -> Description:
    ruling, players = found.ruling, found.ruling.players
    yield Passage("verdict", [Sentence(words, "strong") for words in wording.story(found)])
    yield Passage("setting", [Sentence(setting_of(ruling, ruling.bid))], apart=True)
    yield Passage("position", [Holdings(players, ruling.held, ruling.sits_out)], deal_title(ruling))
    if ruling.tricks:
        tricks = Tricks(players, ruling.tricks, ruling.cantes, ruling.illegal_cards())
        yield Passage("play", [tricks], _("The tricks"))
    yield from tabled("bidding", _("The bidding"), wording.calls_grid(found))
    yield from tabled("choices", _("The choices"), wording.choices_grid(found))
    blamed = wording.blame_sentences(found.review, players)
    yield from listed("blame", _("What could have been better"), blamed)


def describe_summary(reviews: Sequence[Reviewed], of_match: bool) -> Description:
    legend = [Sentence(note, "quiet") for note in summary.legend(reviews)]
    yield Passage("legend", legend, apart=True)
    if of_match:
        points = summary.talking_points(reviews)
        yield from listed("talking_points", _("Hands worth talking about"), points)
        yield Passage("players", [summary.summary_grid(reviews)], _("The players"))
        meaning = Sentence(summary.totals_meaning(), "quiet", indent=1)
        yield Passage("totals", [summary.totals_grid(reviews), meaning], apart=True)
