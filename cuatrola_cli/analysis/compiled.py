"""Which build of the search is in use."""

from . import search

COMPILED = not search.__file__.endswith(".py")
