"""The addresses to listen on: this machine's own or, if asked, those of its private networks."""

import ipaddress
import re
import socket
from collections.abc import Sequence

import ifaddr

from ...problems import ServeKind, refuse

LOOPBACK = "127.0.0.1"
MOST_CONNECTIONS = 400  # within what Windows can wait on at once
# Linux and macOS give an adapter a short name, and Windows describes it by its maker.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg|ppp|ipsec|zt)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|fortinet"
    r"|pangp|juniper|sonicwall|check point|cloudflare|vmware|virtualbox|hyper-v"
    r"|virtual ethernet",
    re.IGNORECASE,
)
_WIRELESS_ADAPTER = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """Return the private addresses, with those that a phone is likeliest to reach first."""
    addresses = []
    for adapter in sorted(ifaddr.get_adapters(), key=_distance_from_phones):
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and _is_on_a_private_network(ip.ip):
                addresses.append(ip.ip)
    if not addresses:
        raise refuse(ServeKind.no_network)
    return list(dict.fromkeys(addresses))


def _distance_from_phones(adapter: ifaddr.Adapter) -> int:
    # On Windows, each address also carries the name that the user sees for its connection.
    names = [adapter.nice_name, *(ip.nice_name for ip in adapter.ips)]
    if any(_VIRTUAL_ADAPTER.search(name) for name in names):
        return 2
    if any(_WIRELESS_ADAPTER.search(name) for name in names):
        return 0
    return 1


def _is_on_a_private_network(text: str) -> bool:
    address = ipaddress.ip_address(text)
    return address.is_private and not (address.is_loopback or address.is_link_local)


def listening(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """Open a socket for each address, all on one port. With port 0, the first picks a free one."""
    sockets: list[socket.socket] = []
    try:
        for address in addresses:
            sockets.append(socket.create_server((address, port), backlog=MOST_CONNECTIONS))
            port = sockets[0].getsockname()[1]
    except OSError as error:
        raise refuse(ServeKind.cannot_listen, number=port, error=error) from None
    return sockets
