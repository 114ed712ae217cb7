"""The failure that a command expects and can explain."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class CommandError(Exception):
    """Ends a command with one plain message, which names the cause and the remedy if any."""


@contextmanager
def plain_failures() -> Iterator[None]:
    """Exit without a traceback on an expected failure or on Ctrl+C."""
    try:
        yield
    except (CommandError, OSError) as error:
        print(f"goblin-bluff: {_in_words(error)}", file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


def _in_words(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
