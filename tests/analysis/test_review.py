import random
from dataclasses import replace

from cuatrola_cli.analysis.best_play import after_card, analyse, evaluate
from cuatrola_cli.analysis.card_shares import Effort, fair_view
from cuatrola_cli.analysis.dealer import Dealer
from cuatrola_cli.analysis.hand_review import face_up_choices
from cuatrola_cli.analysis.knowledge import fitting_layouts
from cuatrola_cli.analysis.layouts import Space
from cuatrola_cli.analysis.moments import moments
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.game.cards import DECK
from cuatrola_cli.game.position import Position
from cuatrola_cli.records.values import DEFAULT_PLAYERS
from cuatrola_cli.referee.hand_referee import rule_on_hand
from tests.analysis.naive import every_layout
from tests.support import HANDS, PLAYERS, TABLE, TRICKS, random_rules, run, run_json, words


def played_hands(seed, count):
    rng = random.Random(seed)
    for number in range(count):
        rules = random_rules(rng)
        bid = (None, None, Contract.SOLO, Contract.CUATROLA)[number % 4]
        dealer = Dealer(DEFAULT_PLAYERS, rules._asdict(), rng, makeable=bid)
        yield rule_on_hand(dealer.single(rng.randrange(4), play=True).hands[0], rules)


def held_at(ruling, moment):
    out = ruling.sits_out
    return [ruling.held[seat] if seat == out else moment.position.held[seat] for seat in range(4)]


def dealt_from(ruling, moment, layout):
    """The deal that leads to a layout."""
    now = held_at(ruling, moment)
    return [layout[seat] | ruling.held[seat] & ~now[seat] for seat in range(4)]


def could_have_happened(ruling, count, deal):
    """Replay the first cards, and their cantes, with another deal."""
    record = ruling.record
    if not deal[ruling.dealer] >> record.shown & 1:
        return False
    hand = Position.dealt(deal, record.trump, ruling.dealer, ruling.bid, ruling.rules)
    for card in [card for trick in ruling.tricks for card in trick.cards][:count]:
        if hand.broken_duty(card):
            return False
        hand.play(card)
        for cante in ruling.cantes if not hand.table else ():
            if cante.trick == hand.tricks_played:
                if (cante.seat, cante.suit) not in hand.cante_options():
                    return False
                hand.sing(cante.suit)
    return True


def fitting(ruling, history):
    layouts = fitting_layouts(ruling, history)
    found = [tuple(layout) for space in layouts.spaces for layout in every_layout(space)]
    assert len(found) == len(set(found)) == layouts.count
    return set(found)


def test_each_value_equals_a_fresh_solve_of_that_position():
    for ruling in played_hands(10, 12):
        for choice in face_up_choices(ruling):
            assert choice.values == analyse(ruling, choice.after).solution.cards


def test_the_true_deal_is_always_among_the_layouts_that_fit():
    for ruling in played_hands(11, 60):
        history = list(moments(ruling))[:-1]
        for count, moment in enumerate(history, 1):
            truth = held_at(ruling, moment)
            assert any(
                all(
                    not space.known[seat] & ~truth[seat]
                    and not truth[seat] & ~space.known[seat] & ~space.allowed[seat]
                    for seat in range(4)
                )
                for space in fitting_layouts(ruling, history[:count]).spaces
            )


def assert_equals_naive_filter(ruling, count):
    history = list(moments(ruling))[: count + 1]
    truth, viewer = held_at(ruling, history[-1]), history[-1].position.to_play
    sizes = [cards.bit_count() for cards in truth]
    anything = Space.seen_by(viewer, truth[viewer], sum(truth) & ~truth[viewer], sizes)
    expected = {
        tuple(layout)
        for layout in every_layout(anything)
        if could_have_happened(ruling, count, dealt_from(ruling, history[-1], layout))
    }
    assert fitting(ruling, history) == expected


def test_on_late_tricks_the_layouts_equal_a_naive_filters():
    for number, ruling in enumerate(played_hands(12, 24)):
        assert_equals_naive_filter(ruling, 9 + number % 4)


def test_a_20_shows_that_neither_partner_held_the_40():
    forty = 0b01100
    sung = [
        ruling
        for ruling in played_hands(13, 200)
        if ruling.bid is None
        and any(cante.points == 20 for cante in ruling.cantes[:1])
        and sum(list(moments(ruling))[9].position.held) >> 5 * ruling.record.trump & forty == forty
    ]
    assert len(sung) >= 3
    for ruling in sung[:6]:
        assert_equals_naive_filter(ruling, 9)


def test_cards_that_a_player_could_not_see_never_change_the_fair_view():
    for number, ruling in enumerate(played_hands(14, 8)):
        count = 2 + number
        history = list(moments(ruling))[: count + 1]
        layouts, moment = fitting_layouts(ruling, history), history[-1]
        [layout] = layouts.sample(1, seed=number)
        deal = dealt_from(ruling, moment, layout)
        assert sum(deal) == DECK
        size = len(moment.position.order)
        whole, part = divmod(count, size)
        tricks = ruling.record.tricks[: whole + 1]
        tricks[-1] = tricks[-1]._replace(cards=tricks[-1].cards[: part + 1])
        cantes = [cante for cante in ruling.record.cantes if cante.trick <= whole]
        record = replace(ruling.record, deal=dict(enumerate(deal)), tricks=tricks, cantes=cantes)
        other = rule_on_hand(record, ruling.rules)
        other_history = list(moments(other))[: count + 1]
        views = [
            fair_view(seen[-1].after_cante(), moment.card, fitting_layouts(hand, seen), Effort(20))
            for hand, seen in ((ruling, history), (other, other_history))
        ]
        assert views[0] == views[1]


def test_the_exact_fair_view_equals_solving_each_layout():
    for ruling in played_hands(15, 8):
        history = list(moments(ruling))[:12]
        position = history[-1].after_cante()
        view = fair_view(position, history[-1].card, fitting_layouts(ruling, history), Effort(None))
        for card, won in view.won.items():
            winners = []
            for layout in fitting(ruling, history):
                dealt = position.copy()
                dealt.held = [0 if seat == ruling.sits_out else layout[seat] for seat in range(4)]
                winners.append(evaluate(after_card(dealt, card)).outcome.winner)
            assert (won, view.tied[card]) == (
                winners.count(position.to_play & 1),
                winners.count(None),
            )


def test_a_lead_that_threw_the_cuatrola_away_is_a_mistake():
    [review] = run_json("review", HANDS / "cuatrola-thrown-away.yaml", "--samples", 200)
    assert review["turning_point"] == {"after": 0, "player": "Ana", "card": "AO"}
    assert (review["plays"][0]["label"], review["bids"][0]["label"]) == ("mistake", "fine")


def test_a_sound_bid_that_loses_is_bad_luck():
    # Drawing trumps wins unless one defender has three, as Este does.
    record = PLAYERS + "dealer: Este\ntrump: SO\nbid: Norte cuatrola\n"
    record += "deal: {Norte: AO 3O AC AE 3E, Oeste: 3C RC RE AB 3B, Este: RO CO SO CC CE}\n"
    [review] = run_json("review", "-", "--samples", 200, input=record + "tricks: [AO 3B SO]")
    assert (review["winner"], review["bids"][0]["label"]) == (1, "bad_luck")
    assert review["plays"][0]["label"] == "fine"


def test_a_missed_cante_that_loses_the_hand_is_named():
    record = (HANDS / "ordinary.yaml").read_text("utf-8").partition("cantes:")[0] + "cantes: []"
    said = words(run("review", "-", "--samples", 10, input=record).stdout)
    assert "when Ana and Carme missed their best cante" in said


def test_a_match_ends_with_each_players_summary():
    record = (
        TABLE.replace("trump: RB\n", "")
        + "hands:\n- winner: Sur\n- dealer: Norte\n  trump: RB\n  "
        + TRICKS
    )
    said = words(run("review", "-", "--samples", 10, input=record).stdout)
    assert "== The players == choices mistake bad luck dubious unclear Norte" in said
    assert [
        line.get("skipped") for line in run_json("review", "-", "--samples", 10, input=record)
    ] == ["no_cards", None]


def test_turning_a_certain_tie_into_a_loss_is_a_mistake():
    record = PLAYERS + "dealer: Este\ntrump: RB\ncantes: [{trick: 3, suit: espadas}]\n"
    record += "tricks: [CO CB 3O SO, 3E AE RB RO, AO SC 3B AB, RE RC CC SE, CE 3C AC SB]\n"
    [review] = run_json("review", "-", "--samples", 50, input=record)
    [play] = [play for play in review["plays"] if play["card"] == "CC"]
    assert (play["label"], play["fair"]["tied"]) == ("mistake", {"AC": 1, "CC": 0})
