"""Running the helper programs of set-up and export."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from goblin_bluff.terminal.errors import CommandError

_LINES_SHOWN = 15


def output_of(
    *command: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None
) -> str:
    """Run a program quietly and return what it printed. A failure quotes its last words."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            env=env,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise CommandError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        last = (done.stdout + done.stderr).strip().splitlines()[-_LINES_SHOWN:]
        raise CommandError("\n  ".join([f"{name} failed with status {done.returncode}", *last]))
    return done.stdout
