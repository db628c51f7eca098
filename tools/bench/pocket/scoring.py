"""A match long enough for a benchmark, and a tap that is timed inside the page."""

import secrets
from typing import NamedTuple

from tests.pocket.visiting import Pocket

_LONG_MATCH = "players: [Ana, Luis, Carmen, Pepe]\nrules: {target: 999}\nhands:\n- winner: Ana\n"
_TAP = """
const [pair, done] = arguments;
const page = () => document.querySelector("iframe")?.contentDocument;
const marker = () => [...page().querySelectorAll(".marker b")].map((b) => b.innerText).join("-");
function tap() {
  const button = page()?.querySelectorAll(".wins button")[pair];
  if (!button) return setTimeout(tap, 2);
  const before = marker();
  const start = performance.now();
  new MutationObserver((_changes, observer) => {
    if (marker() === before) return;
    observer.disconnect();
    page().body.getBoundingClientRect();
    done({ start, end: performance.now(), marker: marker() });
  }).observe(page(), { childList: true, subtree: true });
  button.click();
}
tap();
"""


class TimedTap(NamedTuple):
    start: float  # in milliseconds since the site was opened
    end: float  # when the new marker had been laid out
    marker: str


def start_long_match(pocket: Pocket) -> None:
    name = secrets.token_hex(4)
    pocket.open_file(f"{name}.yaml", f"note: match {name}\n{_LONG_MATCH}".encode())
    pocket.tap("See the matches", "Ana and Carmen")


def tap_win(pocket: Pocket, pair: int) -> TimedTap:
    pocket.driver.switch_to.default_content()
    return TimedTap(**pocket.driver.execute_async_script(_TAP, pair))
