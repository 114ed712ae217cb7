"""The player's installed packs: the files themselves, and unpacked copies for the engine."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from goblin_bluff.packs.archive import ROOT, SUFFIX, TEXT_SUFFIXES, Manifest, Pack, PackError
from goblin_bluff.storage.disk import patiently, write_atomically
from goblin_bluff.storage.files import cause_of

_MOST_FOUND: Final = 50


class Listed(NamedTuple):
    """A pack file: what it holds, or else why it cannot be used."""

    path: Path
    manifest: Manifest | None = None
    digest: str = ""
    problem: str = ""

    @property
    def folder(self) -> str:
        """Its unpacked copy's name. Each version has its own, so the engine never mixes two."""
        assert self.manifest
        return f"{self.manifest.key}-{self.digest}"


def packs_in(folder: Path, most: int | None = None) -> list[Listed]:
    """The pack files in a folder, by name. Only their manifests are read."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == SUFFIX)
    except OSError:
        return []
    return [_listed(path) for path in paths[:most] if path.is_file()]


def _listed(path: Path) -> Listed:
    try:
        with path.open("rb") as file:
            pack = Pack(file)
    except (PackError, OSError) as error:
        return Listed(path, problem=cause_of(error))
    return Listed(path, pack.manifest, pack.digest)


class PackStore:
    """The packs that the player has agreed to, in ``folder``."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def installed(self) -> list[Listed]:
        return packs_in(self.folder)

    def on_offer(self, folder: Path) -> list[Listed]:
        """The packs in ``folder``, such as the player's downloads, that are not installed."""
        have = {each.digest for each in self.installed() if each.manifest}
        return [each for each in packs_in(folder, _MOST_FOUND) if each.digest not in have]

    def has(self, manifest: Manifest) -> bool:
        """Whether installing this would replace a pack."""
        return self._path(manifest).exists()

    def install(self, manifest: Manifest, data: bytes) -> None:
        """Keep a pack that ``archive.read`` has checked. Raises ``OSError``."""
        write_atomically(self._path(manifest), data)

    def remove(self, name: str) -> None:
        """Delete the installed file of that name. Raises ``OSError``."""
        for each in self.installed():
            if each.path.name == name:
                patiently(each.path.unlink)

    def _path(self, manifest: Manifest) -> Path:
        return self.folder / f"{manifest.key}{SUFFIX}"


def unpack(listed: Listed, cache: Path, address: str) -> None:
    """Unpack into a folder of ``cache``, which the engine calls ``address``, unless that is done.

    Raises ``PackError`` or ``OSError``.
    """
    target = cache / listed.folder
    if target.is_dir():
        return
    cache.mkdir(parents=True, exist_ok=True)
    root = f"{address}/{listed.folder}/".encode()
    with listed.path.open("rb") as file, tempfile.TemporaryDirectory(dir=cache) as scratch:
        draft = Path(scratch, "pack")
        for name, content in Pack(file).files():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            is_text = name.endswith(TEXT_SUFFIXES)
            (draft / name).write_bytes(content.replace(ROOT.encode(), root) if is_text else content)
        try:
            patiently(lambda: draft.rename(target))
        except OSError:
            if not target.is_dir():  # Otherwise another copy of the game was quicker.
                raise


def sweep(cache: Path, wanted: Iterable[Listed]) -> None:
    """Delete the unpacked copies of packs that have been removed or replaced."""
    keep = {each.folder for each in wanted if each.manifest}
    for folder in cache.glob("*-*"):
        if folder.name not in keep:
            shutil.rmtree(folder, ignore_errors=True)
