"""Draws docs/picture.png from a real `serve`. Needs the dev extra and Chromium."""

import base64
import tempfile
from pathlib import Path

from tests.browser import started
from tests.support import ROOT, run
from tests.web.serving import serving

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch, club = Path(name), Path(name, "club")
        club.mkdir()
        run(
            "table",
            club / "a.yaml",
            "--players",
            "Ana,Luis,Carmen,Pepe",
            input="ana\nluis solo won\n72 58\nana\n",
        )
        with serving(club, scratch) as (links, _server), started("chromium", scratch) as tab:
            shots = []
            tab.open(links["keeper"] + "?lang=es", 340)
            for taps in (
                ["Ana y Carmen"],
                ["Una disputa", "renuncio"],
                ["Una carta de oros", "sota de copas"],
            ):
                tab.tap(*taps)
                shots.append(tab.driver.get_screenshot_as_png())
            tab.press("tres de oros")
            tab.tap("Ya están todas")
            shots[-1] = tab.driver.get_screenshot_as_png()
            images = (
                f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots
            )
            frame = '<body style="margin:0;display:flex;gap:10px;background:#666">' + "".join(
                images
            )
            (scratch / "frame.html").write_text(frame)
            tab.open(scratch / "frame.html", 1040).driver.save_screenshot(
                ROOT / "docs" / "picture.png"
            )
