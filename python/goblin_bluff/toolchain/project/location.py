"""Where this code runs from: a checkout, an installed wheel or an export."""

import sys
from pathlib import Path

from goblin_bluff.terminal.errors import CommandError

PACKAGE = Path(__file__).resolve().parents[2]
IN_WHEEL = PACKAGE / "godot_project"


def checkout() -> Path | None:
    """The clone that this code runs from, if it was not installed from a wheel."""
    root = PACKAGE.parents[1]
    return root if (root / "project.godot").is_file() else None


def exported_game() -> Path | None:
    """The game's executable, if this Python is the one inside an export."""
    beside = (Path(sys.prefix).parent / f"goblin-bluff.{ending}" for ending in ("bin", "exe"))
    return next(
        (path for path in beside if path.with_suffix(".pck").exists() and path.exists()), None
    )


def require_checkout(command: str) -> Path:
    """The checkout, for a command that is only of use in one."""
    root = checkout()
    if root is None:
        raise CommandError(f"`{command}` works on the game's source: run it from a clone")
    return root


def make_output_folder(folder: Path) -> Path:
    """Make `folder`. If it is new or empty and in the checkout, keep Godot from importing it."""
    folder.mkdir(parents=True, exist_ok=True)
    folder, root = folder.resolve(), checkout()
    if root and folder.is_relative_to(root) and not any(folder.iterdir()):
        (folder / ".gdignore").touch()
    return folder


def require_project() -> None:
    """Refuse early, before any engine is fetched, if the project cannot be made ready."""
    if not checkout() and not IN_WHEEL.is_dir():
        raise CommandError("that needs the Godot project, which an exported game does not carry")
    if "WindowsApps" in Path(sys.base_prefix).parts:  # No other program may load a DLL from there.
        raise CommandError("Godot cannot load the Microsoft Store's Python: install python.org's")
    if sys.maxsize < 2**32:
        raise CommandError("Godot cannot load a 32-bit Python: install a 64-bit one")
