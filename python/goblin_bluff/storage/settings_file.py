"""Keeps the settings between launches."""

from pathlib import Path

from goblin_bluff.storage import files
from goblin_bluff.storage.files import Notice, Notify, StoredFile
from goblin_bluff.storage.settings.text import FORMAT, MOST_BYTES, encode, parse
from goblin_bluff.storage.settings.values import Settings, merge

_PROBLEM = "{file}: {problem} The other settings were kept."
_MORE_PROBLEMS = "{file} has {count} more mistakes."
_KEPT = "{file} was mended. The original is kept as {kept}."
_PROBLEMS_TOLD = 2


def settings_path() -> Path:
    """Where the settings are kept."""
    return files.config_folder() / "settings.json"


class SettingsFile(StoredFile[Settings]):
    """The stored settings. A file with mistakes is mended, and its original set aside."""

    EDITED = True

    def __init__(self, notify: Notify, path: Path | None = None) -> None:
        path = path or settings_path()
        super().__init__(path, Settings, form=FORMAT, notify=notify, most_bytes=MOST_BYTES)
        self._problems: tuple[str, ...] = ()
        self._problems_told: tuple[str, ...] = ()

    def load(self) -> Settings:
        """The stored settings, with the default for whatever is missing or wrong."""
        self._problems = ()
        settings = super().load() or Settings()
        # A file that cannot be mended is read again, with the same mistakes, before every save.
        if self._problems != self._problems_told:
            self._problems_told = self._problems
            self._tell_problems()
        if self._problems:
            self._mend(settings)
        return settings

    def save_changes(self, before: Settings, after: Settings) -> bool:
        """Write only what differs, so another copy's changes, or an editor's, are kept."""
        return self.save_merged(after, lambda stored: merge(before, after, stored))

    def decode(self, text: str) -> Settings:
        reading = parse(text)
        self._problems = reading.problems
        return reading.settings

    def encode(self, value: Settings) -> bytes:
        return encode(value)

    def _tell_problems(self) -> None:
        file = self.path.name
        for problem in self._problems[:_PROBLEMS_TOLD]:
            self._notify(Notice(_PROBLEM, {"file": file, "problem": problem}))
        if untold := self._problems[_PROBLEMS_TOLD:]:
            self._notify(Notice(_MORE_PROBLEMS, {"file": file, "count": str(len(untold))}))

    def _mend(self, settings: Settings) -> None:
        if kept := self.keep_original():
            self._notify(Notice(_KEPT, {"file": self.path.name, "kept": kept.name}))
            self.save(settings)
