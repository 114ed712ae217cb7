"""The asyncio server, the same whether `serve` or the game runs it."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final

from websockets.frames import CloseCode

from goblin_bluff.content import Library
from goblin_bluff.online.connection import Connection, Door, Network, Occurrence
from goblin_bluff.online.hub import Hub
from goblin_bluff.online.journal import Journal
from goblin_bluff.online.limits import Limits
from goblin_bluff.online.outbox import Caller, Outbox
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.room import House

ROUND_SECONDS: Final = 0.02
"""The least time from one round to the next, so that a busy server's moves share a commit."""
TRIM_SECONDS: Final = 10.0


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
        limits = limits or Limits()
        self._loop = asyncio.get_running_loop()
        self._busy = asyncio.Event()
        self._inbox: list[tuple[Caller, Occurrence]] = []
        self._stopping = False
        self._out = Outbox(self._busy.set)
        self._door = Door(limits, proxies)
        self._alarm: asyncio.TimerHandle | None = None
        self.hub = Hub(House(library or Library(), limits, self._out), only_code)

    async def run(self, host: str | None, port: int, on_listening: Callable[[int], None]) -> None:
        """Serve until :meth:`stop`. Raises ``OSError`` or ``JournalError`` if it cannot go on."""
        with closing(Journal(self._folder)) as journal, ThreadPoolExecutor(1, "journal") as disk:
            self.hub.restore(journal, self._loop.time())
            self._set_alarm()
            connect = partial(Connection, self._door, self._note)
            listener = await self._loop.create_server(connect, host, port, backlog=1024)
            try:
                on_listening(listener.sockets[0].getsockname()[1])
                await self._work(journal, disk)
            finally:
                self._stopping = True
                listener.close()
                await self._hang_up_on_all()

    def stop(self, closing_tables: Reason | None = None) -> None:
        """Finish the last commit and stop. Tables resume at the next start, unless closed."""
        if closing_tables is not None:
            self.hub.close_all(closing_tables)
        self._stopping = True
        self._busy.set()

    async def _work(self, journal: Journal, disk: Executor) -> None:
        """Rounds of ruling, one commit, and telling. If the disk fails, nothing more is told."""
        loop, trim_at, last = self._loop, 0.0, False
        while not last:
            await self._busy.wait()
            last, began = self._stopping, loop.time()
            self._rule(began)
            self._busy.clear()
            batch = self._out.take()
            if batch.steps or batch.tables:
                await _write(disk, partial(journal.commit, batch))
            batch.deliver()
            if began >= trim_at:
                trim_at = began + TRIM_SECONDS
                await _write(disk, journal.trim)
            await asyncio.sleep(began + ROUND_SECONDS - loop.time())

    def _rule(self, now: float) -> None:
        for caller, occurrence in self._inbox:
            if occurrence is None:
                self.hub.part(caller, now)
            elif isinstance(occurrence, Refused):
                self.hub.dismiss(caller, occurrence, now)
            else:
                self.hub.hear(caller, occurrence, now)
        self._inbox.clear()
        self._set_alarm()

    def _note(self, caller: Caller, occurrence: Occurrence) -> None:
        self._inbox.append((caller, occurrence))
        self._busy.set()

    async def _hang_up_on_all(self) -> None:
        while self._door.open:
            for connection in list(self._door.open):
                connection.hang_up(CloseCode.GOING_AWAY)
            await asyncio.sleep(ROUND_SECONDS)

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


async def _write(disk: Executor, job: Callable[[], None]) -> None:
    try:
        done = disk.submit(job)
    except RuntimeError:  # Python shuts executors down before a quitting host closes its table.
        job()
    else:
        await asyncio.wrap_future(done)
