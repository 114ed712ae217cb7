"""The player's settings."""

from goblin_bluff.storage.settings.text import Reading, encode, parse, read
from goblin_bluff.storage.settings.values import SettingError, Settings, change, rebind, reset

__all__ = [
    "Reading",
    "SettingError",
    "Settings",
    "change",
    "encode",
    "parse",
    "read",
    "rebind",
    "reset",
]
