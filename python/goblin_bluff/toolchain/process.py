"""Running the helper programs of set-up and export."""

import signal
import subprocess
from collections.abc import Mapping
from pathlib import Path

from goblin_bluff.terminal.errors import CommandError

_LINES_SHOWN = 15
_FIRST_WINDOWS_FAULT = 0x80000000
_WINDOWS_FAULTS = {
    0xC0000005: "an access violation",
    0xC000001D: "an instruction that this processor lacks",
    0xC00000FD: "a stack overflow",
    0xC0000135: "a missing DLL",
}
WINDOWS_CTRL_C = 0xC000013A


def crash(status: int) -> str | None:
    """How a program that ended with `status` crashed, in words, or None if it exited."""
    if status < 0:
        return f"was ended by a signal: {signal.strsignal(-status)}"
    if status >= _FIRST_WINDOWS_FAULT:
        return f"crashed with {_WINDOWS_FAULTS.get(status, 'a Windows error')} (0x{status:08X})"
    return None


def failure(status: int) -> str:
    """What to say, after its name, of a program that ended with `status`."""
    return crash(status) or f"failed with status {status}"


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
        raise CommandError("\n  ".join([f"{name} {failure(done.returncode)}", *last]))
    return done.stdout
