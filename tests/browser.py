"""Real browsers, as wide as a phone. CUATROLA_TEST_BROWSER names them: `chromium,webkit`."""

import glob
import os
import shutil
import time
from contextlib import contextmanager, suppress

ENGINES = ("chromium", "webkit")
_QUIET_CHROMIUM = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--hide-scrollbars",
)
# Or its toolbar would keep WebKit's window wider than a phone.
_NARROW_GTK = "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 6px; }"
_SHOWN = (
    "return [...document.querySelectorAll(arguments[0])].filter(e => e.getClientRects().length)"
)
_HAS_ARRIVED = """
return document.readyState == "complete" && !document.body.dataset.left
  && !document.querySelector("[data-waiting]");
"""
# Text that leaves its box or the screen, figures split over two lines, and short words that are.
_CLIPPED = r"""
const [wordsWhole] = arguments;
const SKIPPED = "svg, script, select, textarea, datalist, .unseen, details:not([open])";
const BOXES = "td, th, button, .button, .play, .tie, .felt, main, body";

function mustStayWhole(word, parent) {
  if (/\d/.test(word)) return parent.closest("table");
  return wordsWhole && word.length < 13 && !parent.closest("code");
}

function isOutside(part, box) {
  return part.left < box.left - 1 || part.right > Math.min(box.right + 1, innerWidth);
}

const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
for (let node = walker.nextNode(); node; node = walker.nextNode()) {
  const parent = node.parentElement;
  if (parent.closest(SKIPPED)) continue;
  const box = parent.closest(BOXES).getBoundingClientRect();
  for (const word of node.data.matchAll(/\d[\d%-]*|[^\s\d-]+/g)) {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const parts = [...range.getClientRects()].filter((part) => part.width > 1);
    const isSplit = new Set(parts.map((part) => part.top)).size > 1;
    const leavesBox = parts.some((part) => isOutside(part, box));
    if (leavesBox || (isSplit && mustStayWhole(word[0], parent))) {
      found.push(`${word[0]} in ${parent.closest("[class]")?.className}`);
    }
  }
}
return found;
"""


@contextmanager
def started(engine, scratch, chromium_arguments=()):
    from selenium import webdriver

    if engine == "chromium":
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # Chromium refuses to run as root otherwise
        for argument in (*_QUIET_CHROMIUM, *chromium_arguments):
            options.add_argument(argument)
        driver = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
    else:
        (scratch / "gtk-3.0").mkdir()
        (scratch / "gtk-3.0" / "gtk.css").write_text(_NARROW_GTK)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = min(glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser"))
        options.add_argument("--automation")
        settings = {**os.environ, "XDG_CONFIG_HOME": str(scratch)}
        driver = webdriver.WebKitGTK(
            options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=settings)
        )
    with driver:
        yield Tab(driver, engine)


def until(condition, seconds=30):
    from selenium.common import WebDriverException

    deadline = time.monotonic() + seconds
    while True:
        with suppress(WebDriverException):  # the page may be unloading just then
            if found := condition():
                return found
        assert time.monotonic() < deadline, "the page never got there"
        time.sleep(0.02)


class Tab:
    seconds_for_a_page = 30

    def __init__(self, driver, engine):
        self.driver, self.engine, self.script = driver, engine, driver.execute_script

    def open(self, address, width=360, scripts=True, dark=False):
        """Only Chromium can be told to do without scripts, or to prefer the dark."""
        self.driver.get("about:blank")
        if self.engine == "chromium":
            screen = {"width": width, "height": 740, "deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
            self.driver.execute_cdp_cmd(
                "Emulation.setScriptExecutionDisabled", {"value": not scripts}
            )
            self.emulate("screen", dark)
        else:
            self.driver.set_window_size(width, 776)
            until(lambda: self.script("return innerWidth") == width)
        self.driver.get(address if isinstance(address, str) else address.as_uri())
        return self

    def emulate(self, media, dark):
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.driver.execute_cdp_cmd(
            "Emulation.setEmulatedMedia", {"media": media, "features": [scheme]}
        )

    def all(self, selector):
        """Those that are shown."""
        return self.script(_SHOWN, selector)

    def texts(self, selector):
        return [
            " ".join(t.split()) for t in self.script(_SHOWN + ".map(e => e.innerText)", selector)
        ]

    def text(self, selector="main"):
        return " ".join(self.texts(selector))

    def labels(self, selector):
        return self.script(_SHOWN + ".map(e => e.getAttribute('aria-label'))", selector)

    def style(self, selector, name, part=None):
        read = (
            "return getComputedStyle(document.querySelector(arguments[0]),"
            " arguments[2])[arguments[1]]"
        )
        return self.script(read, selector, name, part)

    def named(self, name, among="a, button, label, summary"):
        """The first control with this text or label; failing that, the first that has it in it."""
        names = (
            ".map(e => [e, (e.getAttribute('aria-label') ||"
            " e.querySelector('[aria-label]')?.getAttribute('aria-label') ||"
            " e.innerText).replace(/\\s+/g, ' ').trim()])"
        )
        found = self.script(_SHOWN + names, among)
        fitting = [e for e, text in found if text == name] or [
            e for e, text in found if name in text
        ]
        assert fitting, (name, self.text())
        return fitting[0]

    def press(self, name, times=1):
        for _ in range(times):
            self.click(self.named(name))

    def click(self, element):
        self.script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def tap(self, *names):
        """Each leads to another page."""
        for name in names:
            self.wait_until_settled()
            self.script("document.body.dataset.left = 'yes'")
            self.click(self.named(name) if isinstance(name, str) else name)
            until(lambda: self.script(_HAS_ARRIVED), self.seconds_for_a_page)

    def wait_until_settled(self):
        """For a moment after it arrives, a page with buttons takes no tap."""
        settling = "return document.getAnimations().some(a => a.playState == 'running')"
        until(lambda: not self.script(settling))

    def key(self, name):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.driver).send_keys(getattr(Keys, name)).perform()

    def choose(self, selector, text):
        self.script(
            "const list = document.querySelector(arguments[0]);"
            "list.selectedIndex = [...list.options].findIndex(o => o.text.includes(arguments[1]));"
            "list.dispatchEvent(new Event('change'))",
            selector,
            text,
        )

    def clipped(self, words_whole=False):
        return self.script(_CLIPPED, words_whole)
