"""Running the engine on the game's project, for commands and benchmarks."""

import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.display import has_display, virtual_display
from goblin_bluff.toolchain.process import WINDOWS_CTRL_C, crash
from goblin_bluff.toolchain.project.location import exported_game
from goblin_bluff.toolchain.project.ready import ready_project

Screen = Literal["desktop", "virtual", "any", "headless"]
"""The user's display; a private Xvfb; the first if there is one, else the second; or none."""


def run_engine(
    *arguments: str | Path,
    screen: Screen = "desktop",
    capture: bool = False,
    timeout: float | None = None,
) -> subprocess.CompletedProcess[str]:
    """Set the project up if need be, then run Godot on it until it quits.

    Arguments after a `--` reach the game. With `capture`, the result's `stdout` holds all that
    the engine printed, errors included. Only a desktop plays sound.
    """
    if screen == "any":
        screen = "desktop" if has_display() else "virtual"
    options = _prepare(screen)
    if exported := exported_game():
        # Its dynamic loader is named relative to its own folder, so it must start there.
        command, folder = [str(exported), *options, *map(str, arguments)], exported.parent
    else:
        command, folder = ready_project().command(*options, *arguments), None
    with ExitStack() as stack:
        # Dying of the signal at once would leave the engine and its display running.
        usual = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
        stack.callback(signal.signal, signal.SIGTERM, usual)
        environment = stack.enter_context(virtual_display()) if screen == "virtual" else None
        try:
            return subprocess.run(
                command,
                cwd=folder,
                env=environment,
                stdout=subprocess.PIPE if capture else None,
                stderr=subprocess.STDOUT if capture else None,
                encoding="utf-8",
                errors="replace",
                timeout=timeout,
            )
        except subprocess.TimeoutExpired as error:
            raise CommandError(f"Godot had not finished after {error.timeout:g} s") from error


def exit_status(done: subprocess.CompletedProcess[str]) -> int:
    """The engine's status for us to exit with. A crash would be silent, so it is an error."""
    if done.returncode == WINDOWS_CTRL_C:
        raise KeyboardInterrupt
    if crashed := crash(done.returncode):
        raise CommandError(f"Godot {crashed}")
    return done.returncode


def _prepare(screen: Screen) -> list[str]:
    """See that the machine can offer `screen`, and return the engine options that go with it."""
    if screen == "headless":
        return ["--headless"]
    if screen == "virtual":
        system.require(system.XVFB, system.OPENGL)
        return ["--audio-driver", "Dummy"]
    if not has_display():
        raise CommandError(
            "there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set)."
            " The `demo` command needs none: bots play a match, and `--shots DIR` saves pictures."
        )
    system.require(system.OPENGL)
    return []
