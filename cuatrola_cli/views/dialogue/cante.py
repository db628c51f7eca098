"""May this player sing now?"""

from collections.abc import Sequence
from typing import NamedTuple

from ...session.disputed_hands import DisputedHand
from ..description import Passage, Sentence, said
from ..language import _, later
from .asking import yes_no_or_unknown
from .questions import Dialogue


class _Condition(NamedTuple):
    question: str
    needed: bool  # the answer that allows the cante
    refusal: str


_CONDITIONS = (
    _Condition(
        question=later("Has the singer's pair just won a trick, with no card led since?"),
        needed=True,
        refusal=later("No: a pair sings only just after winning a trick."),
    ),
    _Condition(
        question=later("Is the singer in play, with the Rey and the Caballo both still in hand?"),
        needed=True,
        refusal=later(
            "No: one player must still hold both the Rey and the Caballo, and whoever sits out"
            " cannot sing."
        ),
    ),
    _Condition(
        question=later("Is the hand a Cuatrola or a Quintola?"),
        needed=False,
        refusal=later("No: cantes count for nothing in a hand played for tricks."),
    ),
    _Condition(
        question=later("Has that suit been sung, or has the pair already sung after this trick?"),
        needed=False,
        refusal=later(
            "No: each suit is sung once, and a pair sings one cante after each trick that it wins."
        ),
    ),
)


def may_it_be_sung(_hands: Sequence[DisputedHand]) -> Dialogue[None]:
    """The rules of cantes are the same in every hand."""
    unanswered = []
    for condition in _CONDITIONS:
        answer = yield yes_no_or_unknown(_(condition.question))
        if answer is None:
            unanswered.append(_(condition.question))
        elif answer != condition.needed:
            yield said("verdict", _(condition.refusal), "bad")
            return

    about_trumps = _("Is that suit trumps?")
    about_forty = _("Does either partner hold the 40, not yet sung?")
    is_trumps = yield yes_no_or_unknown(about_trumps)
    forty_waits = False if is_trumps else (yield yes_no_or_unknown(about_forty))
    if is_trumps is False and forty_waits:
        yield said("verdict", _("No: the 40 must be sung before any 20."), "bad")
        return
    if is_trumps is None and forty_waits is not False:
        unanswered.append(about_trumps)
    if forty_waits is None:
        unanswered.append(about_forty)

    if unanswered:
        depends = Sentence(_("It depends on this:"), "strong")
        yield Passage("verdict", [depends, *map(Sentence, unanswered)])
    else:
        allowed = _("Yes, it may be sung: 40 in trumps, and 20 in any other suit.")
        yield said("verdict", allowed, "good")
