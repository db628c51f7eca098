"""Reviews on the terminal."""

from collections.abc import Sequence

from . import review_wording as wording
from .cards_shown import show_cantes, show_hands, show_tricks
from .language import _
from .review_wording import Reviewed
from .ruling_wording import setting_of
from .terminal import QUIET, STRONG, Terminal


def show_review(out: Terminal, found: Reviewed) -> None:
    ruling = found.ruling
    for sentence in wording.story(found):
        out.say(sentence, STRONG)
    out.line()
    out.say(setting_of(ruling, ruling.bid))
    out.heading(_("Cards in hand") if ruling.is_endgame else _("The deal"))
    show_hands(out, ruling.players, ruling.held, ruling.sits_out)
    if ruling.tricks:
        out.heading(_("The tricks"))
        show_tricks(out, ruling.players, ruling.tricks, ruling.illegal_cards())
        show_cantes(out, ruling.players, ruling.cantes)
    for title, grid in (
        (_("The bidding"), wording.calls_grid(found)),
        (_("The choices"), wording.choices_grid(found)),
    ):
        if grid:
            out.heading(title)
            out.table(*grid)
    _show_list(
        out, _("What could have been better"), wording.blame_sentences(found.review, ruling.players)
    )


def _show_list(out: Terminal, title: str, sentences: Sequence[str]) -> None:
    if sentences:
        out.heading(title)
        for sentence in sentences:
            out.bullet(sentence)


def show_summary(out: Terminal, reviews: Sequence[Reviewed], of_match: bool) -> None:
    out.line()
    for note in wording.legend(reviews):
        out.say(note, QUIET)
    if of_match:
        _show_list(out, _("Hands worth talking about"), wording.talking_points(reviews))
        out.heading("== " + _("The players") + " ==")
        out.table(*wording.summary_grid(reviews))
        out.line()
        out.table(*wording.totals_grid(reviews))
        out.say(wording.totals_meaning(), QUIET, "  ")
