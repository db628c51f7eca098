import io
import os
import signal
import sys
from contextlib import closing
from pathlib import Path

import click
import segno
from rich.text import Text

from ..problems import UsageKind, refuse
from ..terminal.printing import show
from ..terminal.screen import Terminal
from ..views.as_json import json_line
from ..views.language import current_language
from ..views.live.serving import describe_link, describe_serving
from ..web.laptop.keys import KEEPER, PLAYERS, VIEWER, Keys, LinkAccess
from ..web.laptop.network import LOOPBACK, lan_addresses, listening
from ..web.laptop.runner import ProcessRunner
from ..web.laptop.server import laptop_app, log_failures, serve_forever
from .base import CLEAN, Command, Number, json_option

# Always the same, so that links still work after a restart.
_USUAL_PORT = 8420


@click.command(cls=Command)
@click.argument("folder", metavar="FOLDER")
@click.option("--lan", is_flag=True)
@click.option("--port", type=Number(0, 65535), default=_USUAL_PORT)
@click.option("--new-keys", is_flag=True)
@json_option
def serve(folder: str, lan: bool, port: int, new_keys: bool, as_json: bool) -> int:
    if not os.path.isdir(folder):
        raise refuse(UsageKind.not_a_folder, text=folder)
    path = Path(os.path.realpath(folder))
    settings_folder = Path(click.get_app_dir("cuatrola"))
    phone_addresses = lan_addresses() if lan else []
    sockets = listening([*phone_addresses, LOOPBACK], port)
    _address, port_in_use = sockets[0].getsockname()
    hosts = _hosts([*phone_addresses, LOOPBACK, "localhost"], port_in_use)
    access = LinkAccess(Keys.of(path, settings_folder, new_keys), hosts)
    links = {scope: access.link(scope) for scope in (KEEPER, PLAYERS, VIEWER)}
    log_failures(settings_folder / "errors.log")
    _stop_tidily_when_told()
    with closing(ProcessRunner()) as runner:
        app = laptop_app(path, runner, access, current_language())
        if as_json:
            print(json_line(links))
        else:
            _announce(links, phone_addresses)
        sys.stdout.flush()
        serve_forever(app, sockets)
    return CLEAN


def _stop_tidily_when_told() -> None:
    """End as Ctrl-C does, so that taps in progress are finished and the workers are closed."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # nohup ignores SIGHUP
            signal.signal(number, signal.default_int_handler)


def _hosts(names: list[str], port: int) -> list[str]:
    """Return the Host headers that name this server. A browser leaves port 80 out of them."""
    hosts = [f"{name}:{port}" for name in names]
    if port == 80:
        hosts += names
    return hosts


def _announce(links: dict[str, str], phone_addresses: list[str]) -> None:
    out = Terminal()
    if phone_addresses:
        # Light squares are drawn, on black, so that the code scans on any terminal.
        squares = io.StringIO()
        code = segno.make(links[PLAYERS], error="l")
        code.terminal(squares, compact=not out.options.ascii_only, border=2)
        out.print(Text.from_ansi(squares.getvalue(), style="bright_white on black", no_wrap=True))
    for scope, link in links.items():
        show(out, describe_link(scope))
        print(f"  {link}")  # never wrapped, so that it can be copied
    show(out, describe_serving(phone_addresses))
