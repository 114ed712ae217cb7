"""Writing, moving and locking files so that neither a crash nor another process loses one."""

import itertools
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, TypeVar

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

T = TypeVar("T")

PATIENCE_SECONDS: Final = 1.0
OPEN_FILES_ARE_HELD = sys.platform == "win32"
"""Whether a file that another program has open can be neither replaced nor deleted."""


def patiently(action: Callable[[], T], seconds: float = PATIENCE_SECONDS) -> T:
    """Do something to a file that a virus scanner or an indexer may have open for a moment."""
    give_up_at = time.monotonic() + seconds
    while OPEN_FILES_ARE_HELD and time.monotonic() < give_up_at:
        try:
            return action()
        except PermissionError:
            time.sleep(0.01)
    return action()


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
        patiently(lambda: draft.replace(path))
    finally:
        patiently(lambda: draft.unlink(missing_ok=True))


def set_aside(path: Path) -> Path:
    """Move a file to a name beside it that nothing has yet, and return that."""
    with fresh_name(path) as kept:
        return patiently(lambda: path.replace(kept))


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


class Lock:
    """One running copy's claim to a file or folder. The system ends it with the process.

    As a context it waits its turn, though never for long: the holder may have hung.
    It does without ``filelock``, whose import would stall the frame of the first save.
    """

    def __init__(self, guarded: Path) -> None:
        self._path = guarded.with_name(f".{guarded.name}.lock")
        self._handle: int | None = None

    def take(self) -> bool:
        """Take it, unless another has it. Where the disk allows no lock, nobody has."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._handle = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError:
            return True
        try:
            if sys.platform == "win32":
                msvcrt.locking(self._handle, msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(self._handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            self.release()
            return not isinstance(error, BlockingIOError | PermissionError)
        return True

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None

    def __enter__(self) -> None:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not self.take() and time.monotonic() < give_up_at:
            time.sleep(0.002)

    def __exit__(self, *_error: object) -> None:
        self.release()
