import pytest

from cuatrola_cli import Card, Hand, IllegalMove, Rules, UnreadableMove, duel, house


def test_a_view_has_all_that_a_player_has_seen():
    hand = Hand.of(["AO RO CO AC SE", "3O 3C RE AB RB", "RC AE 3E 3B SB", "SO CC SC CE CB"], "SO")
    assert (hand.view(1).tricks, hand.view(1).points, str(hand.view(1).contract)) == (
        (),
        (0, 0),
        "pass",
    )
    for move in ("solo", "pass", "pass", "pass", "AO", "3O", "SO", "oros", "AC"):
        hand.push(move)
    view = hand.view(1)
    assert (str(view.contract), view.bidder, view.dealer, view.shown) == ("solo", 0, 3, Card("SO"))
    assert list(map(str, view.calls)) == ["solo", "pass", "pass", "pass"]
    assert view.tricks == (
        ((0, 1, 3), (Card("AO"), Card("3O"), Card("SO")), 0),
        ((0,), (Card("AC"),), None),
    )
    assert [(cante.seat, cante.suit, cante.points) for cante in view.cantes] == [(0, 0, 40)]
    assert (view.points, view.shown.rank) == ((63, 0), "S")
    while not hand.over:
        hand.push(hand.legal_moves[0])
    assert (sum(hand.outcome.tricks), hand.outcome.points) == (5, hand.view(2).points)
    assert hand.outcome == hand.copy().outcome


def first_move(view):
    return view.legal_moves[0]


@pytest.mark.parametrize("rules", [Rules(), Rules(fixed_hands=2)])
def test_a_player_is_level_with_itself_since_each_deal_is_played_both_ways(rules):
    result = duel(first_move, first_move, matches=20, seed=3, rules=rules)
    assert (result.share, result.matches) == (0.5, 20)
    assert result.interval[0] < 0.5 < result.interval[1]


def test_the_share_is_the_first_players():
    def reckless(view):
        return view.legal_moves[-1] if view.bidding else first_move(view)

    result = duel(house("beginner"), reckless, matches=30, seed=1)
    assert result.interval[0] > 0.6
    assert duel(reckless, house("beginner"), matches=30, seed=1).share == pytest.approx(
        1 - result.share
    )


@pytest.mark.parametrize(
    ("move", "error"), [("AO", IllegalMove), ("zz", UnreadableMove), (None, TypeError)]
)
def test_a_wrong_move_names_the_bot_and_the_position(move, error):
    def clumsy(_view):
        return move

    with pytest.raises(error, match=r"for clumsy, in seat 1 of <Hand .*; no moves>"):
        duel(first_move, clumsy, matches=2)


def test_wrong_arguments_are_named():
    with pytest.raises(ValueError, match="beginner, club or expert"):
        house("grandmaster")
    with pytest.raises(ValueError, match="even number"):
        duel(first_move, first_move, matches=3)
    with pytest.raises(TypeError, match="house"):
        duel("club", first_move)
