"""The review of one hand, from the verdict at the table down to its tables of figures."""

from ...analysis.review.face_up import SolvedHand
from ...game.cards import HAND_SIZE
from ..description import Description, Holdings, Passage, Sentence, Tricks, said, tabled
from ..language import _
from ..ruling.sheets import deal_title
from ..ruling.wording import fault_sentence, setting_of, verdict_of
from ..solution.memory import describe_verdict
from ..solution.report import outcome_text
from ..words import pair_name
from .answer import describe_answers
from .grids import calls_grid, cards_grid
from .wording import Reviewed, describe_blame, helped_sentence, judged_turn_sentence, turn_sentence


def describe_review(found: Reviewed) -> Description:
    ruling, review = found.ruling, found.review
    ending = [fault_sentence(fault, ruling) for fault in ruling.faults if fault.forfeits]
    ending.append(_("At the table: {verdict}").format(verdict=verdict_of(ruling)))
    yield Passage("verdict", [Sentence(words, "strong") for words in ending])

    if review.face_up is None or len(review.seats) == 1:
        yield from _describe_could_it_be_made(found)
        yield from describe_answers(found)
    else:
        # What the players could know comes first, and what shows only face up comes second.
        yield from describe_blame(review.judged, ruling, _("What could have been better"))
        yield Passage("face_up", _story(found, review.face_up), _("With all cards face up"))
    if helped := sum(judged.helped for judged in review.judged):
        yield said("blame", helped_sentence(helped), "quiet")

    yield from _describe_cards(found)
    yield from tabled("bidding", _("The bidding"), calls_grid(found))
    yield from tabled("choices", _("The choices"), cards_grid(found))


def _describe_could_it_be_made(found: Reviewed) -> Description:
    title = _("Could it be made?") if found.ruling.bid else _("Could it be won?")
    if found.review.face_up is not None:
        yield Passage("blame", _story(found, found.review.face_up), title)
    elif found.memory is not None:
        yield Passage("blame", describe_verdict(found.memory, found.ruling.players).blocks, title)
    else:
        yield Passage("blame", [Sentence(_("It cannot be told from what is known."))], title)


def _describe_cards(found: Reviewed) -> Description:
    ruling, hand = found.ruling, found.review.hand
    yield said("setting", setting_of(ruling, ruling.bid), apart=True)
    size = HAND_SIZE - hand.start.tricks_played
    holdings = Holdings(ruling.players, hand.held, ruling.sits_out, size)
    yield Passage("position", [holdings], deal_title(ruling))
    if hand.tricks:
        tricks = Tricks(ruling.players, hand.tricks, hand.cantes, ruling.illegal_cards())
        yield Passage("play", [tricks], _("The tricks"))


def _story(found: Reviewed, solved: SolvedHand) -> list[Sentence]:
    """How the hand was won and lost with the cards face up, in order."""
    ruling = found.ruling
    if ruling.is_endgame:
        opening = _("From the start of the endgame, with best play: {outcome}.")
    else:
        opening = _("With best play from the start: {outcome}.")
    outcome = outcome_text(solved.opening, found.review.hand.start, ruling.players)
    turns = _turn_sentences(found, solved)
    if not turns and ruling.tricks and ruling.offender is None:
        turns = [_("No card played changed that.")]
    return [Sentence(words, indent=1) for words in (opening.format(outcome=outcome), *turns)]


def _turn_sentences(found: Reviewed, solved: SolvedHand) -> list[str]:
    players = found.ruling.players
    slip_at = {slip.after: slip for slip in solved.cante_slips}
    turn_at = {card.after: card for card in solved.turns}
    judged_at = {judged.decision.after: judged for judged in found.review.cards}
    sentences = []
    for after in sorted({*slip_at, *turn_at}):
        if slip := slip_at.get(after):
            words = _(
                "Face up, the hand changed sides after trick {trick}, when {pair} missed their"
                " best cante."
            )
            sentences.append(words.format(trick=slip.trick, pair=pair_name(slip.pair, players)))
        if after in turn_at and after in judged_at:
            sentences.append(judged_turn_sentence(turn_at[after], judged_at[after], players))
        elif after in turn_at:
            sentences.append(turn_sentence(turn_at[after], players))
    return sentences
