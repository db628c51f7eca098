"""Why the best move beats another, as data that `views/advice` puts into words.

- `kinds.py`         the reasons that there are
- `call_reasons.py`  the reasons for a call
- `card_reasons.py`  picks the cause that accounts for most of the gap between two cards
- `card_events.py`   the causes that hold in one layout
- `comparison.py`    what became of each card in the two lines of one layout
- `examples.py`      layouts in which two cards end differently, with both lines of play
"""
