"""A real `serve` on the loopback address, and reading its forms."""

import html
import json
import os
import re
import subprocess
from contextlib import contextmanager

from tests.support import COMMAND

NEW_MATCH = {
    **{f"player{seat}": name for seat, name in enumerate(("Ana", "Luis", "Carmen", "Pepe"))},
    **{"dealer": "3", "length": "5", "length_in": "target"},
}


@contextmanager
def serving(folder, settings, *options, port=0, errors=None):
    """Yields the links, and the process. The keys are kept in `settings`."""
    environment = {
        **os.environ,
        **dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA", "HOME"), str(settings)),
    }
    command = [*COMMAND, "serve", str(folder), "--port", str(port), "--json", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=errors, env=environment
    ) as server:
        try:
            yield json.loads(server.stdout.readline()), server
        finally:
            server.terminate()


def hidden_fields(page):
    """Those of the page's last form."""
    fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.rpartition("<form")[2])
    return {name: html.unescape(value) for name, value in fields}
