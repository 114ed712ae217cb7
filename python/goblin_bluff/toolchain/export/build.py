"""An export from start to end, for the system that this runs on."""

import sys
import tomllib
from pathlib import Path

from goblin_bluff.terminal.console import step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import building
from goblin_bluff.toolchain.engine.official import processor
from goblin_bluff.toolchain.export import licences, linux, macos, windows
from goblin_bluff.toolchain.export.interpreter import precompile
from goblin_bluff.toolchain.project.ready import Project

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_ASSEMBLE = {"linux": linux.assemble, "windows": windows.assemble, "macos": macos.assemble}
_MARK = "licences/godot.txt"


def export_game(project: Project, parent: Path) -> Path:
    """Write `goblin-bluff/` in `parent`. An earlier export stays until this one is whole."""
    folder = parent.resolve() / "goblin-bluff"
    if folder.exists() and not (folder / _MARK).is_file():
        raise CommandError(f"{folder} is in the way, and is not an earlier export")
    with building(folder) as draft:
        (draft / ".gdignore").touch()  # Or Godot would import the export, if it is in the project.
        _ASSEMBLE[_SYSTEM](project, draft)
        licences.add_for_game(project, draft)
        with step("Compiling Python modules"):
            precompile(draft)
        if _SYSTEM == "macos":
            macos.sign(draft)
    return folder


def release_name(root: Path) -> str:
    """Such as "goblin-bluff-0.1.0-linux-x86_64"."""
    version = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    return f"goblin-bluff-{version}-{_SYSTEM}-{processor()}"
