"""The node behind the Packs autoload: checks, installs and removes the player's packs."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from goblin_bluff import packs
from goblin_bluff.session.current import session
from godot import Node, ProjectSettings, exposed

if TYPE_CHECKING:
    from goblin_bluff.packs.player import PlayerPacks

_UNPACKED = "user://packs"


@exposed
class PackStore(Node):
    @cached_property
    def _packs(self) -> "PlayerPacks":
        from goblin_bluff.packs.player import PlayerPacks  # Most starts never need it.

        cache = Path(ProjectSettings.globalize_path(_UNPACKED))
        return PlayerPacks(session().folder / packs.FOLDER, cache, _UNPACKED, session().notify)

    def usable(self) -> list[dict[str, Any]]:
        return self._packs.usable() if (session().folder / packs.FOLDER).exists() else []

    def rows(self) -> list[dict[str, Any]]:
        return self._packs.rows()

    def consider(self, path: str) -> dict[str, Any]:
        return self._packs.consider(Path(path))

    def answer(self, yes: bool) -> bool:
        return self._packs.answer(yes)

    def remove(self, file: str) -> None:
        self._packs.remove(file)
