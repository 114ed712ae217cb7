"""The Settings node: checks and stores what the player chooses. Scenes reach it through Prefs."""

from collections.abc import Callable
from typing import Any

import msgspec

from goblin_bluff.storage import settings
from goblin_bluff.storage.bindings import BUTTON_NAMES
from goblin_bluff.storage.files import Notice
from goblin_bluff.storage.settings_file import SettingsFile
from godot import Node, Vector2i, exposed, signal


@exposed
class Settings(Node):
    """Each command returns "" if it worked, or else why it was refused."""

    changed = signal(values=dict)
    """The settings that now hold another value, by key."""
    noticed = signal(text=str)
    """Trouble with the file that the player should hear of."""

    def _ready(self) -> None:
        self._file = SettingsFile(self._tell)
        self._current = self._saved = settings.Settings()

    def restore(self) -> None:
        """Read the stored settings, and announce them all."""
        self._current = self._saved = self._file.load()
        self.emit_signal("changed", _for_scenes(self._current))

    def values(self) -> dict[str, Any]:
        return _for_scenes(self._current)

    def defaults(self) -> dict[str, Any]:
        return _for_scenes(settings.Settings())

    def store(self, key: str, value: Any) -> str:
        plain = (value.x, value.y) if isinstance(value, Vector2i) else value
        return self._update(settings.change, str(key), plain)

    def bind_key(self, action: str, key: str) -> str:
        return self._update(settings.rebind, "keys", str(action), key)

    def bind_button(self, action: str, index: int) -> str:
        name = BUTTON_NAMES[index] if 0 <= index < len(BUTTON_NAMES) else str(index)
        return self._update(settings.rebind, "buttons", str(action), name)

    def reset(self, keys: list[str]) -> str:
        return self._update(settings.reset, [str(key) for key in keys])

    def _update(self, edit: Callable[..., settings.Settings], *arguments: object) -> str:
        before = self.values()
        try:
            self._current = edit(self._current, *arguments)
        except settings.SettingError as error:
            return str(error)
        if news := {key: value for key, value in self.values().items() if value != before[key]}:
            if self._file.save_changes(self._saved, self._current):
                self._saved = self._current
            self.emit_signal("changed", news)
        return ""

    def _tell(self, notice: Notice) -> None:
        self.emit_signal("noticed", self.tr(notice.template).format_map(notice.values))


def _for_scenes(chosen: settings.Settings) -> dict[str, Any]:
    return msgspec.structs.asdict(chosen) | {
        "window_size": Vector2i(*chosen.window_size),
        "buttons": {action: BUTTON_NAMES.index(name) for action, name in chosen.buttons.items()},
    }
