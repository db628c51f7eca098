"""Using the screens in a real browser."""

from tests.support import run, run_json

TOO_SMALL = """
const targets = 'a, button, select, summary, label, input:not([type=radio], [type=checkbox])';
return [...document.querySelectorAll(targets)]
  .filter(e => e.getClientRects().length && Math.min(e.offsetWidth, e.offsetHeight) < 44)
  .map(e => e.outerHTML)
"""
UNNAMED = """
return [...document.querySelectorAll('a, button, select, input:not([type=hidden])')]
  .filter(e => !(e.textContent.trim() || e.ariaLabel || e.labels?.length))
  .filter(e => !e.querySelector('[aria-label]'))
  .map(e => e.outerHTML)
"""


def tap(tab, *names):
    """Every screen on the way must fit the phone, and have large targets with names."""
    for name in names:
        tab.tap(name)
        assert tab.clipped(words_whole=True) == []
        assert tab.script(TOO_SMALL) == []
        assert tab.script(UNNAMED) == []


def start_match(tab, link, **options):
    tab.open(link + "?lang=en", 320, **options)
    tap(tab, "New match")
    for field, name in zip(tab.all("[list]"), ("Ana", "Luis", "Carmen", "Pepe"), strict=True):
        field.send_keys(name)
    tap(tab, "Start")


def marker(tab):
    return "-".join(tab.texts(".marker b"))


def hands(folder):
    [file] = folder.glob("*.yaml")
    assert run("check", file).exit_code == 0
    return [hand["marker"] for hand in run_json("check", file)[0]["hands"]]
