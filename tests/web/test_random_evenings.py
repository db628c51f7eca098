"""Seeded evenings on several phones, against a model that only keeps lists.

A phone does only what its screen offers, and its screen is often out of date. Connections are cut,
cookies are lost and the laptop restarts. The model is told what each button says it will do.
"""

import random
import re
from collections import Counter
from dataclasses import dataclass, field

import pytest

from cuatrola_cli.league.reading import read_folder
from cuatrola_cli.referee.match_referee import rule_on_file
from tests.support import run
from tests.web.handset import Handset, Laptop
from tests.web.phones import PLAYERS

TARGET = 3
COMPETITION = f"""competition:
  entries: [Ana y Carmen, Luis y Pepe, Eva y Rosa, Brais y Xan]
  groups: 1
  rules: {{target: {TARGET}}}
"""
PHONES, STEPS = 3, 200


@dataclass(eq=False)
class Won:
    """One real hand. Two hands with the same winners are still two hands."""

    pair: frozenset


@dataclass
class ModelMatch:
    pairs: list
    is_friendly: bool
    hands: list = field(default_factory=list)
    earlier: list = field(default_factory=list)  # the hands before each change
    changes: int = 0
    is_discarded: bool = False

    @property
    def marker(self):
        points = Counter()
        for hand in self.hands:
            if TARGET not in points.values():
                points[hand.pair] += 1
        return tuple(points[pair] for pair in self.pairs)

    @property
    def is_over(self):
        return TARGET in self.marker

    def becomes(self, hands):
        self.earlier.append(self.hands)
        self.hands = hands
        self.changes += 1

    def replace(self, old, new):
        assert old in self.hands, "a tap meant for one hand was done to another"
        self.becomes([hand for kept in self.hands for hand in (new if kept is old else [kept])])

    def undo(self):
        self.hands = self.earlier.pop()
        self.changes += 1


def pair_in(words):
    return frozenset(re.findall(r"[A-Z][a-z]+", words))


class Player:
    """A phone, and what the model says that it last saw."""

    def __init__(self, laptop):
        self.phone = Handset(laptop)
        self.kept = set()
        self.id = None
        self.changes_seen, self.hands_seen = 0, []


class Evening:
    def __init__(self, folder, seed):
        (folder / "cup.yaml").write_text(COMPETITION)
        assert run("draw", folder, "--seed", "1").exit_code == 0
        self.folder, self.laptop, self.rng = folder, Laptop(folder), random.Random(seed)
        self.players = [Player(self.laptop) for _ in range(PHONES)]
        self.matches = {}
        self.seen = Counter()

    def step(self):
        player = self.rng.choice(self.players)
        if self.rng.random() < 0.03:
            player.phone.cookies.clear()
            player.phone.open(PLAYERS + "/")
            player.kept, player.id = set(), None
        elif player.id is None or not player.phone.offers("Undo"):
            self.find_a_match(player)
        else:
            moves = [self.score, self.mend, self.undo, self.deal, self.discard, self.find_a_match]
            self.rng.choices(moves, weights=[22, 4, 3, 2, 1, 1])[0](player)

    # What a phone does

    def tap(self, player, words):
        """Tap once. If the connection is cut, the page sends the same again, as its script does."""
        phone = player.phone
        request = phone.request_for(words)
        if self.rng.random() < 0.15:
            if self.rng.random() < 0.7:
                phone.send(*request)  # it arrived, and the answer was lost
            if self.rng.random() < 0.04:
                self.laptop.restart()
                self.seen["restart"] += 1
        phone.show(phone.send(*request))
        assert phone.offers("Matches"), "no way back"
        beyond_the_frame = {"Matches", "Español", "Galego", "English"}
        assert {c.words for c in phone.shown.controls} - beyond_the_frame, "no way on"

    def look(self, player):
        """Note which match is on a phone's screen, and check that it is shown as it is."""
        phone = player.phone
        found = re.search(r"/match/(\w+)(\?|$)", phone.address)
        player.id = found[1] if found and phone.marker else None
        if player.id is None:
            return
        if player.id not in self.matches:
            self.note_new_match(player)
        match = self.matches[player.id]
        player.changes_seen, player.hands_seen = match.changes, match.hands
        assert phone.marker == match.marker
        assert phone.offers("Undo") == (player.id in player.kept)
        assert phone.offers("Keep the score") == (
            player.id not in player.kept and not match.is_over
        )

    def note_new_match(self, player):
        buttons = [c.words for c in player.phone.shown.controls if c.words.startswith("+1")]
        pairs = [pair_in(words) for words in buttons]
        is_friendly = "does not count" in player.phone.text
        if not is_friendly:
            assert set(pairs) not in [set(match.pairs) for match in self.counting()], "twice"
        self.matches[player.id] = ModelMatch(pairs, is_friendly)
        player.kept.add(player.id)

    def find_a_match(self, player):
        phone = player.phone
        self.tap(player, "Matches")
        listed = [c for c in phone.shown.controls if "/match/" in c.address]
        assert len(listed) == sum(not match.is_discarded for match in self.matches.values())
        if listed and self.rng.random() < 0.7:
            phone.open(self.rng.choice(listed[:2]).address)
        else:
            self.tap(player, "New match")
            self.start_a_meeting(player)
        self.look(player)
        if phone.offers("Keep the score"):
            self.tap(player, "Keep the score")
            player.kept.add(player.id)
            self.look(player)

    def start_a_meeting(self, player):
        meetings = [c.words for c in player.phone.shown.controls if "/meeting/" in c.address]
        if meetings:
            self.tap(player, self.rng.choice(meetings))
            self.tap(player, "Start" if player.phone.offers("Start") else "Go to its marker")

    def go_on(self, player):
        if self.rng.random() < 0.6:
            self.tap(player, "What comes next")
            self.start_a_meeting(player)
        else:
            self.tap(player, "Rematch")
            joined = re.search(r"/match/(\w+)$", player.phone.address)
            if joined and joined[1] in self.matches and not self.matches[joined[1]].is_over:
                player.kept.add(joined[1])
        self.look(player)

    def score(self, player):
        buttons = [c.words for c in player.phone.shown.controls if c.words.startswith("+1")]
        if not buttons:
            self.go_on(player)
            return
        words = self.rng.choice(buttons)
        match, hand = self.matches[player.id], Won(pair_in(words))
        has_new_hand = any(other not in player.hands_seen for other in match.hands)
        if self.change(player, words, lambda: match.becomes([*match.hands, hand])):
            return
        assert has_new_hand or not player.phone.offers("same hand"), "a real hand would be dropped"
        self.answer_clash(
            player,
            {
                "Record it as hand": lambda: match.becomes([*match.hands, hand]),
                "Mine is another hand": lambda: match.becomes([*match.hands, hand]),
                "mine is right": lambda: match.replace(match.hands[len(player.hands_seen)], [hand]),
            },
        )

    def mend(self, player):
        if not player.hands_seen:
            return
        match, phone = self.matches[player.id], player.phone
        index = self.rng.randrange(len(player.hands_seen))
        old = player.hands_seen[index]
        phone.open(
            next(c for c in phone.shown.controls if f"number={index + 1}&" in c.address).address
        )
        if not phone.offers("Take this hand out"):
            assert player.changes_seen != match.changes or match.is_discarded
            self.look(player)
            return
        self.let_another_phone_in(player)
        choices = [c.words for c in phone.shown.controls if c.words.startswith("+1")]
        words = self.rng.choice([*choices, "Take this hand out"])
        new = [Won(pair_in(words))] if words in choices else []
        if not self.change(player, words, lambda: match.replace(old, new)):
            self.answer_clash(player, {"Do it now": lambda: match.replace(old, new)})

    def let_another_phone_in(self, player):
        others = [other for other in self.players if other.id == player.id and other is not player]
        for other in others[:1]:
            other.phone.reload()
            self.look(other)
            if other.phone.offers("+1"):
                self.rng.choice([self.score, self.undo])(other)

    def undo(self, player):
        match = self.matches[player.id]
        if match.earlier and not self.change(player, "Undo", match.undo):
            self.answer_clash(player, {})

    def deal(self, player):
        """Name another dealer, which changes the match and none of its hands."""
        match, phone = self.matches[player.id], player.phone
        dealing = re.search(r"(\w+) deals and (\w+) is mano", phone.text)
        if dealing and player.changes_seen == match.changes and not match.is_discarded:
            self.tap(player, "More")
            assert self.change(player, dealing[2], lambda: match.becomes(match.hands))

    def discard(self, player):
        match = self.matches[player.id]
        if not match.is_discarded:
            self.tap(player, "More")
            self.tap(player, "Discard this match")
            self.tap(player, "Yes")
            match.is_discarded = True
            self.look(player)

    def change(self, player, words, effect):
        """Tap a button, which must take effect just if its page was up to date."""
        match = self.matches[player.id]
        is_stale = player.changes_seen != match.changes and not match.is_discarded
        self.tap(player, words)
        assert (player.phone.status == 409) == is_stale, player.phone.text
        if is_stale:
            assert player.phone.marker == match.marker
            return False
        if not match.is_discarded:
            effect()
        self.look(player)
        return True

    def answer_clash(self, player, effects):
        """Choose any button. One that records something must be among those expected."""
        controls = [c for c in player.phone.shown.controls if "/match/" in c.address]
        chosen = self.rng.choice(controls)
        self.tap(player, chosen.words)
        if chosen.form is not None:
            [words] = [words for words in effects if words in chosen.words]
            effects[words]()
            self.seen[words] += 1
        self.seen["clash"] += 1
        self.look(player)

    # What must hold

    def counting(self):
        return [m for m in self.matches.values() if not (m.is_friendly or m.is_discarded)]

    def check_files(self):
        folder = self.laptop.app.extensions["club"].folder
        saved = {}
        for path in self.folder.glob("2*.yaml"):
            [ruled] = rule_on_file(str(path), {})
            players = [hand.players[hand.record.winner % 2 :: 2] for hand in ruled.ruling.hands]
            saved[folder.id_of(path)] = [frozenset(pair) for pair in players]
        listed = {id: match for id, match in self.matches.items() if not match.is_discarded}
        assert saved == {id: [hand.pair for hand in match.hands] for id, match in listed.items()}

    def check_standings(self):
        [tournament] = read_folder(str(self.folder)).tournaments
        assert tournament.doubts == []
        results = {
            frozenset(
                (frozenset(pair.players), points)
                for pair, points in zip(m.pairs, m.marker, strict=True)
            )
            for m in tournament.meetings
            if m.state == "result"
        }
        finished = [match for match in self.counting() if match.is_over]
        assert results == {frozenset(zip(m.pairs, m.marker, strict=True)) for m in finished}
        self.seen["results"] += len(results)


def play(folder, seed):
    evening = Evening(folder, seed)
    for step in range(1, STEPS + 1):
        evening.step()
        if step % 20 == 0:
            evening.check_files()
            evening.check_standings()
    return evening.seen


@pytest.mark.parametrize("seed", range(2))
def test_no_result_is_lost_or_counts_twice_or_goes_to_the_wrong_pair(folder, seed):
    seen = play(folder, seed)
    assert seen["clash"] > 5
    assert seen["results"] > 5
