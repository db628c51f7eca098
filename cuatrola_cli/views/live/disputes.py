"""The questions of a dispute, and the answer to whether a player may sing."""

from ...session.disputes import CanteDispute, CanteQuestion, CardQuestion
from ..description import Description, said
from ..language import _, later

# fmt: off
_QUESTIONS: dict[CardQuestion | CanteQuestion, str] = {
    "lead": later("Which card was led?"),
    "played": later("Which is the card in question?"),
    "held": later("Which other cards did that player have, such as those played later?"),
    "trump": later("Which suit was trumps?"),
    "between": later("Which cards came between the lead and that one?"),
    "whole": later("Were those all the other cards in that hand?"),
    "just_won": later("Has the singer's pair just won a trick, with no card led since?"),
    "both_cards": later("Is the singer in play, with the Rey and the Caballo both still in hand?"),
    "for_tricks": later("Is the hand a Cuatrola or a Quintola?"),
    "sung": later("Has that suit been sung, or has the pair already sung after this trick?"),
    "trumps": later("Is that suit trumps?"),
    "forty": later("Does either partner hold the 40, not yet sung?"),
}
_FORBIDDEN: dict[CanteQuestion, str] = {
    "just_won": later("No: a pair sings only just after winning a trick."),
    "both_cards": later("No: one player must still hold both the Rey and the Caballo, and whoever sits out cannot sing."),
    "for_tricks": later("No: cantes count for nothing in a hand played for tricks."),
    "sung": later("No: each suit is sung once, and a pair sings one cante after each trick that it wins."),
    "forty": later("No: the 40 must be sung before any 20."),
}
# fmt: on


def dispute_question(question: CardQuestion | CanteQuestion) -> str:
    return _(_QUESTIONS[question])


def describe_cante_dispute(dispute: CanteDispute) -> Description:
    if dispute.forbidden_by:
        yield said("verdict", _(_FORBIDDEN[dispute.forbidden_by]), "bad")
    elif unknown := dispute.depends_on:
        yield said("verdict", _("It depends on this:"), "strong")
        yield from (said("verdict", dispute_question(question)) for question in unknown)
    else:
        yield said(
            "verdict", _("Yes, it may be sung: 40 in trumps, and 20 in any other suit."), "good"
        )
