"""Spreads series of matches over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context
from operator import call
from typing import Final, Protocol, Self, TypeVar

from goblin_bluff.simulation.entrants import BotError
from goblin_bluff.simulation.series import Series
from goblin_bluff.simulation.tally import Tally


class _Summable(Protocol):
    def __add__(self, other: Self, /) -> Self: ...


T = TypeVar("T", bound=_Summable)

BATCH: Final = 50
"""Matches that a worker plays between reports."""
_BATCHES_A_ROUND: Final = 1000
"""Batches queued at once, which bounds the memory of a very long run."""


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(
    contests: Sequence[Series],
    matches: int,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda _played: None,
) -> list[Tally]:
    """Play ``matches`` of each series. The result is the same for any number of ``jobs``.

    ``progress`` is told the size of each batch as it ends.
    """
    return spread([series.play for series in contests], matches, BATCH, jobs, progress)


def spread(
    contests: Sequence[Callable[[range], T]],
    count: int,
    batch: int,
    jobs: int | None,
    progress: Callable[[int], None],
) -> list[T]:
    """Give each contest the numbers below ``count``, a ``batch`` at a time, and sum its results."""
    totals = [contest(range(0)) for contest in contests]
    work = [
        (index, range(start, min(start + batch, count)))
        for index in range(len(contests))
        for start in range(0, count, batch)
    ]
    batches = [partial(contests[index], numbers) for index, numbers in work]
    played = _play(batches, min(jobs or cores(), len(batches)))
    for (index, numbers), result in zip(work, played, strict=True):
        totals[index] += result
        progress(len(numbers))
    return totals


def _play(batches: Sequence[Callable[[], T]], jobs: int) -> Iterator[T]:
    if jobs <= 1:
        yield from map(call, batches)
        return
    # Spawned, since forking is unsafe beside the thread that draws the progress bar.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_leave_ctrl_c_to_the_parent)
    try:
        for start in range(0, len(batches), _BATCHES_A_ROUND):
            queued = batches[start : start + _BATCHES_A_ROUND]
            yield from pool.map(call, queued)
    except BrokenProcessPool:
        raise BotError("a worker process died; --jobs 1 plays in this one") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
