"""The server's end of one socket, and the count of who holds how many."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any, Final

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import Event

from goblin_bluff.online.limits import Bucket, Buckets, Limits
from goblin_bluff.online.reasons import Reason, Refused

CLIENT_HEADER: Final = "X-Real-IP"
SPARE_SOCKETS: Final = 32
"""Accepted beyond a limit, so that a refusal can be put in words before sockets are just shut."""

Network = IPv4Network | IPv6Network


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
        if not (peer := connection.remote_address):
            return False
        if not any(ip_address(peer[0]) in network for network in self._proxies):
            self._count(connection, client_of(peer[0]))
        return self._has_room(SPARE_SOCKETS) and self._has_share(connection, SPARE_SOCKETS)

    def identify(self, connection: "Connection", now: float) -> Refused | None:
        """Learn the client from a proxy's header, and say why it cannot stay, if so."""
        if not connection.client:
            client = client_of(connection.remote_address[0])
            assert connection.request is not None
            with suppress(LookupError, ValueError):
                client = client_of(connection.request.headers[CLIENT_HEADER])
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
        if connection in self.open:
            self._by_client[client] += 1

    def _has_room(self, spare: int) -> bool:
        return len(self.open) <= self.limits.connections + spare

    def _has_share(self, connection: "Connection", spare: int) -> bool:
        return self._by_client[connection.client] <= self.limits.client_connections + spare


class Connection(ServerConnection):
    """Never makes the server wait: a peer that floods it, or stops reading, is cut off."""

    def __init__(self, door: Door, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.client = ""
        self._door = door
        self._traffic = Bucket(door.limits.traffic, self.loop.time())
        self._fragments = b""
        self._early: list[bytes] = []
        self._listener: Callable[[bytes], None] = self._early.append
        self._closing: asyncio.Task[None] | None = None

    def listen(self, listener: Callable[[bytes], None]) -> None:
        """Hand each message to ``listener`` as it comes, which spares waking a task for it."""
        self._listener = listener
        while self._early:
            listener(self._early.pop(0))

    def post(self, data: bytes) -> None:
        if not self.transport.is_closing():
            broadcast((self,), data, text=True)

    def hang_up(self) -> None:
        self._closing = self.loop.create_task(self.close())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if not self._door.enter(self):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.leave(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._traffic.take(self.loop.time(), len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def process_event(self, event: Event) -> None:
        if not (isinstance(event, Frame) and event.opcode in DATA_OPCODES):
            super().process_event(event)
            return
        self._fragments += event.data
        if event.fin:
            message, self._fragments = self._fragments, b""
            self._listener(message)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.transport.abort()
