"""A slow twin of the reasons: each kind of event, checked on a real `Hand`."""

from typing import NamedTuple

from cuatrola_cli.game.cards import DECK, mask_of
from cuatrola_cli.game.hand import WholeHand
from cuatrola_cli.game.moves import CARDS, Call, Card
from cuatrola_cli.game.view import View


class Replayed:
    """A line of an example, played move by move."""

    def __init__(self, before, example, line):
        hand = WholeHand(
            _deal(before, example), before.dealer, before.trump, before.shown, before.rules
        )
        for call in before.calls:
            hand.push(Call(call))
        taken = [trick for trick in before.tricks if trick.winner is not None]
        cards = [card for trick in (*taken, *line.tricks) for card in trick.cards]
        hand.follow(cards, [*before.cantes, *line.cantes])
        self.hand = hand
        self.pair = before.turn % 2
        self.tricks = hand.tricks[len(taken) :]
        self.now = self.tricks[0]
        self.winners = [self.card_of(trick.winner, trick) for trick in self.tricks]
        self.ours = {CARDS[c] for trick in self.tricks if self.takes(trick) for c in trick.cards}
        self.theirs = {CARDS[c] for trick in self.tricks for c in trick.cards} - self.ours
        self.our_cantes = {cante.suit for cante in hand.cantes if cante.pair == self.pair}
        self.their_cantes = {cante.suit for cante in hand.cantes} - self.our_cantes
        assert self.tricks == line.tricks
        assert hand.outcome.marker[self.pair] - hand.outcome.marker[1 - self.pair] == line.gain

    def card_of(self, seat, trick):
        return CARDS[trick.cards[trick.seats.index(seat)]]

    def takes(self, trick):
        return trick.winner % 2 == self.pair

    def is_ruffed(self, trick):
        won_by_a_trump = self.card_of(trick.winner, trick).suit == self.hand.trump
        return won_by_a_trump and CARDS[trick.cards[0]].suit != self.hand.trump

    def ruffs(self):
        return [trick for trick in self.tricks if self.is_ruffed(trick)]

    def opponents_who_trump_now(self):
        opponents = [seat for seat in self.now.seats if seat % 2 != self.pair]
        return [seat for seat in opponents if self.card_of(seat, self.now).suit == self.hand.trump]

    def their_trump_winners(self):
        return [card for card in self.theirs & set(self.winners) if card.suit == self.hand.trump]


def _deal(before, example):
    played = mask_of(card for trick in before.tricks for card in trick.cards)
    dealt = [left | own & played for left, own in zip(example.held, before.dealt, strict=True)]
    sits_out = before.position().sits_out
    if sits_out is not None:
        dealt[sits_out] = DECK - sum(dealt)
    return dealt


class Facts(NamedTuple):
    """Each method named after a kind of event asserts what its sentence tells the player."""

    view: View
    best: Card
    worse: Card
    good: Replayed
    bad: Replayed

    @property
    def partner(self):
        return (self.view.seat + 2) % 4

    @property
    def saved(self):
        return self.good.ours & self.bad.theirs

    def is_master(self, card):
        seen = {*self.view.cards, *(CARDS[played] for played in self.view.plays)}
        return all(other in seen for other in CARDS if other.suit == card.suit and other < card)

    def gets_to_sing(self, why):
        assert why.suit in self.good.our_cantes - self.bad.our_cantes
        assert why.points == (40 if why.suit == self.view.trump else 20)

    def breaks_cante(self, why):
        self.gets_to_sing(why)
        both = {card for card in self.view.cards if card.suit == why.suit and card.rank in "RC"}
        assert len(both) == 2
        assert self.worse in both

    def stops_cante(self, why):
        assert why.suit in self.bad.their_cantes - self.good.their_cantes

    def gives_away(self, _why):
        assert self.worse in self.saved
        assert self.worse.points > self.best.points

    saves_points = gives_away

    def drops_under_ace(self, why):
        assert self.worse in self.saved
        assert (self.worse.rank, CARDS[why.card].rank) == ("3", "A")
        assert self.bad.winners[0] == CARDS[why.card]

    def loads_trick(self, _why):
        assert self.best in self.saved
        assert self.best.points > self.worse.points

    def loads_partner(self, why):
        self.loads_trick(why)
        assert self.good.now.winner == self.partner

    def takes_trick(self, _why):
        assert self.good.takes(self.good.now)
        assert not self.bad.takes(self.bad.now)

    def leads_a_loser(self, why):
        self.takes_trick(why)
        assert not self.view.trick

    def gets_ruffed(self, why):
        self.leads_a_loser(why)
        assert self.bad.is_ruffed(self.bad.now)

    def gets_beaten(self, why):
        self.leads_a_loser(why)
        assert self.bad.winners[0].suit == self.worse.suit

    def leads_a_master(self, _why):
        assert self.is_master(self.best)
        assert self.worse in self.bad.theirs
        assert self.best in self.good.ours or self.good.opponents_who_trump_now()

    def draws_trumps(self, _why):
        assert self.best.suit == self.view.trump
        assert self.good.opponents_who_trump_now()
        assert any(CARDS[card] in self.saved for ruff in self.bad.ruffs() for card in ruff.cards)

    def weakens_trumps(self, why):
        assert self.good.opponents_who_trump_now()
        good, bad = (
            [t for t in line.ruffs() if not line.takes(t)] for line in (self.good, self.bad)
        )
        fewer_tricks = len(self.good.their_trump_winners()) < len(self.bad.their_trump_winners())
        if len(good) >= len(bad) and not fewer_tricks:
            self.draws_trumps(why)

    def partner_ruffs(self, why):
        assert self.good.is_ruffed(self.good.now)
        assert self.good.now.winner == why.seat == self.partner

    def forces_some_ruff(self, _why):
        assert self.best.suit != self.view.trump
        assert self.good.opponents_who_trump_now()

    def forces_ruff(self, why):
        self.forces_some_ruff(why)
        assert why.seat in self.good.opponents_who_trump_now()

    def invites_ruff(self, why):
        assert self.good.is_ruffed(self.good.now)
        assert why.seat == self.partner
        assert self.partner in self.good.now.seats

    def catches_honour(self, why):
        assert CARDS[why.card].points >= 10
        assert why.card in self.good.now.cards
        assert self.good.winners[0] == self.best
        assert CARDS[why.card] in self.bad.winners

    def saves_card(self, why):
        assert CARDS[why.card] in self.saved & set(self.view.cards)

    def makes_winner(self, why):
        self.saves_card(why)
        assert CARDS[why.card] in self.good.winners

    def forces_out(self, why):
        self.makes_winner(why)
        assert self.good.winners[0].suit == CARDS[why.card].suit
        assert self.good.winners[0] < CARDS[why.card]

    def keeps_guard(self, why):
        self.saves_card(why)
        guarded = CARDS[why.card]
        assert guarded.rank != "A"
        assert guarded.suit == self.worse.suit
        assert guarded < self.worse

    def keeps_winner(self, _why):
        assert self.worse in self.good.winners[1:]

    def keeps_master_trump(self, why):
        self.keeps_winner(why)
        assert self.worse.suit == self.view.trump
        assert self.is_master(self.worse)

    def keeps_ruff(self, why):
        self.keeps_winner(why)
        assert any(self.worse.id in ruff.cards for ruff in self.good.ruffs())

    def loser_first(self, _why):
        assert self.best not in self.good.winners + self.bad.winners
        assert self.worse in self.good.ours

    def cashes_now(self, _why):
        assert self.good.winners[0] == self.best
        assert self.best in self.bad.theirs

    def makes_void(self, why):
        assert [card for card in self.view.cards if card.suit == why.suit] == [self.best]
        own_ruffs = [ruff for ruff in self.good.ruffs() if ruff.winner == self.view.seat]
        assert why.suit in [CARDS[ruff.cards[0]].suit for ruff in own_ruffs]

    def spares_partner(self, _why):
        drawn = self.bad.card_of(self.partner, self.bad.now)
        assert drawn.suit == self.worse.suit == self.view.trump
        assert drawn in self.good.winners

    def takes_last(self, _why):
        assert len(self.good.hand.tricks) == 5
        assert self.good.takes(self.good.tricks[-1])
        assert not self.bad.takes(self.bad.tricks[-1])
