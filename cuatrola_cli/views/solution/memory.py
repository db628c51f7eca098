"""The answer from a partial memory of a hand, in words."""

from collections.abc import Iterator, Sequence

from ...analysis.face_up.from_memory import MemoryAnswer
from ...analysis.face_up.hinges import BestQuestion, Condition, Share
from ...analysis.intervals import share_interval
from ...game.cards import CODE, SUIT_CARDS, CardId
from ...game.position import Trick
from ...game.seats import SEATS, partner_of
from ...referee.ruling import HandRuling
from ..description import Block, Bullet, Description, Grid, Passage, Sentence, Tone, said
from ..language import _
from ..ruling.clues import holding_text
from ..ruling.wording import cante_line, setting_of, verdict_of
from ..words import (
    all_of,
    card_list,
    contract_name,
    keyword,
    number_text,
    one_of,
    pair_name,
    percent,
    suit_name,
    the_card,
    the_cards,
)
from .report import best_play_meaning, line_ending

_TONES: dict[str, Tone] = {"yes": "good", "no": "strong", "depends": "strong"}
_HUNDRED = 100


def describe_memory(answer: MemoryAnswer, players: Sequence[str]) -> list[Passage]:
    """The whole answer but for its question, with the verdict first."""
    return [describe_verdict(answer, players), *_describe_details(answer, players)]


def describe_remembered_hand(
    hand: HandRuling, answer: MemoryAnswer, *, with_keys: bool = True
) -> Description:
    """The answer for a hand of a record. `with_keys` says how to write down the next memory."""
    verdict = describe_verdict(answer, hand.players)
    blocks = list(verdict.blocks)
    if answer.start.bid == hand.bid and hand.status != "unfinished":
        blocks.append(Sentence(_("At the table: {verdict}").format(verdict=verdict_of(hand))))
    yield verdict._replace(blocks=blocks)
    if answer.question:
        asked = [Sentence(question_sentence(answer.question, hand.players), indent=1)]
        if with_keys:
            asked.append(Sentence(_how_to_write_the_answer(answer.question), "quiet", indent=1))
        yield Passage("verdict", asked, _("What would settle most"))
    yield said("setting", setting_of(hand, answer.start.bid), apart=True)
    yield from _describe_details(answer, hand.players)


def describe_verdict(answer: MemoryAnswer, players: Sequence[str]) -> Passage:
    """The verdict, the leads that matter, and what it hangs on."""
    blocks: list[Block] = [Sentence(_verdict(answer, players), _TONES[answer.verdict])]
    blocks += map(Sentence, _lead_sentences(answer))
    blocks += _hinge_blocks(answer, players)
    if not answer.exact:
        blocks.append(Sentence(_sample_sentence(answer), "quiet"))
    return Passage("verdict", blocks)


def verdict_text(answer: MemoryAnswer, players: Sequence[str]) -> str:
    blocks = describe_verdict(answer, players).blocks
    return " ".join(block.words for block in blocks if isinstance(block, Sentence | Bullet))


def _verdict(answer: MemoryAnswer, players: Sequence[str]) -> str:
    bid = answer.start.bid
    deals = _deals_that_fit(answer.share, answer)
    if bid is None:
        return _verdict_with_no_bid(answer).format(pair=pair_name(0, players), deals=deals)
    if answer.verdict == "yes":
        sentence = _("Yes: {player}'s {contract} could be made against any defence, in {deals}.")
    elif answer.verdict == "no":
        sentence = _("No: against the best defence, {player}'s {contract} fails in {deals}.")
        deals = _deals_that_fit(Share(made=answer.fits, deals=answer.fits), answer)
    elif answer.share.is_mixed:
        sentence = _("It depends: {player}'s {contract} could be made in {deals}.")
    else:
        sentence = _("It is not certain, but {player}'s {contract} is made in {deals}.")
    contract = contract_name(bid.contract)
    return sentence.format(player=players[bid.seat], contract=contract, deals=deals)


def _verdict_with_no_bid(answer: MemoryAnswer) -> str:
    if answer.verdict != "depends":
        return _("With best play, {pair} win the hand in {deals}.")
    if answer.share.is_mixed:
        return _("It depends: with best play, {pair} win the hand in {deals}.")
    return _("It is not certain, but with best play {pair} win the hand in {deals}.")


def _deals_that_fit(share: Share, answer: MemoryAnswer) -> str:
    """A share of all the deals. Only one of every deal is said to be all of them, or none."""
    if not answer.exact:
        return _part_of_deals(share, exact=False)
    if share.deals == 1:
        return _("the only deal that fits") if share.made else _("no deal that fits")
    if share.made == share.deals:
        text = _("all {deals} deals that fit")
    elif share.made == 0:
        text = _("none of the {deals} deals that fit")
    elif share.deals <= _HUNDRED:
        text = _("{made} of the {deals} deals that fit")
    else:
        return _("{made} of 100 deals that fit").format(made=_of_a_hundred(share))
    return text.format(made=share.made, deals=number_text(share.deals))


def _part_of_deals(share: Share, exact: bool) -> str:
    """A share of some of the deals, or of a sample."""
    deals = number_text(share.deals)
    if not share.is_mixed:
        text = _("all {deals} deals tried") if share.made else _("none of the {deals} deals tried")
        return text.format(deals=deals)
    if not exact:
        return _("about {made} of 100 deals").format(made=_of_a_hundred(share))
    if share.deals <= _HUNDRED:
        return _("{made} of {deals} deals").format(made=share.made, deals=deals)
    return _("{made} of {deals} deals").format(made=_of_a_hundred(share), deals=_HUNDRED)


def _of_a_hundred(share: Share) -> int:
    """Never rounded to 0 or 100, which would sound certain."""
    return min(max(round(_HUNDRED * share.made / share.deals), 1), _HUNDRED - 1)


def _lead_sentences(answer: MemoryAnswer) -> Iterator[str]:
    # The figure that has been given for best play, which the real lead may have changed.
    told = answer.share.made
    if answer.leads and answer.share.made:
        told = max(answer.leads.values())
        best = [card for card, made in answer.leads.items() if made == told]
        if len(best) == len(answer.leads):
            sentence = _("Any lead makes it in {deals}.")
        else:
            sentence = _("Leading {cards} makes it in {deals}.")
        deals = _deals_that_fit(Share(told, answer.share.deals), answer)
        yield sentence.format(cards=one_of(map(the_card, best)), deals=deals)
    if answer.lead_played is not None and answer.made_after_it != told:
        yield _after_lead(answer.lead_played, answer)


def _after_lead(card: CardId, answer: MemoryAnswer) -> str:
    share = Share(answer.made_after_it, answer.share.deals)
    if answer.exact and not share.made:
        return _("After {card} it could not be made.").format(card=the_card(card))
    sentence = _("After the lead of {card} it is made in {deals}.")
    return sentence.format(card=the_card(card), deals=_deals_that_fit(share, answer))


def _hinge_blocks(answer: MemoryAnswer, players: Sequence[str]) -> list[Block]:
    hinges = answer.hinges.in_order
    otherwise = answer.hinges.otherwise
    if not hinges:
        return []
    if len(hinges) == 1 and answer.exact and not otherwise.is_mixed:
        only_if = _only_if(answer, is_made_otherwise=otherwise.made > 0).format(
            condition=condition_text(hinges[0].condition, players), pair=pair_name(0, players)
        )
        then = _("In that case {result}.").format(result=_result(hinges[0].share, answer, players))
        return [Sentence(f"{only_if} {then}")]
    blocks: list[Block] = []
    for hinge in hinges:
        sentence = (
            _("Apart from that, if {condition}, {result}.")
            if blocks
            else _("If {condition}, {result}.")
        )
        condition = condition_text(hinge.condition, players)
        result = _result(hinge.share, answer, players)
        blocks.append(Bullet(sentence.format(condition=condition, result=result)))
    result = _result(otherwise, answer, players)
    return [*blocks, Bullet(_("In any other case, {result}.").format(result=result))]


def _only_if(answer: MemoryAnswer, is_made_otherwise: bool) -> str:
    if answer.start.bid is None:
        if is_made_otherwise:
            return _("{pair} fail to win only if {condition}.")
        return _("{pair} win only if {condition}.")
    if is_made_otherwise:
        return _("It fails only if {condition}.")
    return _("It could be made only if {condition}.")


def _result(share: Share, answer: MemoryAnswer, players: Sequence[str]) -> str:
    has_bid = answer.start.bid is not None
    if share.is_mixed or not answer.exact:
        text = _("it is made in {deals}") if has_bid else _("{pair} win in {deals}")
    elif share.made:
        text = _("it is always made") if has_bid else _("{pair} always win")
    else:
        text = _("it always fails") if has_bid else _("{pair} never win")
    return text.format(deals=_part_of_deals(share, answer.exact), pair=pair_name(0, players))


def condition_text(condition: Condition, players: Sequence[str]) -> str:
    seat = condition.clue.seat
    seats = [seat, partner_of(seat)] if condition.or_partner else [seat]
    text = holding_text(condition.clue, one_of(players[each] for each in seats))
    if condition.with_a_trump:
        return _("{fact} and held a trump").format(fact=text)
    return text


def _sample_sentence(answer: MemoryAnswer) -> str:
    if answer.counted:
        sentence = _("This is from a random sample of {size} of the {fits} deals that fit.")
        fits = answer.fits
    else:
        sentence = _("This is from a random sample of {size} of about {fits} deals that fit.")
        fits = round(answer.fits, 2 - len(str(answer.fits)))
    least, most = share_interval(answer.share.made, answer.share.deals)
    interval = _("The true share is very likely between {least} and {most}.")
    return " ".join(
        [
            sentence.format(size=number_text(answer.share.deals), fits=number_text(fits)),
            interval.format(least=percent(least), most=percent(most)),
        ]
    )


def question_sentence(question: BestQuestion, players: Sequence[str]) -> str:
    clue = question.yes
    player = players[clue.seat]
    if clue.cards in SUIT_CARDS:
        suit = suit_name(SUIT_CARDS.index(clue.cards))
        return _("Did {player} have any {suit}?").format(player=player, suit=suit)
    cards = all_of(the_cards(clue.cards))
    if clue.cards.bit_count() == 1:
        return _("Did {player} hold {cards}?").format(player=player, cards=cards)
    return _("Did {player} hold a cante: {cards}?").format(player=player, cards=cards)


def _how_to_write_the_answer(question: BestQuestion) -> str:
    clue = question.yes
    is_suit = clue.cards in SUIT_CARDS
    cards = suit_name(SUIT_CARDS.index(clue.cards)) if is_suit else card_list(clue.cards)
    if is_suit or clue.cards.bit_count() == 1:
        hint = _("Add '{cards}' to that player under '{deal}' if so, or under '{lacked}' if not.")
    else:
        hint = _("If so, add '{cards}' to that player under '{deal}'.")
    return hint.format(cards=cards, deal=keyword("deal"), lacked=keyword("lacked"))


def _describe_details(answer: MemoryAnswer, players: Sequence[str]) -> Iterator[Passage]:
    if answer.leads and answer.share.made:
        yield Passage("values", [_leads_grid(answer)], _("Each lead"))
    yield _describe_example(answer, players)
    yield said("legend", best_play_meaning(), "quiet", apart=True)


def _leads_grid(answer: MemoryAnswer) -> Grid:
    rows = []
    for card in sorted(answer.leads, key=answer.leads.__getitem__, reverse=True):
        made = answer.leads[card]
        note = _("as played") if card == answer.lead_played else ""
        rows.append([CODE[card], number_text(made), percent(made / answer.share.deals, 0), note])
    deals = number_text(answer.share.deals)
    heading = _("Made, of {deals}") if answer.exact else _("Made, of {deals} tried")
    return Grid([_("Card"), heading.format(deals=deals), "", ""], rows, "LrRl")


def _describe_example(answer: MemoryAnswer, players: Sequence[str]) -> Passage:
    example = answer.example
    if answer.exact and answer.fits == 1:
        title = _("The only deal that fits, with best play")
        blocks: list[Block] = []
    else:
        title = _("An example")
        warning = _("This is just one of the deals that fit, and may not be the real one.")
        blocks = [Sentence(warning, "quiet", indent=1)]
    hands = [[players[seat], card_list(example.held[seat])] for seat in SEATS]
    blocks.append(Grid([], hands, "lL"))
    blocks += [Bullet(_trick_line(trick, players)) for trick in example.line.tricks]
    blocks += [Sentence(cante_line(cante, players), indent=1) for cante in example.line.cantes]
    blocks.append(Sentence(line_ending(example.line.end, players), indent=1))
    return Passage("makeable", blocks, title)


def _trick_line(trick: Trick, players: Sequence[str]) -> str:
    played = zip(trick.seats, trick.cards, strict=True)
    cards = ", ".join(f"{players[seat]} {CODE[card]}" for seat, card in played)
    assert trick.winner is not None
    return _("{cards}: won by {player}.").format(cards=cards, player=players[trick.winner])
