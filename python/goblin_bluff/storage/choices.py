"""What each set-up screen last had chosen."""

from pathlib import Path
from typing import Any, Final

from msgspec import Struct

from goblin_bluff.migration import Document, Format
from goblin_bluff.storage.files import Notify, StoredFile

FORMAT: Final = Format[Document]()
MOST_BYTES: Final = 64 * 1024

Choice = dict[str, str | int | bool | list[str]]


class _Stored(Struct):
    version: int = FORMAT.version
    screens: dict[str, Choice] = {}


class Choices:
    def __init__(self, path: Path, notify: Notify) -> None:
        self._file = StoredFile(path, _Stored, form=FORMAT, notify=notify, most_bytes=MOST_BYTES)
        self._stored: _Stored | None = None

    def recall(self, screen: str) -> dict[str, Any]:
        """The last choice on ``screen``; empty if there is none."""
        return self._screens().get(screen, {})

    def remember(self, screen: str, choice: Choice) -> None:
        screens = self._screens()
        if screens.get(screen) != choice:
            screens[screen] = choice
            self._file.save_merged(
                _Stored(screens=screens),
                lambda stored: _Stored(screens=screens | stored.screens | {screen: choice}),
            )

    def _screens(self) -> dict[str, Choice]:
        if self._stored is None:
            self._stored = self._file.load() or _Stored()
        return self._stored.screens
