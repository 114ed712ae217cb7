"""A wheel's Godot project, copied into the user's cache, since Godot writes into a project."""

import hashlib
import os
import shutil
import sys
import time
from pathlib import Path

from goblin_bluff.toolchain.cache import building, cache_folder, locked

_KEEP_UNUSED = 30 * 24 * 3600  # Seconds.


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
