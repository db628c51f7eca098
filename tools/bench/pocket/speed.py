"""A second visit with the host stopped: how soon it is ready, a tap's time, and its memory."""

import io
import statistics
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tests.browser import started
from tests.pocket.visiting import Pocket, hosting
from tools.bench.measure import verdict

from .processes import megabytes, slowed_four_times
from .scoring import start_long_match, tap_win

_VISITS = 5
_TAPS_A_VISIT = 10
_SECONDS_BETWEEN_TAPS = 0.3
_SECONDS_TO_SETTLE = 2
_FIRST_SHOWN = "return performance.getEntriesByName('screen shown')[0].startTime"
_HANDS_OF_A_MATCH = "- winner: Ana\n- winner: Luis\n" * 4 + "- winner: Ana\n"


def _backup_with(matches: int) -> bytes:
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for number in range(matches):
            players = f"players: [Ana, Luis, Bea {number}, Pepe]\n"
            archive.writestr(f"{number}.yaml", f"{players}hands:\n{_HANDS_OF_A_MATCH}")
    return written.getvalue()


class Phone:
    """Chromium starts afresh for each visit. WebKit's driver would forget the site, so it stays."""

    def __init__(self, engine: str, scratch: Path, first: Pocket | None = None) -> None:
        self.engine = engine
        self.scratch = scratch
        self.kept_open = first

    @contextmanager
    def opened(self) -> Iterator[Pocket]:
        if self.kept_open:
            yield self.kept_open
            return
        profile = f"--user-data-dir={self.scratch / 'profile'}"
        with started(self.engine, Path(tempfile.mkdtemp(dir=self.scratch)), [profile]) as tab:
            tab.driver.set_script_timeout(300)
            yield Pocket(tab)


def report(site: Path, scratch: Path, engine: str, is_slowed: bool, matches: int) -> None:
    phone = Phone(engine, scratch)
    if engine == "chromium":
        _report(phone, site, is_slowed, matches)
        return
    with phone.opened() as pocket:
        _report(Phone(engine, scratch, pocket), site, is_slowed, matches)


def _report(phone: Phone, site: Path, is_slowed: bool, matches: int) -> None:
    with phone.opened() as pocket, hosting(site) as address:
        pocket.visit(address + "#/?lang=en")
        if matches:
            pocket.open_file("backup.zip", _backup_with(matches))
        start_long_match(pocket)
    markers, first_taps, taps = [], [], []
    for _ in range(_VISITS):
        with phone.opened() as pocket:
            pocket.driver.get("about:blank")
            time.sleep(_SECONDS_TO_SETTLE)
            with slowed_four_times(pocket) if is_slowed else nullcontext():
                pocket.driver.get(address)
                first_taps.append(tap_win(pocket, 0).end / 1000)
                markers.append(pocket.shell(_FIRST_SHOWN) / 1000)
                taps += _times_of_taps(pocket)
            start_long_match(pocket)  # a real match is no longer than this one has become
    verdict(f"seconds to the marker, median of {_VISITS}", statistics.median(markers), 0.3)
    verdict("seconds to a recorded tap, likewise", statistics.median(first_taps), 1.5)
    verdict(f"ms for a tap, median of {len(taps)}", statistics.median(taps), 50)
    verdict("ms for a tap, 95th percentile", statistics.quantiles(taps, n=20)[-1], 50)
    if not is_slowed:
        with phone.opened() as pocket:
            _report_memory(pocket, address)


def _times_of_taps(pocket: Pocket) -> list[float]:
    times = []
    for number in range(_TAPS_A_VISIT):
        time.sleep(_SECONDS_BETWEEN_TAPS)
        tap = tap_win(pocket, number % 2)
        times.append(tap.end - tap.start)
    return times


def _report_memory(pocket: Pocket, address: str) -> None:
    pocket.visit(address)
    _times_of_taps(pocket)
    verdict("MB while keeping score", megabytes(pocket), 200)
    pocket.tap("Matches", "Problems")
    time.sleep(_SECONDS_TO_SETTLE)
    verdict("MB with the second worker, after a drill", megabytes(pocket), 200)
