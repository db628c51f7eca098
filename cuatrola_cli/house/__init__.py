"""A match against the house: its players, its file, its tutor and its lines."""
