"""The server's end of a WebSocket: an asyncio transport under websockets' Sans-I/O layer.

The library's own asyncio server gives each socket two tasks and a queue, which take more memory
than a table does. Here a socket has one timer, and a message is handed on as it arrives.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Final, Literal, cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from goblin_bluff.online.limits import MOST_MESSAGE_BYTES, MOST_UNREAD_BYTES, Bucket, Limits

CLOSE_SECONDS: Final = 1.0

socket_log: Final = logging.getLogger("goblin_bluff.sockets")
socket_log.setLevel(logging.CRITICAL)  # Any passer-by could fill the log with failed handshakes.

_DATA: Final = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)

Page = tuple[HTTPStatus, str]
_Awaited = Literal["handshake", "hello", "nothing", "pong", "close"]


class WebSocket(asyncio.Protocol, ABC):
    """Never makes the server wait: a peer that floods it, stalls or stops reading is cut off."""

    transport: asyncio.Transport

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._loop = asyncio.get_running_loop()
        # No compression is offered. It would take more memory than all the rest of a table.
        self._protocol = ServerProtocol(max_size=MOST_MESSAGE_BYTES, logger=socket_log)
        self._traffic = Bucket(limits.traffic, self._loop.time())
        self._fragments = b""
        self._awaited: _Awaited = "handshake"
        self._timer: asyncio.TimerHandle | None = None

    @abstractmethod
    def page_for(self, path: str) -> Page | None:
        """What to answer a request with, or ``None`` to go on with its handshake."""

    @abstractmethod
    def opened(self, request: Request) -> None:
        """The handshake has succeeded."""

    @abstractmethod
    def heard(self, message: bytes) -> None:
        """A whole message has come."""

    def post(self, data: bytes) -> None:
        """Send UTF-8 text, unless the socket is closing."""
        if self._is_open():
            self._protocol.send_text(data)
            self._flush()

    def hang_up(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        """Close. The connection is lost within ``CLOSE_SECONDS``, whatever the peer does."""
        if self._is_open():
            self._protocol.send_close(code)
            self._flush()
        elif self._awaited != "close":
            self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(MOST_UNREAD_BYTES)
        self._await("handshake", self._limits.hello_seconds, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()

    def data_received(self, data: bytes) -> None:
        if not self._traffic.take(self._loop.time(), len(data)):
            self.transport.abort()
            return
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif not (isinstance(event, Request) and self._shake_hands(event)):
                break
        self._flush()

    def pause_writing(self) -> None:
        self.transport.abort()

    def _is_open(self) -> bool:
        return self._protocol.state is State.OPEN and not self.transport.is_closing()

    def _shake_hands(self, request: Request) -> bool:
        """Answer ``request``, and say whether that opened the socket."""
        protocol = self._protocol
        if protocol.close_expected():  # What came in one piece with it was no frame.
            return False
        page = self.page_for(request.path)
        protocol.send_response(protocol.reject(*page) if page else protocol.accept(request))
        if not self._is_open():
            return False
        self._await("hello", self._limits.hello_seconds, self.hang_up)
        self.opened(request)
        request.headers.clear()  # Or each connection would keep them in memory.
        return True

    def _take(self, frame: Frame) -> None:
        if frame.opcode in _DATA:
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = self._fragments, b""
                self._note_arrival("hello")
                self.heard(message)
        elif frame.opcode is Opcode.PONG:
            self._note_arrival("pong")

    def _note_arrival(self, what: _Awaited) -> None:
        if self._awaited == what:
            self._await("nothing", self._limits.ping_seconds, self._ping)

    def _ping(self) -> None:
        self._await("pong", self._limits.pong_seconds, self.transport.abort)
        if self._is_open():
            self._protocol.send_ping(b"")
            self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data:
                self.transport.write(data)
            else:
                with suppress(OSError):  # The peer has gone already.
                    self.transport.write_eof()
        if self._protocol.close_expected() and self._awaited != "close":
            self._await("close", CLOSE_SECONDS, self.transport.abort)

    def _await(self, what: _Awaited, seconds: float, then: Callable[[], None]) -> None:
        self._stop_timer()
        self._awaited, self._timer = what, self._loop.call_later(seconds, then)

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
