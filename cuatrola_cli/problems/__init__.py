"""Errors as data, and the closed set of their kinds. `views.errors` words them."""
