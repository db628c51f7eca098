"""The organiser's screens. What they do to the files is in `session.desk`."""

from . import downloads, entries, meetings, overview, setup
from .acting import screens

__all__ = ["downloads", "entries", "meetings", "overview", "screens", "setup"]
