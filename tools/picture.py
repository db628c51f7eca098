"""Draws docs/picture.png from real output. Needs the dev extra and Chromium."""

import io
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from tests.support import HANDS, ROOT, run

SAMPLE = "cuatrola-thrown-away.yaml"
FRAME = """<meta charset="utf-8"><body style="margin:0;display:flex;background:#0c0c0c">
<pre style="margin:0;padding:14px;width:632px;color:#ddd;font:13px/17px monospace">{code}</pre>
<iframe src="page.html" width="360" height="752" scrolling="no" style="border:0"></iframe>"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, colour = Path(name), {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}
        record = (HANDS / SAMPLE).read_bytes()
        shown = run(
            "solve", "-", "--lang", "en", "--html", folder / "page.html", input=record, env=colour
        )
        console = Console(record=True, file=io.StringIO(), width=80)
        console.print(Text.from_ansi(f"$ cuatrola solve - < hands/{SAMPLE}\n{shown.stdout}"))
        frame = console.export_html(theme=MONOKAI, inline_styles=True, code_format=FRAME)
        (folder / "frame.html").write_text(frame, "utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1020, "height": 752})
        tab.goto((folder / "frame.html").as_uri())
        page = tab.frames[1]
        for _ in range(2):
            page.locator("[data-move=next]:visible").click()
        page.evaluate("document.querySelector('.switch').scrollIntoView(); scrollBy(0, -4)")
        tab.evaluate("scrollTo(0, 0)")
        tab.screenshot(path=ROOT / "docs" / "picture.png")
