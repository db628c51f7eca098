"""Benchmarks of the pocket site. `__main__.py` says how to run them."""
