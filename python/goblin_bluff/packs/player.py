"""Packs as a running game meets them: asking before one is installed, and finding its scenes."""

from pathlib import Path
from typing import Any, Final

import platformdirs

from goblin_bluff.packs import archive, store
from goblin_bluff.packs.archive import Manifest, PackError
from goblin_bluff.storage.files import Notice, Notify, cause_of

WARNING: Final = (
    "A pack can run code on this computer, like any program. "
    "Install it only if you trust whoever made it."
)
_REFUSED: Final = "{file} was not installed ({cause})."
_UNUSABLE: Final = "The pack {file} cannot be used ({cause}). Settings can remove it."
_NOT_REMOVED: Final = "{file} could not be removed ({cause})."


class PlayerPacks:
    """Trouble never raises: it goes to ``notify``.

    Packs are kept in ``folder``, and unpacked into ``cache``, which the engine calls ``address``.
    """

    def __init__(self, folder: Path, cache: Path, address: str, notify: Notify) -> None:
        self._store = store.PackStore(folder)
        self._cache, self._address, self._notify = cache, address, notify
        self._asked: tuple[str, Manifest, bytes] | None = None
        self._told: list[Notice] = []
        store.sweep(cache, self._store.installed())  # Later, a match might be using one.

    def usable(self) -> list[dict[str, Any]]:
        """Each installed pack's kind, id, unpacked folder and scenes, as the engine's paths."""
        found = []
        for each in self._store.installed():
            try:
                if each.manifest is None:
                    raise PackError(each.problem)
                store.unpack(each, self._cache, self._address)
            except (PackError, OSError) as error:
                notice = Notice(_UNUSABLE, {"file": each.path.name, "cause": cause_of(error)})
                if notice not in self._told:
                    self._told.append(notice)
                    self._notify(notice)
            else:
                kind, folder = each.manifest.kind, f"{self._address}/{each.folder}"
                scenes = [f"{folder}/{scene}" for scene in each.manifest.scenes]
                found.append(
                    {"kind": kind, "id": each.manifest.id, "folder": folder, "scenes": scenes}
                )
        return found

    def rows(self) -> list[dict[str, Any]]:
        """For the list in Settings: the installed packs, then those in the player's downloads."""
        offered = self._store.on_offer(platformdirs.user_downloads_path())
        return [
            {
                "installed": each not in offered,
                "path": str(each.path),
                "file": each.path.name,
                "title": each.manifest.title if each.manifest else each.path.name,
                "kind": each.manifest.kind if each.manifest else "",
                "problem": each.problem,
            }
            for each in self._store.installed() + offered
        ]

    def consider(self, path: Path) -> dict[str, Any]:
        """Check a file, and return what to ask the player; or nothing, having said why not."""
        self._asked = None
        try:
            pack, data = archive.read(path)
        except PackError as error:
            self._notify(Notice(_REFUSED, {"file": path.name, "cause": cause_of(error)}))
            return {}
        manifest = pack.manifest
        self._asked = path.name, manifest, data
        replaces = self._store.has(manifest)
        return {
            "title": manifest.title,
            "kind": manifest.kind,
            "replaces": replaces,
            "warning": WARNING,
        }

    def answer(self, yes: bool) -> bool:
        """Install the pack last considered, as it was then, or let it go. Say if it went in."""
        asked, self._asked = self._asked, None
        if not (yes and asked):
            return False
        name, manifest, data = asked
        try:
            self._store.install(manifest, data)
        except OSError as error:
            self._notify(Notice(_REFUSED, {"file": name, "cause": cause_of(error)}))
            return False
        return True

    def remove(self, name: str) -> None:
        try:
            self._store.remove(name)
        except OSError as error:
            self._notify(Notice(_NOT_REMOVED, {"file": name, "cause": cause_of(error)}))
