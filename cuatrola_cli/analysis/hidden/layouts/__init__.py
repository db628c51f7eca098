"""Layouts: ways in which the cards that a player cannot see may lie.

- `beliefs.py`    draws layouts that fit what has been seen and heard (compiled)
- `inference.py`  builds those beliefs from a player's view
- `holdings.py`   what a player can tell of each other hand
- `self_play.py`  plays one layout to its end, each player seeing only their own cards (compiled)
"""
