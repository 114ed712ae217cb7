"""The node behind the Packs autoload: checks, installs and removes the player's packs."""

from functools import cached_property
from pathlib import Path
from typing import Any

from goblin_bluff import deferred
from goblin_bluff.session.current import session
from goblin_bluff.storage import layout
from godot import Node, ProjectSettings, exposed

_UNPACKED = "user://packs"


@exposed
class PackStore(Node):
    @cached_property
    def _packs(self) -> "deferred.player_packs.PlayerPacks":
        folder, cache = session().folder / layout.PACKS, ProjectSettings.globalize_path(_UNPACKED)
        return deferred.player_packs.PlayerPacks(folder, Path(cache), _UNPACKED, session().notify)

    def usable(self) -> list[dict[str, Any]]:
        return self._packs.usable() if (session().folder / layout.PACKS).exists() else []

    def rows(self) -> list[dict[str, Any]]:
        return self._packs.rows()

    def consider(self, path: str) -> dict[str, Any]:
        return self._packs.consider(Path(path))

    def answer(self, yes: bool) -> bool:
        return self._packs.answer(yes)

    def remove(self, file: str) -> None:
        self._packs.remove(file)
