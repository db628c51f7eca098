"""A match against the house."""
