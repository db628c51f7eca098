"""The search, and what stands on it."""
