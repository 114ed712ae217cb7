"""Which client a socket belongs to, and the limits on how many it may open."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Final

from websockets.datastructures import Headers

from goblin_bluff.online.limits import Buckets, Limits
from goblin_bluff.online.reasons import Reason, Refused

CLIENT_HEADER: Final = "X-Real-IP"
SPARE_SOCKETS: Final = 96
"""Accepted beyond a limit on connections. They carry web pages, and refusals put in words."""

Network = IPv4Network | IPv6Network


def client_of(address: str) -> str:
    """What limits are counted by. Anyone with an IPv6 address has its whole /64."""
    parsed = ip_address(address.strip())
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)


class Tally:
    """How many of something are open, in all and by client."""

    def __init__(self) -> None:
        self._clients: dict[object, str] = {}
        self._counts: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._clients)

    def of(self, client: str) -> int:
        return self._counts[client]

    def add(self, item: object, client: str) -> None:
        """Count ``item`` as ``client``'s, and as nobody else's."""
        self.discard(item)
        self._clients[item] = client
        self._counts[client] += 1

    def discard(self, item: object) -> None:
        if (client := self._clients.pop(item, None)) is not None:
            self._counts[client] -= 1
            if not self._counts[client]:
                del self._counts[client]


class ConnectionLimits:
    """Counts every socket from the moment that it is accepted, and the WebSockets among them."""

    def __init__(self, limits: Limits, proxies: Sequence[Network]) -> None:
        self.sockets = Tally()
        self.websockets = Tally()
        self._limits = limits
        self._proxies = proxies
        self._arrivals = Buckets(limits.client_arrivals)

    def accept(self, socket: object, address: str) -> bool:
        """Count a new socket, and say whether to keep it. A proxy's has no client yet."""
        limits, client = self._limits, "" if self._is_proxy(address) else client_of(address)
        self.sockets.add(socket, client)
        has_share = self.sockets.of(client) <= limits.client_connections + SPARE_SOCKETS
        return len(self.sockets) <= limits.connections + SPARE_SOCKETS and (has_share or not client)

    def identify(self, socket: object, address: str, headers: Headers) -> str:
        """The client that made a request. Only a proxy is believed about that."""
        client = client_of(address)
        if self._is_proxy(address):
            with suppress(LookupError, ValueError):
                client = client_of(headers[CLIENT_HEADER])
            self.sockets.add(socket, client)
        return client

    def upgrade(self, socket: object, client: str, now: float) -> Refused | None:
        """Count a new WebSocket, and say why it cannot stay, if it cannot."""
        self.websockets.add(socket, client)
        if len(self.websockets) > self._limits.connections:
            return Refused(Reason.BUSY)
        has_share = self.websockets.of(client) <= self._limits.client_connections
        return None if has_share and self._arrivals.take(client, now) else Refused(Reason.TOO_MANY)

    def release(self, socket: object) -> None:
        self.sockets.discard(socket)
        self.websockets.discard(socket)

    def _is_proxy(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self._proxies)
