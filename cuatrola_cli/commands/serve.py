import io
import os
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
from ..web.app import create_app
from ..web.club import Club
from ..web.keys import KEEPER, PLAYERS, VIEWER, Keys
from ..web.server import LOOPBACK, lan_addresses, listening, serve_forever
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
    path, addresses = Path(os.path.realpath(folder)), [*(lan_addresses() if lan else ()), LOOPBACK]
    sockets = listening(addresses, port)
    hosts = [f"{name}:{sockets[0].getsockname()[1]}" for name in (*addresses, "localhost")]
    hosts += [host.removesuffix(":80") for host in hosts]
    keys = Keys.of(path, Path(click.get_app_dir("cuatrola")), new_keys)
    links = {scope: f"http://{hosts[0]}/{keys.key(scope)}/" for scope in (KEEPER, PLAYERS, VIEWER)}
    with closing(Club(path, keys, hosts, current_language())) as club:
        club.folder.files()  # now, so that no phone waits for it
        if as_json:
            print(json_line(links), flush=True)
        else:
            _announce(links, addresses[1:-1] if lan else None)
        serve_forever(create_app(club), sockets)
    return CLEAN


def _announce(links: dict[str, str], other_addresses: list[str] | None) -> None:
    out = Terminal()
    if other_addresses is not None:
        # Light squares are drawn, on black, so that it scans on any terminal.
        squares = io.StringIO()
        segno.make(links[PLAYERS], error="l").terminal(
            squares, compact=not out.options.ascii_only, border=2
        )
        out.print(Text.from_ansi(squares.getvalue(), style="bright_white on black", no_wrap=True))
    for scope, link in links.items():
        show(out, describe_link(scope))
        print(f"  {link}")  # never wrapped, so that it can be copied
    show(out, describe_serving(other_addresses))
    sys.stdout.flush()
