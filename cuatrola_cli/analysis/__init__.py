"""What can be worked out about a hand.

- `face_up/`      exact answers, with every card seen
- `hidden/`       advice from what one player knows
- `review/`       judging the choices that were made, and finding drills
- `dealer.py`     seeded deals, and legal play for them
- `budgets.py`    how much work each question gets
- `intervals.py`  how sure a sampled figure is
- `workers.py`    spreading work over the processor's cores
"""
