"""The user's cache, and the two habits that keep it whole: lock it, and rename into place."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from goblin_bluff.storage.disk import patiently

_SCAN_SECONDS = 60  # A virus scanner takes a while over a new engine or a whole Python.


def cache_folder() -> Path:
    """Where engines and staged projects are kept. Deleting it loses nothing of the player's."""
    chosen = os.environ.get("GOBLIN_BLUFF_CACHE", "").strip()
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_cache_path("goblin-bluff", appauthor=False)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other processes from setting `folder` up at the same time."""
    from filelock import FileLock  # Slow to import, and most starts change nothing.

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "setup.lock"):
        yield


def rename(draft: Path, target: Path) -> Path:
    """Give something that was just written its name, once no other program has it open."""
    return patiently(lambda: draft.replace(target), _SCAN_SECONDS)


@contextmanager
def building(target: Path) -> Iterator[Path]:
    """Yield an empty folder that replaces `target` once the block has succeeded.

    So `target` is never half made, even if the process is killed.
    """
    draft = target.with_name(f"{target.name}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
        if target.exists():
            patiently(lambda: shutil.rmtree(target), _SCAN_SECONDS)
        rename(draft, target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
