"""Judging the choices of a played hand."""
