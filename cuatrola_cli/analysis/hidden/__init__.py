"""Advice for the table: cards hidden, bids heard, marker counting. It takes only a `View`.

Start at `adviser.py`, which gives advice with its reasons, or at `house_player.py`, which makes the
house's moves. `bidding_question.py` builds a bidder's view from what a person types.

Each folder uses only those above it in this list:

- `model/`     what is fitted beforehand: how hands fare, how people bid, what a marker is worth
- `layouts/`   how the other cards may lie, and how one such layout is played to its end
- `weighing/`  trying each move in many layouts, to find the best
- `reasons/`   why the best move beats another, in a player's terms
"""
