"""Keeping score at a keyboard."""
