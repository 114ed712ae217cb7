"""The two servers that `bench server` compares. Each runs in a process of its own."""

import asyncio
import signal
import sys
import time
from collections import defaultdict
from contextlib import suppress
from ipaddress import ip_network
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from goblin_bluff.online.reach import LOOPBACK
from goblin_bluff.online.server import Server
from goblin_bluff.online.tuning import calm_collector

BARE_MESSAGE = "x" * 300


class Usage(NamedTuple):
    cpu: float
    """Seconds of all threads, user and system."""
    kib: float
    """Resident memory."""


def run_server(pipe: Connection, journal: Path | None) -> None:
    """Send the port down ``pipe``, then a ``Usage`` whenever asked. No journal: the bare one."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl+C the benchmark ends this process.
    calm_collector()
    asyncio.run(_serve(pipe, journal))


async def _serve(pipe: Connection, journal: Path | None) -> None:
    def report() -> None:
        try:
            pipe.recv()
        except EOFError:
            sys.exit()
        pipe.send(Usage(time.process_time(), _resident_kib()))

    asyncio.get_running_loop().add_reader(pipe, report)
    if journal is not None:
        await Server(journal, proxies=[ip_network(LOOPBACK)]).run(LOOPBACK, 0, pipe.send)
        return
    tables: defaultdict[str, list[ServerConnection]] = defaultdict(list)

    async def relay(connection: ServerConnection) -> None:
        assert connection.request is not None
        seats = tables[connection.request.path]
        seats.append(connection)
        with suppress(ConnectionClosed):
            async for _move in connection:
                broadcast(seats, BARE_MESSAGE)

    async with serve(relay, LOOPBACK, 0, compression=None) as server:
        pipe.send(server.sockets[0].getsockname()[1])
        await server.serve_forever()


def _resident_kib() -> float:
    if sys.platform == "win32":
        raise NotImplementedError  # `measure` refuses to start there.
    import resource

    with suppress(OSError):
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # In bytes, on macOS.
