"""Reading the engine's output."""

import re
import subprocess
from pathlib import Path

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_COMPLAINT = re.compile(
    r"^(?:(?:(?:USER |SCRIPT |SHADER )*(?:ERROR|WARNING)):|Traceback \(most recent call last\))"
    r".*(?:\n[ \t]+.*)*",
    re.MULTILINE,
)
# Xvfb has no refresh to wait for. That is a fact about the screen, not about the game.
_HARMLESS = ("Could not set V-Sync mode",)


def complaints(log: str) -> list[str]:
    """Every error, warning and Python traceback in `log`, each with its indented details."""
    found: list[str] = _COMPLAINT.findall(_COLOUR.sub("", log))
    return [text for text in found if not any(words in text for words in _HARMLESS)]


def run_logged(*command: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    """Run a program unattended. The result's `stdout` is its whole log, errors included."""
    return subprocess.run(
        command,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
