"""Writing, moving and locking files so that neither a crash nor another process loses one."""

import itertools
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace ``path`` so that a crash at any moment leaves either the old file or the new."""
    path = Path(os.path.realpath(path))  # A linked file stays linked.
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Move a file to a name beside it that nothing has yet, and return that."""
    with fresh_name(path) as kept:
        return path.replace(kept)


@contextmanager
def fresh_name(path: Path) -> Iterator[Path]:
    """An empty file to keep ``path`` as. It is taken away again if that fails."""
    for number in itertools.count(1):
        kept = path.with_name(f"{path.name}.damaged-{number}")
        with suppress(FileExistsError):
            kept.touch(exist_ok=False)  # Claims the name, even against another process.
            break
    try:
        yield kept
    except OSError:
        kept.unlink()
        raise
