"""This computer's addresses, and who can reach each. Nothing is sent to find out."""

import os
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network
from typing import Final, Literal

import ifaddr

from goblin_bluff.online.invite import Address

LOOPBACK: Final = "127.0.0.1"
INTERFACE_VARIABLE: Final = "GOBLIN_BLUFF_LISTEN"
"""Names the one IPv4 address to listen on, in place of all."""

Reach = Literal["computer", "network", "vpn", "internet", "secure"]
"""Who can connect. ``internet`` needs a forwarded port, and ``secure`` a tunnel or a proxy."""

_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc")
_VPN: Final = ("tun", "tap", "utun", "wg", "wireguard", "tailscale", "zt", "zerotier", "ham")
_VPN_RANGE: Final = ip_network("100.64.0.0/10")
_LOCAL_RANGES: Final = tuple(
    map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"))
)
_LOCAL_NAMES: Final = (".local", ".lan", ".home.arpa", ".internal")

Interfaces = Iterable[tuple[str, str]]
"""Pairs of an interface's name and one of its IPv4 addresses."""


def listening_interface() -> str:
    """The address that hosting binds; empty for every interface."""
    return os.environ.get(INTERFACE_VARIABLE, "").strip()


def interfaces() -> Interfaces:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    return [(a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)]


def own_addresses() -> list[str]:
    """Where friends might reach this computer, the likeliest first."""
    return [only] if (only := listening_interface()) else rank_addresses(interfaces())


def rank_addresses(found: Interfaces) -> list[str]:
    """Home networks first, then others, virtual machines' and loopback."""

    def rank(pair: tuple[str, str]) -> tuple[bool, ...]:
        name, address = pair[0].lower(), IPv4Address(pair[1])
        virtual = name.startswith(_VIRTUAL)
        at_home = pair[1].startswith("192.168.")
        return address.is_loopback, address.is_link_local, virtual, not at_home

    return list(dict.fromkeys([*(address for _, address in sorted(found, key=rank)), LOOPBACK]))


def reach_of(address: Address, found: Interfaces) -> Reach:
    """Who can reach ``address``, judged by its form and by the interface that has it."""
    host = address.host
    interface = next((name.lower() for name, own in found if own == host), "")
    try:
        ip = ip_address(host)
    except ValueError:
        if host == "localhost":
            return "computer"
        if "." not in host or host.endswith(_LOCAL_NAMES):
            return "network"
    else:
        if ip.is_loopback or ip.is_unspecified or interface.startswith(_VIRTUAL):
            return "computer"
        if ip in _VPN_RANGE or interface.startswith(_VPN):
            return "vpn"
        if ip.is_link_local or any(ip in network for network in _LOCAL_RANGES):
            return "network"
    return "secure" if address.secure else "internet"
