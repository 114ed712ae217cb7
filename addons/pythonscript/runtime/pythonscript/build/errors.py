"""How the build step fails."""

import subprocess
from collections.abc import Sequence
from pathlib import Path


class BuildError(Exception):
    """The addon could not be built; the message says why."""


class CompilerError(BuildError):
    """No compiler at hand could build the loader."""


def run(command: Sequence[str | Path], folder: Path) -> None:
    """Run a tool in a folder, and raise with its output if it fails."""
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise BuildError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        output = (done.stdout + done.stderr).strip()
        raise BuildError(f"{command[0]} failed with code {done.returncode}:\n{output}")
