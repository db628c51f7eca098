"""What the tutor says: a hint, the review of a hand, and the review of a whole match."""

from collections.abc import Sequence

from ...analysis.hidden.adviser import Recommendation
from ...analysis.review.accounts import Account
from ...session.house.turns import USER
from ..advice.moves import describe_moves, describe_verdict
from ..description import Description, Passage, Sentence, said
from ..language import _, ngettext
from ..review.summary import costliest_bullets
from ..review.wording import Linker, Reviewed, describe_blame, helped_sentence, moment_address

_MOST_CHOICES_SHOWN = 3


def describe_hint(found: Recommendation, players: Sequence[str]) -> Description:
    yield from describe_verdict(found, players)
    yield from describe_moves(found.advice)


def describe_hand_review(found: Reviewed, link_to: Linker = moment_address) -> Description:
    choices = found.review.judged
    if any(judged.is_blamed for judged in choices):
        yield from describe_blame(choices, found.ruling, _("What could have been better"), link_to)
    else:
        yield said("remarks", _("No mistake of yours was found in this hand."), apart=True)


def describe_match_review(
    reviews: Sequence[Reviewed], link_to: Linker = moment_address
) -> Description:
    """The user's costliest choices in all the hands, and then their cost and the luck."""
    if not reviews:
        return
    user = reviews[-1].ruling.players[USER]
    # The reasons are in each hand's own review.
    bullets = costliest_bullets(reviews, user, link_to, with_reasons=False)
    if bullets:
        yield Passage("blame", bullets[:_MOST_CHOICES_SHOWN], _("Your costliest choices"))
    else:
        yield said("remarks", _("No mistake of yours was found in this match."), apart=True)
    if others := len(bullets[_MOST_CHOICES_SHOWN:]):
        more = ngettext("There was {n} smaller one.", "There were {n} smaller ones.", others)
        yield said("remarks", more.format(n=others), "quiet")

    account = Account()
    for found in reviews:
        account.add(found.review, USER)
    sentences = [Sentence(f"{_cost_sentence(account.cost)} {_luck_sentence(account.luck)}")]
    if account.helped:
        sentences.append(Sentence(helped_sentence(account.helped)))
    luck = _("Luck is all that was not up to you: the cards, and how the other three played.")
    yield Passage("totals", [*sentences, Sentence(luck, "quiet")], apart=True)


def _cost_sentence(cost: float) -> str:
    matches = round(100 * cost)
    if matches == 0:
        return _("Your own choices cost you less than 1 match in 100.")
    return ngettext(
        "Your own choices cost you {n} match in 100.",
        "Your own choices cost you {n} matches in 100.",
        matches,
    ).format(n=matches)


def _luck_sentence(luck: float) -> str:
    matches = round(100 * luck)
    if matches > 0:
        return _("Luck gave you {n}.").format(n=matches)
    if matches < 0:
        return _("Luck took {n} from you.").format(n=-matches)
    return _("Luck was even.")
