"""The asyncio server, the same whether `serve` or the game runs it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any, Final, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.http11 import Request, Response

from goblin_bluff.content import Library
from goblin_bluff.online.connection import Connection, Door, Network
from goblin_bluff.online.hub import Hub
from goblin_bluff.online.invite import TABLE_PATH, is_code
from goblin_bluff.online.journal import Journal
from goblin_bluff.online.limits import MOST_MESSAGE_BYTES, MOST_UNREAD_BYTES, Bucket, Limits
from goblin_bluff.online.outbox import Caller, Outbox
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.room import House

ROUND_SECONDS: Final = 0.02
"""The least time from one round to the next, so that a busy server's moves share a commit."""
TRIM_SECONDS: Final = 10.0
CLOSE_SECONDS: Final = 1.0

_socket_log: Final = logging.getLogger("goblin_bluff.sockets")
_socket_log.setLevel(logging.CRITICAL)  # Any passer-by could fill the log with failed handshakes.


class Server:
    """Make it inside the loop that will :meth:`run` it."""

    def __init__(
        self,
        folder: Path,
        limits: Limits | None = None,
        *,
        proxies: Sequence[Network] = (),
        only_code: str | None = None,
        library: Library | None = None,
    ) -> None:
        """Keep the journal in ``folder``, and believe ``proxies`` about who their client is."""
        self._folder = folder
        self._limits = limits or Limits()
        self._loop = asyncio.get_running_loop()
        self._busy = asyncio.Event()
        self._inbox: list[tuple[Caller, bytes | Refused | None]] = []
        """Since the last round, in order: messages, causes to hang up, and connections' ends."""
        self._stopping = False
        self._out = Outbox(self._busy.set)
        self._door = Door(self._limits, proxies)
        self._alarm: asyncio.TimerHandle | None = None
        self.hub = Hub(House(library or Library(), self._limits, self._out), only_code)

    async def run(self, host: str | None, port: int, on_listening: Callable[[int], None]) -> None:
        """Serve until :meth:`stop`. Raises ``OSError`` or ``JournalError`` if it cannot go on."""
        with closing(Journal(self._folder)) as journal, ThreadPoolExecutor(1, "journal") as disk:
            self.hub.restore(journal, self._loop.time())
            self._set_alarm()
            listener = await serve(
                self._attend,
                host,
                port,
                create_connection=cast(Any, partial(Connection, self._door)),
                process_request=self._route,
                compression=None,  # It would take more memory than all the rest of a table.
                server_header=None,
                max_size=MOST_MESSAGE_BYTES,
                write_limit=MOST_UNREAD_BYTES,
                open_timeout=self._limits.hello_seconds,
                ping_interval=self._limits.ping_seconds,
                ping_timeout=self._limits.pong_seconds,
                close_timeout=CLOSE_SECONDS,
                logger=_socket_log,
                backlog=1024,
            )
            try:
                on_listening(listener.sockets[0].getsockname()[1])
                await self._work(journal, disk)
            finally:
                self._stopping = True
                listener.close()
                with suppress(TimeoutError):
                    await asyncio.wait_for(listener.wait_closed(), CLOSE_SECONDS)
                for connection in list(self._door.open):
                    connection.transport.abort()
                await listener.wait_closed()

    def stop(self, closing_tables: Reason | None = None) -> None:
        """Finish the last commit and stop. Tables resume at the next start, unless closed."""
        if closing_tables is not None:
            self.hub.close_all(closing_tables)
        self._stopping = True
        self._busy.set()

    async def _work(self, journal: Journal, disk: ThreadPoolExecutor) -> None:
        """Rounds of ruling, one commit, and telling. If the disk fails, nothing more is told."""
        loop, trim_at, last = self._loop, 0.0, False
        while not last:
            await self._busy.wait()
            last, began = self._stopping, loop.time()
            self._rule(began)
            self._busy.clear()
            batch = self._out.take()
            if batch.steps or batch.tables:
                await loop.run_in_executor(disk, journal.commit, batch)
            batch.deliver()
            if began >= trim_at:
                trim_at = began + TRIM_SECONDS
                await loop.run_in_executor(disk, journal.trim)
            await asyncio.sleep(began + ROUND_SECONDS - loop.time())

    def _rule(self, now: float) -> None:
        for caller, news in self._inbox:
            if news is None:
                self.hub.part(caller, now)
            elif isinstance(news, Refused):
                self.hub.dismiss(caller, news, now)
            else:
                self.hub.hear(caller, news, now)
        self._inbox.clear()
        self._set_alarm()

    def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        if request.path == "/healthz":
            return connection.respond(HTTPStatus.OK, "ok\n")
        if request.path.startswith(TABLE_PATH) and is_code(request.path[len(TABLE_PATH) :]):
            return None
        return connection.respond(HTTPStatus.NOT_FOUND, f"Tables are at {TABLE_PATH}CODE.\n")

    async def _attend(self, connection: ServerConnection) -> None:
        assert isinstance(connection, Connection)
        assert connection.request is not None
        clock = self._loop.time
        refusal = self._door.identify(connection, clock())
        caller = Caller(connection, connection.client, connection.request.path[len(TABLE_PATH) :])
        connection.request.headers.clear()  # Or each connection would keep them in memory.
        allowance = Bucket(self._limits.messages, clock())
        silence = self._loop.call_later(self._limits.hello_seconds, connection.hang_up)

        def hear(message: bytes) -> None:
            silence.cancel()
            self._note(caller, message if allowance.take(clock()) else Refused(Reason.TOO_FAST))

        if refusal is not None:
            self._note(caller, refusal)
        connection.listen(hear)
        await connection.wait_closed()
        silence.cancel()
        self._note(caller, None)

    def _note(self, caller: Caller, news: bytes | Refused | None) -> None:
        self._inbox.append((caller, news))
        self._busy.set()

    def _set_alarm(self) -> None:
        due, alarm = self.hub.next_due(), self._alarm
        if due is not None and (alarm is None or due < alarm.when()):
            if alarm is not None:
                alarm.cancel()
            self._alarm = self._loop.call_at(due, self._ring)

    def _ring(self) -> None:
        """One table's turn. Sockets are served before the next, however many bots are thinking."""
        self._alarm = None
        if not self._stopping:
            self.hub.advance(self._loop.time())
            self._set_alarm()
