"""Which deals, and which plays of them, fit what is remembered of a hand.

`memory.py` says what can be remembered, and `walk.py` is the one search through what fits it.
The questions that it answers are in `plays.py` (for the referee), `deals.py` (for `solve`) and
`clashes.py` (where nothing fits). `play_collector.py` and `deal_finder.py` are their inner loops.
"""
