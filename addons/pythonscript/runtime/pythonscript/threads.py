"""Keeps Python's threads away from the engine, and carries their requests to the main thread.

A thread cannot know that a node is still alive, or the engine not quitting, by the time its call
arrives. So it never calls: it queues, and the main thread runs the queue once a frame.
"""

import threading
import time
from collections import deque
from collections.abc import Callable

from pythonscript.native import callback, engine_threads, gd, report

GRACE_SECONDS = 2.0
"""How long quitting waits for threads that are not daemons."""

_pending: deque[Callable[[], object]] = deque()
_closed = False


def may_call_engine() -> bool:
    """Whether the current thread may."""
    return threading.get_ident() in engine_threads


def require_engine_thread() -> None:
    """Refuse a thread that Python started."""
    if threading.get_ident() not in engine_threads:
        raise RuntimeError("a Python thread may reach Godot only through call_deferred()")


def defer(job: Callable[[], object]) -> None:
    """Have the main thread run a job at the end of a frame. Once quitting, drop it."""
    if not _closed:
        _pending.append(job)
        gd.hooks.pending = True


def _run_pending() -> None:
    gd.hooks.pending = False
    for _ in range(len(_pending)):  # not those added meanwhile, or the frame might never end
        try:
            _pending.popleft()()
        except Exception as error:
            report(error)


def start() -> None:
    """Give the loader's frame hook its queue."""
    gd.hooks.run_pending = callback("void(*)(void)", _run_pending)


def stop() -> None:
    """End threads as an interpreter's exit does, except that none can hold up quitting for ever."""
    global _closed
    _closed = True
    _pending.clear()
    gd.hooks.pending = False
    # Executors register here to be told that their idle workers should leave.
    for notify in reversed(getattr(threading, "_threading_atexits", [])):
        threading.Thread(target=notify, daemon=False).start()
    deadline = time.monotonic() + GRACE_SECONDS
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join(max(0.0, deadline - time.monotonic()))
