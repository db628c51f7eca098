"""Shared by the tests of pages: writing one, reading it back, and records to try."""

import random
from html.parser import HTMLParser

from cuatrola_cli.game.rules import DEFAULT_RULES
from cuatrola_cli.records.model import CanteRecord, Record, TrickRecord
from cuatrola_cli.records.writer import write_record
from tests.referee.gaps import true_hand, with_gaps
from tests.support import random_rules, run, words

_VOID_TAGS = ("meta",)
_INLINE_TAGS = ("b", "span", "a", "small")


def write_page(tmp_path, *args, input=None):
    page = tmp_path / "page.html"
    samples = ("--samples", 10) if args[0] == "review" and "--samples" not in args else ()
    run(*args, *samples, "--html", page, input=input)
    return page


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, attributes, []

    def find(self, name):
        """The elements below with a tag or a class."""
        found = []
        for child in self.children:
            if isinstance(child, Element):
                if name in (child.tag, *child.attributes.get("class", "").split()):
                    found.append(child)
                found += child.find(name)
        return found

    def _raw(self):
        if self.tag in ("style", "script", "svg") or "hidden" in self.attributes:
            return ""
        inner = "".join(c if isinstance(c, str) else c._raw() for c in self.children)
        return inner if self.tag in _INLINE_TAGS else f" {inner} "

    @property
    def text(self):
        """What a reader without JavaScript sees."""
        return words(self._raw())

    @property
    def cards(self):
        spots = (
            s for s in self.children if isinstance(s, Element) and "hidden" not in s.attributes
        )
        return [card.attributes["aria-label"] for spot in spots for card in spot.find("card")]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, tag, attrs):
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID_TAGS:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def read_page(page):
    reader = _Reader()
    reader.feed(page.read_text("utf-8"))
    [root] = reader.open
    return root


def as_text(hands, rules=DEFAULT_RULES, **settings):
    changed = {k: v for k, v in rules._asdict().items() if v != getattr(DEFAULT_RULES, k)}
    record = Record(hands=hands, rules=changed | settings, is_match=len(hands) > 1)
    return write_record(record)


def damaged(record, rng):
    """With a renuncio, a false cante or a wrong claim, perhaps."""
    tricks = [list(trick.cards) for trick in record.tricks]
    if len(tricks) > 1 and rng.random() < 0.6:
        trick = rng.choice(tricks)
        rng.shuffle(trick)
        record.tricks, record.deal, record.left = [TrickRecord(tuple(t)) for t in tricks], {}, {}
        record.shown = None
    if rng.random() < 0.4:
        record.cantes = [*record.cantes, CanteRecord(rng.randrange(4), rng.randrange(4), 1)]
    elif rng.random() < 0.4:
        record.cantes = None
    if rng.random() < 0.3:
        record.winner = rng.randrange(4)
    return record


def generated_records(seed):
    """A true hand under any rules: whole, with gaps, and damaged."""
    rng = random.Random(seed)
    rules = random_rules(rng)
    whole = true_hand(rng, rules)
    records = [whole.record, with_gaps(whole, rng), damaged(with_gaps(whole, rng), rng)]
    return [as_text([record], rules) for record in records]


def long_match(seed, hands=20):
    rng = random.Random(seed)
    records = [true_hand(rng, DEFAULT_RULES).record for _ in range(hands)]
    return as_text(records, fixed_hands=hands)
