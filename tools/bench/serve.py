"""`serve` under a full club, under a crowd, and killed at random moments. Memory needs Linux.

python -m tools.bench.serve [load|crowd|kills]
"""

import html
import math
import random
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from cuatrola_cli.web.folder import Folder
from tests.support import run, run_json
from tests.web.handset import Shown
from tests.web.serving import NEW_MATCH, serving
from tools.bench.measure import verdict

TABLES = 50
ONLOOKERS = 50
MATCHES = 1000
SECONDS = 60
KILLS = 200
SECONDS_A_HAND = 2  # on average; a real hand takes about a minute
SECONDS_A_PAGE = 1  # for which an onlooker looks at a page before opening the next
STILL_WORKING = 202
NAMES = [f"{a}{b}{a.lower()}{b}{b}" for a in "BCDFGLMNPRST" for b in "aeiou"]
Request = tuple[str, dict[str, str] | None]


class Phone:
    def __init__(self, link: str, end: float = math.inf) -> None:
        self._end = end  # when to stop waiting for slow work
        self.root = urlsplit(link).path
        self.page = ""
        self._connection = HTTPConnection(urlsplit(link).netloc, timeout=120)

    def go(self, address: str, fields: dict[str, str] | None = None) -> int:
        """Do as a browser does: send a request, follow it on, and ask again while told to wait."""
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        if fields is None:
            self._connection.request("GET", address)
        else:
            self._connection.request("POST", address, urlencode(fields), headers)
        response = self._connection.getresponse()
        self.page = response.read().decode()
        if "Location" in response.headers:
            return self.go(response.headers["Location"])
        if response.status == STILL_WORKING and time.monotonic() < self._end:
            time.sleep(0.5)
            return self.go(address, fields)
        return response.status

    def load_slow_parts(self) -> None:
        """Fetch what the page fills in later, such as a hint, and stay on that page."""
        page = self.page
        for address in re.findall(r'data-load="([^"]+)"', page):
            self.go(html.unescape(address))
        self.page = page

    def buttons(self) -> dict[str, Request]:
        """Return what each button of the page would send, by its words."""
        return {
            control.words: (control.address, control.form | control.own_field)
            for control in Shown(self.page).controls
            if control.form is not None
        }

    def start_match(self, name: str, length: int) -> None:
        assert self.go(self.root + "new", NEW_MATCH | {"tap": name, "length": str(length)}) == 200


def keep_score(link: str, table: int, end: float) -> list[float]:
    """Return the seconds that each tap took, until the page that follows it had come."""
    phone, rng, seconds = Phone(link), random.Random(table), []
    time.sleep(rng.uniform(0, SECONDS_A_HAND))
    phone.start_match(f"table {table}", 5)
    while time.monotonic() < end:
        buttons = phone.buttons()
        words = rng.choice([words for words in buttons if words.startswith(("+1", "Rematch"))])
        time.sleep(rng.expovariate(1 / SECONDS_A_HAND) % 20)
        start = time.perf_counter()
        assert phone.go(*buttons[words]) == 200
        seconds.append(time.perf_counter() - start)
    return seconds


def play_the_house(link: str, end: float) -> None:
    """Play with a hint for every move, and the tutor's word on every hand."""
    phone = Phone(link)
    phone.go(phone.root + "house", {"level": "expert", "length": "21", "length_in": "target"})
    while time.monotonic() < end:
        if "Hint" in phone.buttons():
            phone.go(*phone.buttons()["Hint"])
        phone.load_slow_parts()
        below_the_bar = phone.page.partition("<main")[2]
        offered = re.findall(r'name="move" value="(\w+)"(?! disabled)', below_the_bar)
        move = next(move for move in offered if move != "hint")
        address, fields = next(
            (address, fields)
            for address, fields in phone.buttons().values()
            if fields and "move" in fields
        )
        phone.go(address, {**fields, "move": move})


def look_on(link: str, pages: list[str], seed: int, end: float) -> int:
    """Open pages one after another, and return how many."""
    phone, rng, opened = Phone(link, end), random.Random(seed), 0
    while time.monotonic() < end:
        assert phone.go(phone.root + rng.choice(pages)) in (200, STILL_WORKING)
        opened += 1
        time.sleep(SECONDS_A_PAGE)
    return opened


def peak_megabytes(pid: int) -> list[float]:
    """Return the peak memory of a process, and of each that it has started."""
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    peaks = [int(kibibytes) * 1024 / 1e6]
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in task.read_text().split():
            peaks += peak_megabytes(int(child))
    return peaks


def fill(folder: Path) -> None:
    """Write a season of finished matches, and draw a competition beside them."""
    rng = random.Random(0)
    for number in range(MATCHES):
        four = rng.sample(NAMES, 4)
        winners = [four[1]] * rng.randrange(5) + [four[0]] * 5
        hands = "".join(f"  - {{winner: {name}}}\n" for name in winners)
        (folder / f"{number}.yaml").write_text(f"players: [{', '.join(four)}]\nhands:\n{hands}")
    entries = ", ".join(f"{NAMES[at]} y {NAMES[at + 1]}" for at in range(0, 32, 2))
    (folder / "cup").mkdir()
    (folder / "cup" / "cup.yaml").write_text(f"competition: {{entries: [{entries}], groups: 4}}")
    assert run("draw", folder / "cup").exit_code == 0


def time_taps(folder: Path, settings: Path, onlookers: int, pages: list[str]) -> list[float]:
    """Return the seconds of every tap, in order of size."""
    with (
        serving(folder, settings) as (links, server),
        ThreadPoolExecutor(TABLES + onlookers + 1) as phones,
    ):
        assert Phone(links["players"]).go(urlsplit(links["players"]).path + "new") == 200
        end = time.monotonic() + SECONDS
        house = phones.submit(play_the_house, links["keeper"], end)
        looking = [
            phones.submit(look_on, links["players"], pages, n, end) for n in range(onlookers)
        ]
        tables = [phones.submit(keep_score, links["players"], n, end) for n in range(TABLES)]
        seconds = sorted(taken for table in tables for taken in table.result())
        opened = sum(onlooker.result() for onlooker in looking)
        house.result()
        memory = [round(peak) for peak in peak_megabytes(server.pid)]
    median, high = seconds[len(seconds) // 2], seconds[len(seconds) * 95 // 100]
    print(f"{len(seconds)} taps, and {opened} other pages; MB by process: {memory}")
    print(f"ms: median {1000 * median:.0f}, 95% {1000 * high:.0f}, worst {1000 * seconds[-1]:.0f}")
    return seconds


def load(folder: Path, settings: Path) -> None:
    fill(folder)
    seconds = time_taps(folder, settings, onlookers=1, pages=["", "standings"])
    verdict("a tap, 95th percentile, ms", 1000 * seconds[len(seconds) * 95 // 100], 50)


def crowd(folder: Path, settings: Path) -> None:
    fill(folder)
    pages = ["", "standings", "new"] * 5
    for number in range(5):
        match_id = Folder(folder).id_of(folder / f"{number}.yaml")
        pages += [f"page/{match_id}", f"drill?seed={number}"]
    seconds = time_taps(folder, settings, ONLOOKERS, pages)
    verdict("the slowest tap, while a crowd opens the slowest pages, ms", 1000 * seconds[-1], 1000)


def kills(folder: Path, settings: Path) -> None:
    """After each kill the phone sends its last tap again, as its page would."""
    rng, acknowledged, wrong = random.Random(0), 0, 0
    for number in range(KILLS):
        club = folder / str(number)
        club.mkdir()
        taps = 0
        with serving(club, settings) as (links, server):
            phone = Phone(links["keeper"])
            phone.start_match("kill", 9999)
            threading.Timer(rng.uniform(0, 0.25), server.kill).start()
            try:
                while True:
                    tap = phone.buttons()["+1 Ana and Carmen"]
                    assert phone.go(*tap) == 200
                    taps += 1
            except (OSError, HTTPException):
                acknowledged += taps
        with serving(club, settings) as (links, _server):
            assert Phone(links["keeper"]).go(*tap) == 200
        [file] = club.glob("*.yaml")
        if len(run_json("score", file)[0]["hands"]) != taps + 1:
            wrong += 1
    print(f"{acknowledged} hands acknowledged")
    verdict("matches with a hand lost or doubled", wrong, 0)


PARTS: dict[str, Callable[[Path, Path], None]] = {"load": load, "crowd": crowd, "kills": kills}

if __name__ == "__main__":
    print(run("--version").stdout.strip())
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as matches, tempfile.TemporaryDirectory() as keys:
            PARTS[name](Path(matches), Path(keys))
