"""The table server under load on loopback, beside a bare `websockets` server."""

import asyncio
import gc
import multiprocessing
import os
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.benchmarks._load import SEATS, BareTable, LoadTable, RealTable, play
from goblin_bluff.benchmarks._servers import Usage, run_server
from goblin_bluff.online.tuning import allow_connections
from goblin_bluff.terminal.console import step
from goblin_bluff.terminal.errors import CommandError

_START_SECONDS = 120


def measure(
    tables: Annotated[int, typer.Option(min=10, max=1500, help="Tables of four people.")] = 1000,
    seconds: Annotated[int, typer.Option(min=1, max=600, help="The length of each run.")] = 20,
) -> dict[str, object]:
    """Moves per CPU-second, latency and memory, with each table making a move a second."""
    if sys.platform == "win32":
        raise CommandError("this benchmark needs Linux or macOS")
    if allow_connections(tables * SEATS) < tables * SEATS:
        raise CommandError(f"{tables} tables need {tables * SEATS} open files; raise `ulimit -n`")
    load = os.getloadavg()[0]
    floor = _run(BareTable, tables, seconds)
    full = _run(RealTable, tables, seconds)
    tenth = _run(RealTable, tables // 10, seconds)
    return {
        "floor_ratio": full["moves_per_cpu_second"] / floor["moves_per_cpu_second"],
        "cost_per_table_full_over_tenth": full["cpu_ms_per_move"] / tenth["cpu_ms_per_move"],
        "full": full,
        "tenth": tenth,
        "floor": floor,
        "load_average_before": load,
    }


def _run(kind: type[LoadTable], tables: int, seconds: int) -> dict[str, float]:
    """One fresh server process, measured from inside, so the load's own cost is not counted."""
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()

    def usage() -> Usage:
        pipe.send("usage")
        figures: Usage = pipe.recv()
        return figures

    async def load(port: int) -> dict[str, float]:
        (await kind.open(port, tables)).abort()  # The first table pays for imports.
        empty = usage()
        seated = [await kind.open(port, number) for number in range(tables)]
        gc.collect()
        gc.freeze()  # A pause of this process would be counted as the server's latency.
        before = usage()
        latencies = await play(seated, seconds)
        after = usage()
        for table in seated:
            table.abort()
        gc.unfreeze()
        cpu, percentiles = after.cpu - before.cpu, statistics.quantiles(latencies, n=100)
        return {
            "tables": tables,
            "moves": len(latencies),
            "moves_per_cpu_second": len(latencies) / cpu,
            "cpu_ms_per_move": 1000 * cpu / len(latencies),
            "p50_ms": 1000 * percentiles[49],
            "p99_ms": 1000 * percentiles[98],
            "kib_per_table": (after.kib - empty.kib) / tables,
        }

    with tempfile.TemporaryDirectory() as folder, step(f"{tables} {kind.LABEL} for {seconds} s"):
        journal = Path(folder) if kind is RealTable else None
        server = context.Process(target=run_server, args=(far_end, journal), daemon=True)
        server.start()
        far_end.close()
        try:
            if not pipe.poll(_START_SECONDS):
                raise CommandError("the server did not start")
            return asyncio.run(load(pipe.recv()))
        finally:
            server.kill()
            server.join()
