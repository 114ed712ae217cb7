"""Who may connect to a server, how often they may speak, and the count of their sockets."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Final

from websockets.http11 import Request

from goblin_bluff.online.invite import TABLE_PATH, is_code
from goblin_bluff.online.limits import Bucket, Buckets, Limits
from goblin_bluff.online.outbox import Caller
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.websocket import Page, WebSocket

CLIENT_HEADER: Final = "X-Real-IP"
SPARE_SOCKETS: Final = 32
"""Accepted beyond a limit, so that a refusal can be put in words before sockets are just shut."""

Network = IPv4Network | IPv6Network
Occurrence = bytes | Refused | None
"""A message, a cause to hang up, or the end of a connection."""


def client_of(address: str) -> str:
    """What limits are counted by. Anyone with an IPv6 address has its whole /64."""
    parsed = ip_address(address.strip())
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)


class Door:
    """Counts sockets from the moment that they are accepted, in all and by client."""

    def __init__(self, limits: Limits, proxies: Sequence[Network]) -> None:
        self.limits = limits
        self.open: set[Connection] = set()
        self._proxies = proxies
        self._by_client: Counter[str] = Counter()
        self._arrivals = Buckets(limits.client_arrivals)

    def enter(self, connection: "Connection") -> bool:
        """Count a new socket, and say whether to keep it. A proxy's has no client yet."""
        self.open.add(connection)
        if not (peer := connection.peer):
            return False
        if not any(ip_address(peer) in network for network in self._proxies):
            self._count(connection, client_of(peer))
        return self._has_room(SPARE_SOCKETS) and self._has_share(connection, SPARE_SOCKETS)

    def identify(self, connection: "Connection", request: Request, now: float) -> Refused | None:
        """Learn the client from a proxy's header, and say why it cannot stay, if so."""
        if not connection.client:
            client = client_of(connection.peer)
            with suppress(LookupError, ValueError):
                client = client_of(request.headers[CLIENT_HEADER])
            self._count(connection, client)
        if not self._has_room(0):
            return Refused(Reason.BUSY)
        if not self._has_share(connection, 0) or not self._arrivals.take(connection.client, now):
            return Refused(Reason.TOO_MANY)
        return None

    def leave(self, connection: "Connection") -> None:
        self.open.discard(connection)
        if client := connection.client:
            self._by_client[client] -= 1
            if not self._by_client[client]:
                del self._by_client[client]

    def _count(self, connection: "Connection", client: str) -> None:
        connection.client = client
        self._by_client[client] += 1

    def _has_room(self, spare: int) -> bool:
        return len(self.open) <= self.limits.connections + spare

    def _has_share(self, connection: "Connection", spare: int) -> bool:
        return self._by_client[connection.client] <= self.limits.client_connections + spare


class Connection(WebSocket):
    """One caller's socket. All that occurs on it goes to ``note``, in order."""

    def __init__(self, door: Door, note: Callable[[Caller, Occurrence], None]) -> None:
        super().__init__(door.limits)
        self.peer = self.client = ""
        self._door = door
        self._note = note
        self._caller: Caller | None = None
        self._messages = Bucket(door.limits.messages, self._loop.time())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if address := transport.get_extra_info("peername"):
            self.peer = address[0]
        if not self._door.enter(self):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._door.leave(self)
        self._report(None)

    def page_for(self, path: str) -> Page | None:
        if path == "/healthz":
            return HTTPStatus.OK, "ok\n"
        if path.startswith(TABLE_PATH) and is_code(path.removeprefix(TABLE_PATH)):
            return None
        return HTTPStatus.NOT_FOUND, f"Tables are at {TABLE_PATH}CODE.\n"

    def opened(self, request: Request) -> None:
        refusal = self._door.identify(self, request, self._loop.time())
        self._caller = Caller(self, self.client, request.path.removeprefix(TABLE_PATH))
        if refusal is not None:
            self._report(refusal)

    def heard(self, message: bytes) -> None:
        allowed = self._messages.take(self._loop.time())
        self._report(message if allowed else Refused(Reason.TOO_FAST))

    def _report(self, occurrence: Occurrence) -> None:
        if self._caller is not None:
            self._note(self._caller, occurrence)
