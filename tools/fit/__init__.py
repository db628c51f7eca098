"""Makes the models in `analysis/hidden/model/data`: `python -m tools.fit SCRATCH_FOLDER`.

- `face_up.py`      step 1: how often each hand wins face up
- `hidden_play.py`  step 2: hands played with the cards hidden
- `fitting.py`      step 3: a network and a few weights, fitted to how those hands ended
- `swings.py`       step 4: what a hand adds to the marker
"""
