"""Advice for the table: cards hidden, bids heard, marker counting. It takes only a `View`."""
