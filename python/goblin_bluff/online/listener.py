"""The server's sockets: `websockets.asyncio.server`, with the limits that it does not have."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, Final, cast

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.protocol import State

from goblin_bluff.online.clients import ConnectionLimits, Network
from goblin_bluff.online.invite import TABLE_PATH
from goblin_bluff.online.limits import MOST_MESSAGE_BYTES, MOST_UNREAD_BYTES, Bucket, Limits
from goblin_bluff.online.outbox import Peer
from goblin_bluff.online.pages import Pages, opens_table
from goblin_bluff.online.reasons import Reason, Refused

CLOSE_SECONDS: Final = 1.0

socket_log: Final = logging.getLogger("goblin_bluff.sockets")
socket_log.setLevel(logging.CRITICAL)  # Any passer-by could fill the log with failed handshakes.

Incoming = bytes | Refused | None
"""A message, a cause to hang up, or the end of a connection."""


class Listener:
    """Passes all that comes from each WebSocket to ``receive``, in order."""

    def __init__(
        self,
        limits: Limits,
        proxies: Sequence[Network],
        receive: Callable[[Peer, Incoming], None],
        pages: Pages,
    ) -> None:
        self.limits = limits
        self.counts = ConnectionLimits(limits, proxies)
        self.open: set[Connection] = set()
        self._receive = receive
        self._pages = pages

    @asynccontextmanager
    async def listening(self, host: str | None, port: int) -> AsyncIterator[int]:
        """Gives the port. On the way out, every socket is closed within ``CLOSE_SECONDS``."""
        limits = self.limits
        async with serve(
            self._converse,
            host,
            port,
            create_connection=cast(type[Connection], partial(Connection, self)),
            process_request=self._answer,
            compression=None,  # It would take more memory than all the rest of a table.
            server_header=None,
            open_timeout=limits.hello_seconds,
            ping_interval=limits.ping_seconds,
            ping_timeout=limits.pong_seconds,
            close_timeout=CLOSE_SECONDS,
            max_size=MOST_MESSAGE_BYTES,
            write_limit=MOST_UNREAD_BYTES,
            logger=socket_log,
            backlog=1024,
        ) as server:
            try:
                yield server.sockets[0].getsockname()[1]
            finally:
                server.server.close()
                for connection in list(self.open):
                    connection.hang_up(CloseCode.GOING_AWAY)

    def _answer(self, socket: ServerConnection, request: Request) -> Response | None:
        connection = cast(Connection, socket)
        connection.client = self.counts.identify(connection, connection.address, request.headers)
        if opens_table(request):
            return None
        connection.close_timeout = self.limits.hello_seconds  # The time it has to read the page.
        return self._pages.answer(request, connection.client, connection.loop.time())

    async def _converse(self, socket: ServerConnection) -> None:
        connection, limits, clock = cast(Connection, socket), self.limits, socket.loop.time
        assert socket.request is not None
        peer = Peer(connection, connection.client, socket.request.path.removeprefix(TABLE_PATH))
        socket.request.headers.clear()  # Or each connection would keep them in memory.
        if refusal := self.counts.upgrade(connection, peer.client, clock()):
            self._receive(peer, refusal)
        allowance = Bucket(limits.messages, clock())
        with suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(limits.hello_seconds):
                message = await socket.recv(decode=False)
            while True:
                self._receive(
                    peer, message if allowance.take(clock()) else Refused(Reason.TOO_FAST)
                )
                message = await socket.recv(decode=False)
        self._receive(peer, None)


class Connection(ServerConnection):
    """Never makes the server wait: a peer that floods it or stops reading is cut off."""

    def __init__(self, listener: Listener, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.address = self.client = ""
        self._listener = listener
        self._traffic = Bucket(listener.limits.traffic, self.loop.time())
        self._closing: asyncio.Task[None] | None = None

    def post(self, data: bytes) -> None:
        """Send UTF-8 text without waiting, unless the socket is closing."""
        if not self.transport.is_closing():
            broadcast((self,), data, text=True)

    def hang_up(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        """Close without waiting."""
        if self.state is State.CONNECTING:
            self.transport.abort()
        elif self._closing is None:
            self._closing = self.loop.create_task(self.close(code))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._listener.open.add(self)
        self.address = self.remote_address[0] if self.remote_address else ""
        if not (self.address and self._listener.counts.accept(self, self.address)):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._listener.open.discard(self)
        self._listener.counts.release(self)

    def data_received(self, data: bytes) -> None:
        if not self._traffic.take(self.loop.time(), len(data)):
            self.transport.abort()
            return
        was_open = self.state is State.OPEN
        super().data_received(data)
        if was_open and self.state is not State.OPEN:
            # After a bad frame the library waits for the peer to close, which it may never do.
            self.loop.call_later(CLOSE_SECONDS, self.transport.abort)

    def pause_writing(self) -> None:
        self.transport.abort()
