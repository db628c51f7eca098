"""Finding the best move, by trying each one in many layouts. Start at `evaluator.py`.

- `evaluator.py`      decides which moves to try, and for how long
- `evaluation.py`     the result: each move's chances, and its gap to the best
- `samples.py`        a growing sample of layouts, with its averages and intervals
- `trials.py`         one part of a sample, as a worker process runs it
- `bidding_round.py`  how the rest of the bidding, and then the hand, goes in one layout
- `call_chances.py`   makes the chance of a call sure enough, by playing its contract out
- `twins.py`          cards that are the same to their holder
- `certainty.py`      moves that win however the cards lie
- `renaming.py`       one spelling for views that differ only in the names of suits and seats
"""
