"""The fitted model's chances against playing the same hands out, on fresh deals."""

from multiprocessing import Pool
from statistics import mean

from cuatrola_cli.analysis.hidden.call_advice import weigh_calls

from cuatrola_cli import Hand, Rules
from cuatrola_cli.analysis.hidden.advice import Effort
from cuatrola_cli.analysis.hidden.house_player import club, weighed_calls

HANDS, LAYOUTS = 60, 1500


def errors(number):
    """For the first player, from this deal on, with a bid worth a thought."""
    for attempt in range(1000):
        hand = Hand.deal(f"model {number} {attempt}", Rules(quintola=number % 3 == 0))
        for _ in range(number % 4):
            hand.push(club(hand.view(hand.turn), 0))
        view = hand.view(hand.turn)
        if len(view.legal_moves) > 1 and weighed_calls(view, 0):
            break
    fitted, played = (weigh_calls(view, Effort(LAYOUTS, out)).moves for out in (False, True))
    return [(str(call), 100 * abs(fitted[call].chance - played[call].chance)) for call in fitted]


if __name__ == "__main__":
    with Pool() as pool:
        found = [error for part in pool.map(errors, range(HANDS), 1) for error in part]
    print(f"{HANDS} hands; playing {LAYOUTS} layouts out is itself off by up to 1 point on average")
    for call in dict.fromkeys(name for name, _ in found):
        points = [error for name, error in found if name == call]
        print(
            f"{call}: {mean(points):.1f} points off, at worst {max(points):.1f}, of {len(points)}"
        )
