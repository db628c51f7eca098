"""A progress bar on standard error, for a person who is watching."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ..analysis.workers import Progress, no_progress
from ..views.language import _

_SECONDS_BETWEEN_DRAWS = 0.1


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
    drawn_at = 0.0

    def update(done: int, total: int) -> None:
        nonlocal drawn_at
        if time.monotonic() - drawn_at > _SECONDS_BETWEEN_DRAWS:
            drawn_at = time.monotonic()
            bar.update(task, completed=done, total=total, refresh=True)

    with bar:
        yield update
