"""The one way to stored files: where they live, and how they are read and written without loss."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
import platformdirs

from goblin_bluff import plaintext
from goblin_bluff.migration import Document, Format, NewerVersionError, VersionError
from goblin_bluff.storage.disk import Lock, fresh_name, patiently, set_aside, write_atomically

T = TypeVar("T")

APP = "goblin-bluff"
MOST_BYTES = 16 * 1024 * 1024

_SET_ASIDE = "{file} is damaged ({cause}). It was set aside as {kept}."
_LEFT_ALONE = "{file} cannot be used ({cause}). It is left alone, and nothing is saved over it."
NOT_SAVED = "{file} could not be saved ({cause}). Play goes on."
_NOT_DELETED = "{file} could not be deleted ({cause})."


def config_folder() -> Path:
    """Where settings live. It may not exist yet."""
    return platformdirs.user_config_path(APP, appauthor=False)


def data_folder() -> Path:
    """Where saves, records, progress and the user's own content live. It may not exist yet."""
    return platformdirs.user_data_path(APP, appauthor=False)


@dataclass(frozen=True)
class Notice:
    """Something to tell the player. Translate ``template``, then format it with ``values``."""

    template: str
    values: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format_map(self.values)


Notify = Callable[[Notice], None]


class StorageError(Exception):
    """A stored file cannot be used. The message is the cause."""


class DamagedError(StorageError):
    """The file is not what its format says."""


class NewerError(StorageError):
    """The file is from a later version of the game."""


def cause_of(error: Exception) -> str:
    """The reason in an error, short enough to show and without its path."""
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return plaintext.excerpt(text, 160)


def read_text(path: Path, most_bytes: int = MOST_BYTES, *, edited: bool = False) -> str:
    """A file's text, as ``plaintext.read`` gives it. One that is not text is damaged."""
    try:
        return patiently(lambda: plaintext.read(path, most_bytes, edited=edited))
    except plaintext.NotTextError as error:
        raise DamagedError(str(error)) from None


def upgraded(document: Document, found: object, form: Format[Document]) -> Document:
    """``document``, of version ``found``, in the present version; or else a ``StorageError``."""
    try:
        return form.upgrade(document, found) | {"version": form.version}
    except NewerVersionError as error:
        raise NewerError(str(error)) from None
    except VersionError as error:
        raise DamagedError(str(error)) from None


class _Header(msgspec.Struct):
    version: Any = None


def decode(text: str, kind: type[T], form: Format[Document]) -> T:
    """Versioned JSON as a ``kind``. The version is judged first: a newer layout is not damage."""
    try:
        found = msgspec.json.decode(text, type=_Header).version
        if type(found) is int and found == form.version:
            value = msgspec.json.decode(text, type=kind)
        else:
            value = msgspec.convert(upgraded(msgspec.json.decode(text), found, form), kind)
        _check_portable(msgspec.to_builtins(value))
    except msgspec.DecodeError as error:
        raise DamagedError(str(error)) from None
    except RecursionError:
        raise DamagedError("it is nested too deeply") from None
    return value


def _check_portable(value: object) -> None:
    """JSON allows text and numbers that the engine cannot take, and so no screen could show."""
    if isinstance(value, str) and "\0" in value:
        raise DamagedError(f"it holds a control code in {plaintext.excerpt(value)!r}")
    if isinstance(value, int) and value.bit_length() > 63:
        raise DamagedError("it holds too large a number")
    if isinstance(value, dict | list | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            _check_portable(part)


class StoredFile(Generic[T]):
    """One versioned JSON file. Trouble never raises: it goes to ``notify``, and play goes on.

    ``kind`` is a msgspec Struct with a ``version`` field, and ``form`` the history of its format.
    A file that is damaged, unreadable or newer is never written over.
    """

    EDITED: ClassVar[bool] = False
    """Whether people edit this kind of file, so that it may be in Notepad's "ANSI"."""

    def __init__(
        self,
        path: Path,
        kind: type[T],
        *,
        form: Format[Document],
        notify: Notify,
        most_bytes: int = MOST_BYTES,
    ) -> None:
        self.path = path
        self._kind = kind
        self._form = form
        self._notify = notify
        self._most_bytes = most_bytes
        self._ours: tuple[int, ...] | None = None
        self._unread = False
        self._last_told: Notice | None = None

    def load(self) -> T | None:
        """What the file holds, or None if it is missing or cannot be used."""
        self._ours, self._unread = None, False
        try:
            seen = self._fingerprint()
            value = self.decode(self._read()) if seen else None
        except DamagedError as error:
            self._set_aside(error)
        except (NewerError, OSError) as error:
            self._unread = True
            self._tell(_LEFT_ALONE, error)
        else:
            self._ours = seen
            return value
        return None

    def save(self, value: T) -> bool:
        """Write ``value``, and say whether that worked. The same failure is told once."""
        try:
            if not self._may_replace():
                return False
            data = self.encode(value)
            if len(data) > self._most_bytes:
                raise OSError(f"it would be larger than {self._most_bytes:,} bytes")
            write_atomically(self.path, data)
            self._ours = self._fingerprint()
        except OSError as error:
            self._tell(NOT_SAVED, error)
            return False
        self._last_told = None
        return True

    def save_merged(self, value: T, merge: Callable[[T], T]) -> bool:
        """Write what ``merge`` makes of the file as it is now, or ``value`` if there is none.

        So what another running copy of the game has stored meanwhile is kept.
        """
        with Lock(self.path):
            stored = self.load()
            return self.save(merge(stored) if self._ours and stored is not None else value)

    def changed_elsewhere(self) -> bool:
        """Whether it is no longer the file that was last read or written here."""
        try:
            return self._ours not in (None, self._fingerprint())
        except OSError:
            return False

    def delete(self) -> None:
        """Remove the file, unless it is one to leave alone."""
        try:
            if self._may_replace() and self._fingerprint():
                patiently(self.path.unlink)
                self._ours = ()
        except OSError as error:
            self._tell(_NOT_DELETED, error)

    def keep_original(self) -> Path | None:
        """Copy a partly usable file aside. If that fails, it is not saved over."""
        try:
            with fresh_name(self.path) as kept:
                write_atomically(kept, self.path.read_bytes())
        except OSError as error:
            self._ours = None
            self._tell(NOT_SAVED, error)
            return None
        return kept

    def decode(self, text: str) -> T:
        """Read the file's text, or raise a StorageError. Override it to check more."""
        return decode(text, self._kind, self._form)

    def encode(self, value: T) -> bytes:
        """The bytes to store."""
        return msgspec.json.encode(value)

    def _read(self) -> str:
        return read_text(self.path, self._most_bytes, edited=self.EDITED)

    def _fingerprint(self) -> tuple[int, ...]:
        """Tells one state of the file from another. Empty if there is no file."""
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return ()
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _may_replace(self) -> bool:
        """Looks at a file that we have not read or written ourselves before it is lost."""
        if self._unread and self._fingerprint():
            return False  # It may be readable by now, but play began without what it holds.
        if self._fingerprint() != self._ours:
            self.load()
        return self._ours is not None

    def _set_aside(self, damage: DamagedError) -> None:
        try:
            kept = set_aside(self.path)
        except OSError:
            self._tell(_LEFT_ALONE, damage)
        else:
            self._ours = ()
            self._tell(_SET_ASIDE, damage, kept=kept.name)

    def _tell(self, template: str, error: Exception, **values: str) -> None:
        notice = Notice(template, {"file": self.path.name, "cause": cause_of(error), **values})
        if notice != self._last_told:
            self._last_told = notice
            self._notify(notice)
