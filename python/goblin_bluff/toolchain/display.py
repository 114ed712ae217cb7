"""The screen that a window opens on: the user's, or a private Xvfb."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from goblin_bluff.terminal.errors import CommandError


def has_display() -> bool:
    """Whether this session can show a window."""
    if sys.platform in ("win32", "darwin"):
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


@contextmanager
def virtual_display(size: tuple[int, int] = (1280, 720)) -> Iterator[dict[str, str]]:
    """Run an Xvfb on a free display number, and yield the environment that draws on it."""
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            if not number:
                raise CommandError(f"Xvfb did not start; `Xvfb -screen 0 {screen}` will say why")
            environment = os.environ | {"DISPLAY": f":{number}"}
            environment.pop("WAYLAND_DISPLAY", None)
            yield environment
        finally:
            server.terminate()
