"""What cannot have happened is refused, where no cards decide it."""

import pytest

from tests.support import PLAYERS, TABLE, TRICKS, checked, errors, faults

OROS = PLAYERS + "trump: oros\n"


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        (OROS + "points: [69, 61]\ncantes: [Oeste oros]", "count_lacks_cantes"),
        (PLAYERS + "points: [69, 61]\ncantes: [copas]", "count_lacks_cantes"),
        (OROS + "points: [69, 81]\ncantes: [oros]", "count_lacks_cantes"),
        (OROS + "points: [69, 81]\ncantes: [copas, bastos]", "count_lacks_cantes"),
        (OROS + "points: [140, 30]\ncantes: [Oeste oros]", "count_lacks_cantes"),
        (OROS + "points: [150, 0]\ncantes: [Oeste copas]", "count_lacks_cantes"),
        (OROS + "bid: Sur solo\npoints: [70, 25]\ncantes: [Oeste oros]", "count_lacks_cantes"),
        (OROS + "points: [69, 81]\ncantes: []", "count_has_cantes"),
        (OROS + "winner: Sur\nsweep: yes\ncantes: [Este copas]", "cantes_impossible"),
        (OROS + "winner: Sur\ncantes: [Este copas, Sur copas]", "cantes_impossible"),
        (OROS + "winner: Sur\ncantes: [{trick: 4, suit: copas}]", "cantes_impossible"),
        (OROS + "bid: Sur solo\nmade: yes\ncantes: [Norte copas]", "cantes_impossible"),
        (OROS + "winner: Sur\ncantes: [oros, copas, espadas, bastos]", "count_cantes"),
        (PLAYERS + "winner: Sur\nsweep: yes\nlast: Este", "claims_disagree"),
        (PLAYERS + "bid: Sur solo\nmade: no\nsweep: yes\nlast: Sur", "claims_disagree"),
        (PLAYERS + "bid: Sur cuatrola\nmade: yes\nlast: Este", "claims_disagree"),
        (PLAYERS + "bid: Sur cuatrola\nmade: yes\nsweep: no", "claims_disagree"),
        (PLAYERS + "void: yes\nrenuncio: Este\nwinner: Sur", "void_with_result"),
        (PLAYERS + "void: yes\nrenuncio: Este\npoints: [69, 61]", "void_with_result"),
        (PLAYERS + "void: yes\nsweep: yes", "void_with_result"),
        (PLAYERS + "won:\n  Sur:\n", "pile_blank"),
        (
            TABLE + "tricks: [3E RE 3B CE]\npoints: [69, 61]\ncantes: [Sur oros]",
            "count_lacks_cantes",
        ),
    ],
)
def test_refused(record, kind):
    assert [found for found, _line in errors(record)] == [kind]


@pytest.mark.parametrize(
    ("record", "marker"),
    [
        (OROS + "points: [69, 101]\ncantes: [Oeste oros]", [0, 1]),
        (PLAYERS + "points: [69, 101]\ncantes: [oros]", [0, 1]),
        (OROS + "points: [89, 101]\ncantes: [Oeste oros]", [0, 1]),
        (OROS + "points: [69, 61]\ncantes: []", [1, 0]),
        (OROS + "bid: Sur cuatrola\nmade: yes\ncantes: [Este copas]", [4, 0]),
        (PLAYERS + "rules: {quintola: yes}\nbid: Sur cuatrola\nmade: yes\nlast: Este", [4, 0]),
        (PLAYERS + "winner: Sur\nsweep: yes\nlast: Norte", [1, 0]),
        (PLAYERS + "winner: Sur\nlast: Este", [1, 0]),
        (PLAYERS + "void: yes\nrenuncio: Este", [0, 0]),
        (PLAYERS + "won: {Sur: []}", [0, 1]),
    ],
)
def test_accepted(record, marker):
    hand = checked(record)
    assert (hand["marker"], hand["faults"]) == (marker, [])


@pytest.mark.parametrize("tricks", [TRICKS, "tricks: [3E RE 3B CE]\n"])
def test_beside_cards_a_count_that_lacks_a_cante_is_a_wrong_claim(tricks):
    hand = checked(TABLE + tricks + "cantes: [Este oros]\npoints: [69, 61]")
    assert faults(hand) == [("claim", None, None)]
