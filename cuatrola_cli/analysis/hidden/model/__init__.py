"""What is fitted beforehand. `tools/fit` and `tools/chart` make the files in `data/`.

- `hand_shapes.py`     gives each five-card hand a number
- `bid_model.py`       how often each hand wins under each contract
- `stakes.py`          what each result of a hand is worth to the match
- `bidding_habits.py`  how often the other players make each call with each hand
- `chart.py`           the bidding chart that a person can learn
"""
