"""The game's connection to a table. It reconnects by itself, and no call to it blocks."""

import asyncio
import random
import ssl
import time
from collections import deque
from contextlib import suppress
from typing import Final

import truststore
from msgspec import Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidMessage, InvalidStatus, WebSocketException

from goblin_bluff.online import protocol
from goblin_bluff.online.background import Background
from goblin_bluff.online.invite import Invite
from goblin_bluff.online.limits import MOST_UNREAD_BYTES
from goblin_bluff.online.listener import socket_log
from goblin_bluff.online.reasons import Reason, Refused, reason_named

CONNECT_SECONDS: Final = 8.0
PING_SECONDS: Final = 8.0
PATIENCE_SECONDS: Final = 120.0
"""How long a lost connection is tried for."""
RETRY_SECONDS: Final = (0.1, 2.0)
"""The first pause between tries, and the longest."""
MOST_UNCOLLECTED: Final = 10_000

_PASSING: Final = {Reason.BUSY, Reason.TOO_MANY, Reason.TOO_FAST}


class Dropped(Struct, frozen=True):
    """The connection broke, and is being tried again. The next ``Lobby`` means that it is back."""


class Ended(Struct, frozen=True):
    """The last thing that a client reports."""

    reason: Reason


Report = protocol.News | Dropped | Ended


class Client(Background):
    """A move that was not acknowledged is sent again after a break, which is always safe."""

    def __init__(
        self, invite: Invite, hello: protocol.Hello, patience: float = PATIENCE_SECONDS
    ) -> None:
        super().__init__("client")
        self._url = invite.url
        self._hello = hello
        self._patience = patience
        self._reports: deque[tuple[float, Report]] = deque(maxlen=MOST_UNCOLLECTED)
        self._requests: asyncio.Queue[protocol.Request] = asyncio.Queue()
        self._unacknowledged: protocol.Answer | None = None
        self._stopped = asyncio.Event()
        self._greeted = self._connected = self._leaving = False
        self._give_up_at = 0.0

    def send(self, request: protocol.Request) -> None:
        self._call(lambda: self._requests.put_nowait(request))

    def leave(self) -> None:
        """Give up the seat, if the server can be told so at once, and end."""
        self._call(self._leave)

    def collect(self) -> tuple[float, Report] | None:
        """The oldest report not yet collected, and when it came by ``time.monotonic``."""
        return self._reports.popleft() if self._reports else None

    def _leave(self) -> None:
        self._leaving = True
        self._requests.put_nowait(protocol.Leave())
        self._loop.call_later(2.0 if self._greeted else 0.0, self._stop)

    def _stop(self) -> None:
        self._stopped.set()

    async def _run(self) -> None:
        staying = asyncio.create_task(self._stay_seated())
        staying.add_done_callback(lambda _task: self._stop())
        await self._stopped.wait()
        staying.cancel()
        with suppress(asyncio.CancelledError):
            await staying

    async def _stay_seated(self) -> None:
        pause = RETRY_SECONDS[0]
        while True:
            try:
                await self._converse()
            except Refused as why:
                reason, final = why.reason, why.reason not in _PASSING
            except (OSError, WebSocketException, ValueError) as error:
                reason, final = _reason_for(error), False
            if self._connected and not final:
                self._give_up_at, pause = time.monotonic() + self._patience, RETRY_SECONDS[0]
                self._report(Dropped())
            self._greeted = self._connected = False
            if final or self._leaving or time.monotonic() >= self._give_up_at:
                self._report(Ended(Reason.LOST if self._give_up_at and not final else reason))
                return
            await asyncio.sleep(pause * random.uniform(0.5, 1.0))
            pause = min(2 * pause, RETRY_SECONDS[1])

    async def _converse(self) -> None:
        """One connection. It ends only by raising."""
        async with connect(
            self._url,
            ssl=_system_trust() if self._url.startswith("wss:") else None,
            proxy=None,  # A proxy named in the environment could not reach a table on the LAN.
            compression=None,
            user_agent_header=None,
            max_size=MOST_UNREAD_BYTES,
            open_timeout=CONNECT_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=0.5,
            logger=socket_log,
        ) as socket:
            self._greeted = True
            speaking = asyncio.create_task(self._speak(socket))
            try:
                self._hear(await asyncio.wait_for(socket.recv(), CONNECT_SECONDS))
                while True:
                    self._hear(await socket.recv())
            finally:
                speaking.cancel()

    async def _speak(self, socket: ClientConnection) -> None:
        with suppress(WebSocketException):
            await socket.send(protocol.encode(self._hello), text=True)
            if self._unacknowledged is not None:
                await socket.send(protocol.encode(self._unacknowledged), text=True)
            while True:
                request = await self._requests.get()
                if isinstance(request, protocol.Answer):
                    self._unacknowledged = request
                await socket.send(protocol.encode(request), text=True)

    def _hear(self, data: str | bytes) -> None:
        news = protocol.read_news(data)
        if news is None:
            return
        if isinstance(news, protocol.Closed):
            raise Refused(_reason_of(news))
        if isinstance(news, protocol.Lobby):
            self._connected = True
            self._hello = protocol.Resume(protocol.VERSION, self._hello.token)
        sent = self._unacknowledged
        if sent and isinstance(news, protocol.Updated) and news.ack == sent.decision:
            self._unacknowledged = None
        self._report(news)

    def _report(self, report: Report) -> None:
        self._reports.append((time.monotonic(), report))


def _reason_of(closed: protocol.Closed) -> Reason:
    if closed.reason == Reason.VERSION and closed.text.endswith("speaks version 1)"):
        return Reason.OLD_SERVER
    return reason_named(closed.reason)


def _reason_for(error: Exception) -> Reason:
    if isinstance(error, ssl.SSLCertVerificationError):
        return Reason.UNTRUSTED
    if isinstance(error, InvalidStatus):
        proxy_is_alone = error.response.status_code >= 500
        return Reason.UNREACHABLE if proxy_is_alone else Reason.STRANGER
    if isinstance(error, InvalidMessage) and isinstance(error.__cause__, ValueError):
        return Reason.STRANGER
    return Reason.STRANGER if isinstance(error, ssl.SSLError) else Reason.UNREACHABLE


def _system_trust() -> ssl.SSLContext:
    """The system's root certificates. python.org's Python for macOS has none of its own."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
