"""Which engine to run."""

import os
import shutil
from pathlib import Path


def installed_engine() -> Path | None:
    """The engine that this machine already has."""
    found = shutil.which(os.environ.get("GODOT") or "godot")
    return Path(found) if found else None
