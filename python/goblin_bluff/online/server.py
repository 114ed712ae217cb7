"""The asyncio server, the same whether `serve` or the game runs it."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final

from goblin_bluff.content import Library
from goblin_bluff.online.clients import Network
from goblin_bluff.online.hub import Hub
from goblin_bluff.online.journal import Journal
from goblin_bluff.online.limits import Limits
from goblin_bluff.online.listener import Incoming, Listener
from goblin_bluff.online.outbox import Outbox, Peer
from goblin_bluff.online.pages import Pages
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.room import Services

ROUND_SECONDS: Final = 0.015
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
        self._inbox: list[tuple[Peer, Incoming]] = []
        self._stopping = False
        self._out = Outbox(self._busy.set)
        pages = Pages(limits, may_host=only_code is None)
        self.listener = Listener(limits, proxies, self._receive, pages)
        self._alarm: asyncio.TimerHandle | None = None
        self.hub = Hub(Services(library or Library(), limits, self._out), only_code)

    async def run(self, host: str | None, port: int, on_listening: Callable[[int], None]) -> None:
        """Serve until :meth:`stop`. Raises ``OSError`` or ``JournalError`` if it cannot go on."""
        with closing(Journal(self._folder)) as journal, ThreadPoolExecutor(1, "journal") as disk:
            self.hub.restore(journal, self._loop.time())
            self._set_alarm()
            async with self.listener.listening(host, port) as bound:
                try:
                    on_listening(bound)
                    await self._work(journal, disk)
                finally:
                    self._stopping = True

    def stop(self, closing_tables: Reason | None = None) -> None:
        """Finish the last commit and stop. Tables resume at the next start, unless closed."""
        if closing_tables is not None:
            self.hub.close_all(closing_tables)
        self._stopping = True
        self._busy.set()

    async def _work(self, journal: Journal, disk: Executor) -> None:
        """In each round: act on the messages that have come, commit once, then send the replies.

        If the commit fails, the replies are never sent.
        """
        loop, trim_at, last = self._loop, 0.0, False
        while not last:
            await self._busy.wait()
            last, began = self._stopping, loop.time()
            self._empty_inbox(began)
            self._busy.clear()
            batch = self._out.take()
            if batch.steps or batch.tables:
                await _write(disk, partial(journal.commit, batch))
            batch.deliver()
            if began >= trim_at:
                trim_at = began + TRIM_SECONDS
                await _write(disk, journal.trim)
            await asyncio.sleep(began + ROUND_SECONDS - loop.time())

    def _empty_inbox(self, now: float) -> None:
        for peer, incoming in self._inbox:
            if incoming is None:
                self.hub.part(peer, now)
            elif isinstance(incoming, Refused):
                self.hub.dismiss(peer, incoming, now)
            else:
                self.hub.hear(peer, incoming, now)
        self._inbox.clear()
        self._set_alarm()

    def _receive(self, peer: Peer, incoming: Incoming) -> None:
        self._inbox.append((peer, incoming))
        self._busy.set()

    def _set_alarm(self) -> None:
        due, alarm = self.hub.next_due(), self._alarm
        if due is not None and (alarm is None or due < alarm.when()):
            if alarm is not None:
                alarm.cancel()
            self._alarm = self._loop.call_at(due, self._on_alarm)

    def _on_alarm(self) -> None:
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
