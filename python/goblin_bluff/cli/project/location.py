"""Where the Godot project is: in the checkout, or staged from the wheel into the user's cache."""

import hashlib
import os
import shutil
import sys
import time
from pathlib import Path

from goblin_bluff.cli.cache import building, cache_folder, locked
from goblin_bluff.cli.errors import CommandError

PACKAGE = Path(__file__).resolve().parents[2]
_IN_WHEEL = PACKAGE / "godot_project"
_KEEP_UNUSED = 30 * 24 * 3600  # Seconds.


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
    """Refuse early, before any engine is fetched, if there is no project to make ready."""
    if not checkout() and not _IN_WHEEL.is_dir():
        raise CommandError("that needs the Godot project, which an exported game does not carry")


def project_root(engine: Path) -> Path:
    """A folder with `project.godot` that Godot may write into."""
    if root := checkout():
        return root
    return staged(_IN_WHEEL, engine)


def staged(source: Path, engine: Path) -> Path:
    """A copy of `source` in the cache, one for each content, engine and Python environment."""
    projects = cache_folder() / "projects"
    target = projects / _key(source, engine)
    if not target.is_dir():
        with locked(projects):
            _drop_unused(projects)
            if not target.is_dir():
                with building(target) as draft:
                    for file in _files(source):
                        copy = draft / file.relative_to(source)
                        copy.parent.mkdir(parents=True, exist_ok=True)
                        shutil.copyfile(file, copy)  # Not the mode: an install may be read-only.
    os.utime(target)
    return target


def _files(source: Path) -> list[Path]:
    found = (file for file in source.rglob("*") if file.parent.name != "__pycache__")
    return sorted(file for file in found if file.is_file())


def _key(source: Path, engine: Path) -> str:
    runtime = f"{engine} {engine.stat().st_mtime_ns} {sys.prefix} {sys.version}"
    digest = hashlib.sha256(os.fsencode(runtime))
    for file in _files(source):
        digest.update(os.fsencode(file.relative_to(source)))
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _drop_unused(projects: Path) -> None:
    """Each upgrade stages a new copy; without this the old ones would pile up."""
    for folder in projects.iterdir():
        if folder.is_dir() and time.time() - folder.stat().st_mtime > _KEEP_UNUSED:
            shutil.rmtree(folder, ignore_errors=True)
