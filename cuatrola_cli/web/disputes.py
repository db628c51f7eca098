"""The screens of a dispute, which show a dialogue of `views/dialogue` one question to a page.

An address has the match's `id`, if there is a match, and each answer so far as `said`. It may
narrow the dispute to one hand by its `number`. From then on it has that hand's key as `hand`, so
that a change to the match never moves the dispute to another hand or another dealer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from ..game.cards import cards_in, codes
from ..game.rules import DEFAULT_RULES
from ..problems import DialogueKind, Problem, RecordError, problem
from ..referee.match_ruling import Ruling
from ..session.actions import Action
from ..session.disputed_hands import DisputedHand, hand_of_no_match, hands_of
from ..session.kept import KeptMatch
from ..views.description import Passage
from ..views.dialogue.cante import may_it_be_sung
from ..views.dialogue.makeable import could_it_have_been_made
from ..views.dialogue.pile import count_a_pile
from ..views.dialogue.questions import Dispute, Extra, Told, WhatElse, WhichCards
from ..views.dialogue.renuncio import was_it_a_renuncio
from ..views.dialogue.whole_hand import take_down_a_hand
from .club import club, slowly, visitor
from .dispute_trail import Trail
from .forms import posted, rules_in
from .hosting import Lane
from .permissions import allow, anyone, keepers
from .rendering import screen, sentences
from .starting import usual_rules
from .taps import open_match, take

screens = Blueprint("disputes", __name__)
_DISPUTES: dict[str, Dispute] = {
    "renuncio": was_it_a_renuncio,
    "pile": count_a_pile,
    "cante": may_it_be_sung,
    "hand": take_down_a_hand,
    "makeable": could_it_have_been_made,
}


@dataclass(frozen=True)
class _Subject:
    """What a dispute is about."""

    hands: Sequence[DisputedHand]
    id: str | None = None
    version: str | None = None

    @property
    def fields(self) -> dict[str, Any]:
        """What says so in an address."""
        is_one_hand = self.id is not None and len(self.hands) == 1
        return {"id": self.id, "hand": self.hands[0].key if is_one_hand else None}


@screens.get("/dispute")
@allow(anyone)
def menu() -> Response:
    subject = _subject()
    if not subject.hands:
        return _hand_gone(subject)
    is_narrowed = "number" in request.args or "hand" in request.args
    return screen(
        "disputes/menu.html",
        id=subject.id,
        fields=subject.fields if is_narrowed else {"id": subject.id},
        number=subject.hands[0].number if is_narrowed else None,
    )


@screens.get("/dispute/makeable")
@allow(anyone)
def makeable() -> Response:
    """The way in from the home screen, and from a bid on a match's sheet."""
    return step("makeable")


@screens.get("/dispute/<name>")
@allow(anyone)
def step(name: str) -> Response:
    subject = _subject()
    if not subject.hands:
        return _hand_gone(subject)
    answers = request.args.getlist("said")
    if "answer" in request.args:
        answers.append(request.args["answer"])
    elif "picked" in request.args:
        answers.append(request.args.get("total") or " ".join(request.args.getlist("pick")))
    return _page(name, subject, _trail(name, subject.hands, answers))


@screens.post("/dispute/<name>/<id>")
@allow(keepers)
def record(name: str, id: str) -> Response:
    fields, earlier = posted(), request.args.getlist("said")

    def ruling_for(match: KeptMatch) -> Action:
        hands = _hands_meant(match.ruling, may_record=True) or abort(400)
        trail = _trail(name, hands, [*earlier, fields.get("answer", "")])
        return trail.conversation.result or abort(400)

    def show_again() -> Response:
        hand = request.args.get("hand")
        return redirect(url_for(".step", name=name, id=id, hand=hand, said=earlier, stale=1), 303)

    return take(id, fields, ruling_for, if_stale=show_again)


def _subject() -> _Subject:
    id = request.args.get("id")
    if not id:
        rules = DEFAULT_RULES.changed(rules_in(usual_rules(club().folder.path)))
        return _Subject([hand_of_no_match(rules)])
    with open_match(id) as table:
        hands = _hands_meant(table.match.ruling, visitor().may_change(id))
        return _Subject(hands, id, table.version)


def _hands_meant(match: Ruling, may_record: bool) -> list[DisputedHand]:
    hands = hands_of(match, may_record)
    if "hand" in request.args:
        return [hand for hand in hands if hand.key == request.args["hand"]]
    if "number" in request.args:
        return [hand for hand in hands if str(hand.number) == request.args["number"]]
    return hands


def _hand_gone(subject: _Subject) -> Response:
    errors = sentences([problem(DialogueKind.hand_gone)])
    return screen(
        "disputes/menu.html", 409, id=subject.id, fields={"id": subject.id}, errors=errors
    )


def _trail(name: str, hands: Sequence[DisputedHand], answers: Sequence[str]) -> Trail:
    dispute = _DISPUTES.get(name) or abort(404)
    return Trail(partial(dispute, hands), answers)


def _page(name: str, subject: _Subject, trail: Trail) -> Response:
    question = trail.conversation.question
    address = partial(url_for, ".step", name=name, **subject.fields)
    menu_address = url_for(".menu", id=subject.id)
    context = {
        "name": name,
        "subject": subject,
        "said": trail.answers,
        "back": address(said=trail.answers[:-1]) if trail.answers else menu_address,
        "question": question,
        "told": _passages_in(trail.conversation.told),
        "errors": sentences(_problems(trail)),
    }
    if isinstance(question, WhatElse):
        # The review is slower than the verdict, so the page asks for it afterwards.
        wants_review = "review" in request.args
        return screen(
            "disputes/findings.html",
            findings=slowly(Lane.THINKING, question.work_out),
            review=slowly(Lane.THINKING, question.review) if wants_review else None,
            review_address=address(said=trail.answers, review=1),
            **context,
        )
    memories_address = None
    if trail.problems and trail.answers_to_memories is not None:
        memories_address = address(said=trail.answers_to_memories, _anchor="memories")
    return screen(
        "disputes/question.html",
        memories_address=memories_address,
        kind=type(question).__name__,
        deck=cards_in(question.cards) if isinstance(question, WhichCards) else None,
        picked=_ticked(trail),
        **context,
    )


def _ticked(trail: Trail) -> list[str]:
    """A choice of cards that was refused, or that is to be corrected, is ticked already."""
    question = trail.conversation.question
    if trail.problems:
        return request.args.getlist("pick")
    return codes(question.given_before) if isinstance(question, WhichCards) else []


def _passages_in(told: Sequence[Told]) -> list[Passage]:
    passages = []
    for each in told:
        if isinstance(each, Passage):
            passages.append(each)
        elif isinstance(each, Extra):
            passages += each.describe()
    return passages


def _problems(trail: Trail) -> list[Problem]:
    if "stale" in request.args:
        return [problem(DialogueKind.ruling_outdated)]
    errors = [each for each in trail.conversation.told if isinstance(each, RecordError)]
    return trail.problems + [found for error in errors for found in error.problems]
