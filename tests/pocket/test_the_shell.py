"""What the site does around the screens: starting, storing, updating and going back."""

import shutil
import threading
from functools import partial
from urllib.parse import urlsplit

import pytest

from tests.browser import Tab, until
from tests.pocket.visiting import hosting
from tools.pocket.building import files_under

_RELEASE = "return document.querySelector('script[type=module]').src"
_PROGRESS_SHOWN = "return document.querySelector('#downloading:not([hidden]) progress')?.value"
_UPDATE = """
const done = arguments[0];
navigator.serviceWorker.getRegistration().then(async (registration) => {
  await registration.update();
  const worker = registration.installing;
  if (!worker) return done(registration.waiting ? "installed" : "redundant");
  worker.onstatechange = () => done(worker.state);
});
"""


def altered(site, folder, name, change):
    """Write another release of a site, in which one file is changed."""
    from tools.pocket.site import site_files, write_files

    [release] = site.glob("release-*")
    files = {name: path.read_bytes() for name, path in files_under(release).items()}
    files[name] = change(files[name])
    write_files(site_files(files), folder)
    return folder


def open_without_waiting(pocket, address):
    Tab(pocket.driver, pocket.engine).open(address)


def test_the_first_visit_shows_its_progress(pocket, site):
    rest = threading.Event()
    with hosting(site, held_until=rest) as address:
        try:
            open_without_waiting(pocket, address)
            share = until(lambda: pocket.shell(_PROGRESS_SHOWN))
        finally:
            rest.set()
        pocket.wait_for("nav")
    assert 0 < share < 0.5


def test_with_no_service_worker_it_works_online_and_says_so(chromium, pocket, site, tmp_path):
    missing = b"delete Navigator.prototype.serviceWorker;\n"
    with hosting(altered(site, tmp_path, "offline.js", lambda text: missing + text)) as address:
        pocket.visit(address + "#/?lang=en").tap("We against They")
        pocket.visit(address).tap("+1 We")
    assert pocket.marker() == "1-0"
    assert any("will need a signal" in notice for notice in pocket.notices())


def test_it_reopens_on_the_match_in_play_before_python_has_started(pocket, site, tmp_path):
    with hosting(site) as address:
        pocket.visit(address + "#/?lang=en").start_match()
        pocket.tap("+1 Ana and Carmen", "Matches")
    open_without_waiting(pocket, address)
    assert until(pocket.marker) == "1-0"
    pocket.tap("+1 Luis and Pepe")
    assert pocket.marker() == "1-1"
    # A release whose Python never starts shows that the marker does not come from Python.
    stuck = altered(site, tmp_path, "worker.js", lambda _script: b"")
    with hosting(stuck, urlsplit(address).port):
        pocket.driver.switch_to.default_content()
        assert pocket.driver.execute_async_script(_UPDATE) == "installed"
    old_release = pocket.shell(_RELEASE)
    open_without_waiting(pocket, address)
    until(lambda: pocket.shell(_RELEASE) != old_release)
    assert until(pocket.marker) == "1-1"


def test_back_reload_and_the_language_work_as_behind_a_server(pocket, address):
    pocket.start_match()
    pocket.tap("+1 Ana and Carmen", "Solo", "Galego")
    pocket.driver.refresh()
    pocket.wait_for_text("Ana cumpre a aposta de Solo")
    pocket.driver.back()
    until(lambda: "lang=gl" not in pocket.script("return location.href"))
    pocket.driver.back()
    assert until(pocket.marker) == "1-0"
    assert "Desfacer" in pocket.text("nav")
    pocket.driver.forward()
    pocket.wait_for_text("Ana cumpre a aposta de Solo")


def test_back_from_a_match_started_in_one_tap_stays_in_the_site(pocket, address):
    pocket.tap("We against They", "+1 We")
    pocket.driver.back()
    assert until(lambda: pocket.texts(".list b")) == ["1-0"]


def test_a_second_tab_never_overwrites_the_first(pocket, address):
    pocket.start_match()
    first = pocket.driver.current_window_handle
    pocket.driver.switch_to.new_window("tab")
    try:
        pocket.driver.get(address)
        until(pocket.marker)
        pocket.tap("+1 Luis and Pepe", "Matches")
        pocket.start_match(["Bea", "Xan", "Iria", "Brais"])
    finally:
        pocket.driver.close()
        pocket.driver.switch_to.window(first)
    pocket.tap("+1 Ana and Carmen", "Matches")
    assert pocket.texts(".list b") == ["0-0", "0-1"]


def test_what_a_full_browser_cannot_store_is_not_shown_as_done(chromium, pocket, address):
    origin = {"origin": f"http://{urlsplit(address).netloc}"}
    # This comes before any change, since after one Chromium trusts its room for half a minute.
    pocket.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    pocket.tap("We against They")
    assert "the phone's storage is full" in pocket.text()
    pocket.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", origin)
    pocket.tap("Back")
    assert "There are no matches yet." in pocket.text()
    pocket.tap("We against They", "+1 We")
    assert pocket.marker() == "1-0"


def test_a_browser_that_refuses_lasting_storage_is_named_once(pocket, address):
    assert pocket.notices() == []
    pocket.start_match()
    [notice] = until(pocket.notices)
    assert "Add Cuatrola to your home screen" in notice
    pocket.shell("document.querySelector('.notice:not([hidden]) button').click()")
    pocket.visit(address).tap("+1 Ana and Carmen")
    assert pocket.notices() == []


def test_a_private_window_is_named(chromium, pocket, address):
    pocket.shell("navigator.storage.getDirectory = () => Promise.reject(new Error())")
    pocket.start_match()
    [notice] = until(pocket.notices)
    assert "looks like a private window" in notice


def test_a_browser_with_no_storage_says_so(chromium, pocket, site, tmp_path):
    refusing = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };\n"
    with hosting(altered(site, tmp_path, "store.js", lambda text: refusing + text)) as address:
        pocket.visit(address + "#/?lang=en")
    assert "will not let Cuatrola use its storage" in pocket.text()


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide.asm.js", "frame.js"])
def test_a_browser_that_cannot_understand_the_site_gets_a_sentence(pocket, site, tmp_path, name):
    with hosting(altered(site, tmp_path, name, lambda _content: b"from the future")) as address:
        open_without_waiting(pocket, address)
        [notice] = until(pocket.notices)
    assert "WebAssembly" in notice


def test_an_update_arrives_whole_or_not_at_all_and_keeps_the_records(pocket, site, tmp_path):
    served = shutil.copytree(site, tmp_path / "served")
    with hosting(served) as address:
        pocket.visit(address + "#/?lang=en").start_match()
        old_release = pocket.shell(_RELEASE)
        altered(site, served, "main.js", lambda text: text + b"// The next release.\n")
        [bundle] = served.glob("*/packages.bin")
        whole = bundle.read_bytes()
        bundle.write_bytes(whole[:-1])
        assert pocket.driver.execute_async_script(_UPDATE) == "redundant"
        pocket.visit(address).tap("+1 Ana and Carmen")
        assert pocket.shell(_RELEASE) == old_release
        bundle.write_bytes(whole)
        until(lambda: pocket.driver.execute_async_script(_UPDATE) == "installed")
    pocket.tap("+1 Ana and Carmen", "Matches", "Standings")
    assert pocket.shell(_RELEASE) == old_release
    open_without_waiting(pocket, address)
    until(lambda: pocket.shell(_RELEASE) != old_release)
    until(pocket.marker)
    pocket.tap("+1 Luis and Pepe")
    assert pocket.marker() == "2-1"


def test_thinking_holds_up_neither_a_tap_nor_the_next_screens_thinking(pocket, address):
    pocket.start_match()
    assert pocket.think(partial(abs, -1)).result == 1
    pocket.start_thinking(partial(exec, "while True: pass"))
    pocket.tap("+1 Ana and Carmen", "Matches")
    assert pocket.think(partial(abs, -7)).result == 7
