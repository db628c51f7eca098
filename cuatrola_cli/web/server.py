"""Listening: on this machine only or, if asked, on its private networks too."""

import ipaddress
import logging
import socket
from collections.abc import Sequence

import ifaddr
from flask import Flask
from waitress.server import create_server

from ..problems import ServeKind, refuse

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 16_384
THREADS = 16
# Within what Windows can wait on at once.
_CONNECTIONS, _SECONDS_IDLE = 400, 30
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "vmware", "virtualbox", "hyper-v")  # fmt: skip


def lan_addresses() -> list[str]:
    """Never a public one. Those of real adapters come first, as a phone can reach them."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ipaddress.ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(v, a) for v, a in found if a.is_private and not (a.is_loopback or a.is_link_local)]
    if not usable:
        raise refuse(ServeKind.no_network)
    return list(dict.fromkeys(str(address) for _, address in sorted(usable, key=lambda f: f[0])))


def listening(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """On one port, which the first address picks if it is 0."""
    sockets: list[socket.socket] = []
    try:
        for address in addresses:
            sockets.append(socket.create_server((address, port), backlog=_CONNECTIONS))
            port = sockets[0].getsockname()[1]
    except OSError as error:
        raise refuse(ServeKind.cannot_listen, number=port, error=error) from None
    return sockets


def serve_forever(app: Flask, sockets: list[socket.socket]) -> None:
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # its lines have paths, and so keys
    create_server(
        app,
        sockets=sockets,
        threads=THREADS,
        connection_limit=_CONNECTIONS,
        channel_timeout=_SECONDS_IDLE,
        max_request_body_size=LARGEST_REQUEST,
        max_request_header_size=LARGEST_REQUEST,
    ).run()
