"""Settings of the whole process that let one server hold a thousand tables."""

import gc
import sys
from contextlib import suppress

_SPARE_FILES = 128


def allow_connections(wanted: int) -> int:
    """Raise this process's limit on open files, and return how many connections it leaves."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted + _SPARE_FILES:
        with suppress(ValueError, OSError):
            more = wanted + _SPARE_FILES if hard < 0 else min(wanted + _SPARE_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (more, hard))
            soft = more
    return wanted if soft < 0 else min(wanted, soft - _SPARE_FILES)


def calm_collector() -> None:
    """Look for cycles in small steps, since a long search stalls every table.

    The young generations are searched while they are small, and the whole heap only after it has
    grown by about a million objects.
    """
    gc.freeze()
    gc.set_threshold(500, 2, 600)
