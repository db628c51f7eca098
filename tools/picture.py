"""Draws docs/picture.png from a real `serve`. Needs the dev extra and Chromium."""

import base64
import tempfile
from pathlib import Path

from tests.browser import Tab, started
from tests.support import ROOT, run
from tests.web.serving import serving

PHONE_WIDTH = 340
GAP = 10


def take_screenshots(tab: Tab, link: str) -> list[bytes]:
    """The marker, a question of a dispute, and its ruling."""
    tab.open(link + "?lang=es", PHONE_WIDTH)
    tab.tap("Ana y Carmen")
    marker = tab.driver.get_screenshot_as_png()
    tab.tap("Una disputa", "renuncio")
    question = tab.driver.get_screenshot_as_png()
    tab.tap("Una carta de oros", "sota de copas")
    tab.press("tres de oros")
    tab.tap("Ya están todas")
    ruling = tab.driver.get_screenshot_as_png()
    return [marker, question, ruling]


def side_by_side(screenshots: list[bytes]) -> str:
    html = f'<body style="margin:0;display:flex;gap:{GAP}px;background:#666">'
    for screenshot in screenshots:
        html += f'<img src="data:image/png;base64,{base64.b64encode(screenshot).decode()}">'
    return html


def main(scratch: Path) -> None:
    club = scratch / "club"
    club.mkdir()
    hands = "ana\nluis solo won\n72 58\nana\n"
    run("table", club / "a.yaml", "--players", "Ana,Luis,Carmen,Pepe", input=hands)
    with serving(club, scratch) as (links, _server), started("chromium", scratch) as tab:
        frame = scratch / "frame.html"
        frame.write_text(side_by_side(take_screenshots(tab, links["keeper"])))
        tab.open(frame, 3 * PHONE_WIDTH + 2 * GAP)
        tab.driver.save_screenshot(ROOT / "docs" / "picture.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
