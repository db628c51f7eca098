"""A progress bar on standard error, for a person who is watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..analysis.workers import Progress, no_progress
from .language import _


@contextmanager
def progress_bar(streaming: bool = False) -> Iterator[Progress]:
    """`streaming` work prints as it goes, which would tear a bar on the same terminal."""
    if not sys.stderr.isatty() or (streaming and sys.stdout.isatty()):
        yield no_progress
        return
    from rich import console, progress  # slow to import, and of no use in a pipe

    # With no refresh thread, since worker processes may be forked while the bar shows.
    bar = progress.Progress(
        console=console.Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    )
    task = bar.add_task(_("Working"), total=None)
    shown = -1

    def update(done: int, total: int) -> None:
        nonlocal shown
        if (now := 100 * done // total) != shown:
            shown = now
            bar.update(task, completed=done, total=total, refresh=True)

    with bar:
        yield update
