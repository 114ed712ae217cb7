"""Sends `print` to the engine's log, where the standard output would not be seen."""

import io
import sys
from functools import partial

from pythonscript import objects, threads, variants


def _print_line(line: str) -> None:
    printable = line.replace("\0", "\\0").encode(errors="backslashreplace").decode()
    variants.call_global("print", printable)


class _EngineOutput(io.TextIOBase):
    """Gathers whole lines, because the engine ends each message with a newline."""

    encoding = "utf-8"
    _unfinished = ""

    def write(self, text: str) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in lines:
            if threads.may_call_engine():
                _print_line(line)
            else:
                threads.defer(partial(_print_line, line))
        return len(text)


def redirect() -> None:
    """Do so in a game that the editor started, for its Output panel, or one with no console."""
    if sys.stdout is None or objects.singleton("EngineDebugger").is_active():
        sys.stdout = _EngineOutput()


def restore() -> None:
    """Stop, before the engine goes away."""
    if isinstance(output := sys.stdout, _EngineOutput):
        sys.stdout = sys.__stdout__
        print(output._unfinished, end="")
