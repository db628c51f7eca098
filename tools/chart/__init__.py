"""Deriving the bidding charts, and measuring them."""
