"""`serve` under a full club, and killed at random moments. Peak memory needs Linux.

python -m tools.bench.serve [load|kills]
"""

import random
import re
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tests.support import run, run_json
from tests.web.serving import NEW_MATCH, hidden_fields, serving
from tools.bench.measure import verdict

TABLES, MATCHES, SECONDS, KILLS = 50, 1000, 60, 200
SECONDS_A_HAND = 2  # on average; a real hand takes about a minute


class Phone:
    def __init__(self, link: str) -> None:
        self.root, self.address, self.page = urlsplit(link).path, "", ""
        self._connection = HTTPConnection(urlsplit(link).netloc, timeout=120)

    def go(self, address: str, fields: dict[str, str] | None = None) -> int:
        """As a browser does: a form is posted, and the page that it leads to is fetched."""
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        self._connection.request(
            "POST" if fields else "GET", address, urlencode(fields) if fields else None, form
        )
        response = self._connection.getresponse()
        self.address, self.page = address.partition("?")[0], response.read().decode()
        return self.go(response.headers["Location"]) if response.status == 303 else response.status

    def start_match(self, name: str, length: int) -> None:
        assert self.go(self.root + "new", NEW_MATCH | {"tap": name, "length": str(length)}) == 200


def keep_score(link: str, table: int, end: float) -> list[float]:
    phone, rng, seconds = Phone(link), random.Random(table), []
    phone.start_match(f"table {table}", 5)
    while time.monotonic() < end:
        time.sleep(rng.expovariate(1 / SECONDS_A_HAND) % 20)
        do = "action=new" if "action=new" in phone.page else f"winner={rng.randrange(2)}"
        start = time.perf_counter()
        assert phone.go(phone.address, hidden_fields(phone.page) | {"do": do}) == 200
        seconds.append(time.perf_counter() - start)
    return seconds


def play_the_house(link: str, end: float) -> None:
    """With a hint for every move, and the tutor's word on every hand."""
    phone = Phone(link)
    phone.go(phone.root + "house", {"level": "expert", "length": "21", "length_in": "target"})
    while time.monotonic() < end:
        if 'value="hint"' in phone.page:
            phone.go(phone.address, hidden_fields(phone.page) | {"move": "hint"})
        else:
            phone.go(phone.address + "?tutor=yes")
        move = re.findall(r'name="move" value="(\w+)">', phone.page.partition("<main")[2])[0]
        phone.go(phone.address, hidden_fields(phone.page) | {"move": move})


def watch(link: str, end: float) -> None:
    phone = Phone(link)
    while time.monotonic() < end:
        for page in ("", "standings"):
            phone.go(phone.root + page)
        time.sleep(4)


def peak_megabytes(pid: int) -> list[float]:
    """Of a process, and of each that it has started."""
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for task in tasks for child in task.read_text().split()]
    [peak] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return [int(peak) * 1024 / 1e6, *(own for child in children for own in peak_megabytes(child))]


def load(folder: Path, settings: Path) -> None:
    rng, names = (
        random.Random(0),
        [f"{a}{b}{a.lower()}{b}{b}" for a in "BCDFGLMNPRST" for b in "aeiou"],
    )
    for number in range(MATCHES):
        four = rng.sample(names, 4)
        hands = "".join(
            f"  - {{winner: {name}}}\n" for name in [four[1]] * rng.randrange(5) + [four[0]] * 5
        )
        (folder / f"{number}.yaml").write_text(f"players: [{', '.join(four)}]\nhands:\n{hands}")
    with serving(folder, settings) as (links, server), ThreadPoolExecutor(TABLES + 2) as phones:
        end = time.monotonic() + SECONDS
        others = [phones.submit(work, links["keeper"], end) for work in (play_the_house, watch)]
        tables = [phones.submit(keep_score, links["players"], n, end) for n in range(TABLES)]
        seconds = sorted(taken for table in tables for taken in table.result())
        for other in others:
            other.result()
        memory = peak_megabytes(server.pid)
    print(
        f"{len(seconds)} taps, median {1000 * seconds[len(seconds) // 2]:.0f} ms; MB by process:"
        f" {[round(m) for m in memory]}"
    )
    verdict("a tap, 95th percentile, ms", 1000 * seconds[len(seconds) * 95 // 100], 150)
    verdict("peak MB, all processes", sum(memory), 200)


def kills(folder: Path, settings: Path) -> None:
    """After each kill the phone sends its last tap again, and answers a clash by leaving it."""
    rng, acknowledged, wrong, port = random.Random(0), 0, 0, 0
    for number in range(KILLS):
        (club := folder / str(number)).mkdir()
        taps = 0
        with serving(club, settings, port=port) as (links, server):
            phone, port = Phone(links["keeper"]), urlsplit(links["keeper"]).port or 0
            phone.start_match("kill", 9999)
            address = phone.address
            threading.Timer(rng.uniform(0, 0.25), server.kill).start()
            try:
                while True:
                    fields = hidden_fields(phone.page) | {"do": "winner=0"}
                    taps += phone.go(address, fields) == 200
            except (OSError, HTTPException):
                acknowledged += taps
        with serving(club, settings, port=port) as (links, _server):
            assert Phone(links["keeper"]).go(address, fields) in (200, 409)
        [file] = club.glob("*.yaml")
        wrong += len(run_json("score", file)[0]["hands"]) != taps + 1
    print(f"{acknowledged} hands acknowledged")
    verdict("matches with a hand lost or doubled", wrong, 0)


if __name__ == "__main__":
    print(run("--version").stdout.strip())
    for part in (load, kills):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as club_name, tempfile.TemporaryDirectory() as keys:
                part(Path(club_name), Path(keys))
