"""What only the laptop does: its processes, its addresses, its log, and stopping."""

import logging
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from urllib.request import urlopen

import ifaddr
import pytest

from cuatrola_cli.web.hosting import Job, Lane, StillWorkingError
from cuatrola_cli.web.laptop import runner
from cuatrola_cli.web.laptop.keys import LinkAccess
from cuatrola_cli.web.laptop.network import lan_addresses
from cuatrola_cli.web.laptop.server import KeylessFormatter, laptop_app
from tests.web.phones import KEEPER, KEYS, PLAYERS, VIEWER, InPlaceRunner, app_for, form, start
from tests.web.serving import serving


class BusyRunner(InPlaceRunner):
    is_busy = False

    def result(self, job):
        if self.is_busy:
            raise StillWorkingError
        return super().result(job)


def adapter(description, connection, address):
    return ifaddr.Adapter("{GUID}", description, [ifaddr.IP(address, 24, connection)])


@pytest.mark.parametrize(
    "vpn",
    [
        adapter("TAP-Windows Adapter V9", "Ethernet 2", "10.8.0.6"),
        adapter("Wintun Userspace Tunnel", "Local Area Connection", "10.8.0.6"),
        adapter("Cisco AnyConnect Secure Mobility Client", "Ethernet 3", "10.8.0.6"),
        adapter("Fortinet Virtual Ethernet Adapter", "Ethernet 4", "10.8.0.6"),
        adapter("WAN Miniport (IKEv2)", "VPN del trabajo", "10.8.0.6"),
        adapter("utun3", "utun3", "10.8.0.6"),
    ],
    ids=lambda vpn: vpn.nice_name,
)
def test_a_vpns_address_comes_last_and_a_public_one_never(monkeypatch, vpn):
    cable = adapter("Realtek PCIe GbE Family Controller", "Ethernet", "192.168.0.9")
    wifi = adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.1.20")
    public = adapter("Mobile Broadband", "Cellular", "8.8.4.4")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [vpn, public, cable, wifi])
    assert lan_addresses() == ["192.168.1.20", "192.168.0.9", "10.8.0.6"]


def test_the_organiser_picks_another_address_for_the_codes(folder):
    access = LinkAccess(KEYS, ["10.8.0.6:8420", "192.168.1.20:8420", "localhost"])
    phone = laptop_app(folder, InPlaceRunner(), access, "en").test_client()
    assert f"http://10.8.0.6:8420{PLAYERS}/" in phone.get(KEEPER + "/links").text
    assert phone.post(KEEPER + "/links", data={"host": "elsewhere:1"}).status_code == 400
    phone.post(KEEPER + "/links", data={"host": "192.168.1.20:8420"})
    assert f"http://192.168.1.20:8420{PLAYERS}/" in phone.get(KEEPER + "/links").text


def test_an_unexpected_error_is_logged_without_its_key(phone, monkeypatch, caplog):
    def fail(*_args):
        raise ValueError(f"at {KEEPER}/")

    monkeypatch.setattr("cuatrola_cli.web.evening.discarded_files", fail)
    with caplog.at_level(logging.ERROR):
        assert phone.get(KEEPER + "/").status_code == 500
    logged = KeylessFormatter().format(caplog.records[0])
    assert "evening.home failed" in logged
    assert "ValueError: at /keeper-KEY/" in logged


def test_with_the_slow_work_busy_taps_go_on_and_the_wall_keeps_its_last_standings(folder):
    busy = BusyRunner()
    phone = app_for(folder, busy).test_client()
    busy.is_busy = True
    waiting = phone.get(VIEWER + "/standings")
    assert (waiting.status_code, 'http-equiv="refresh"' in waiting.text) == (202, True)
    busy.is_busy = False
    before = phone.get(VIEWER + "/standings").headers["X-Version"]
    busy.is_busy = True
    assert phone.get(PLAYERS + "/new").status_code == 200
    match = start(phone, length="1")
    assert phone.post(match, data=form(phone, match, "winner=0")).status_code == 303
    shown = phone.get(VIEWER + "/standings")
    assert (shown.status_code, shown.headers["X-Version"]) == (200, before)
    busy.is_busy = False
    assert phone.head(VIEWER + "/standings").headers["X-Version"] != before


def test_a_long_job_holds_up_neither_its_request_nor_another_lane(monkeypatch):
    def result_when_ready(job):
        deadline = time.monotonic() + 30
        while True:
            with suppress(StillWorkingError):
                return processes.result(job)
            assert time.monotonic() < deadline

    monkeypatch.setattr(runner, "_SECONDS_TO_WAIT", 0.01)
    with closing(runner.ProcessRunner()) as processes:
        with pytest.raises(StillWorkingError):
            processes.result(Job(Lane.THINKING, "en", partial(time.sleep, 600)))
        assert result_when_ready(Job(Lane.FOLDER, "en", partial(pow, 2, 5))) == 32


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_server_prints_nothing(folder, tmp_path, stop):
    with serving(folder, tmp_path, errors=subprocess.PIPE) as (links, server):
        with urlopen(links["viewer"] + "standings") as page:  # this starts another process
            assert page.status in (200, 202)
        server.send_signal(stop)
        assert server.communicate(timeout=60) == (b"", b"")


def test_the_screens_import_nothing_that_needs_a_laptop():
    laptop_only = "waitress segno ifaddr filelock openpyxl python_calamine multiprocessing rich"
    code = (
        f"import sys, cuatrola_cli.web.app; print(set({laptop_only!r}.split()) & {{*sys.modules}})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
