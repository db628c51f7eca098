"""Scorer, referee and hand analyser for the card game Cuatrola."""

__version__ = "0.1.0"
