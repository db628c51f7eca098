"""Which build of the search is in use."""

from .face_up import search

COMPILED = not search.__file__.endswith(".py")
