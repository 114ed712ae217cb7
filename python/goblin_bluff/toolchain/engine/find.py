"""Looking for an engine that is already on this machine. Nothing here uses the network."""

import os
import re
import shutil
from enum import StrEnum
from pathlib import Path

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import cache_folder
from goblin_bluff.toolchain.process import output_of

OLDEST = (4, 6)
_NAMES_ON_PATH = ("godot", "godot4")
_INSIDE_MACOS_APP = "Contents/MacOS/Godot"
# A fetched engine is renamed to one of these, whatever its version.
_FETCHED_NAMES = ("godot", "godot.exe", f"Godot.app/{_INSIDE_MACOS_APP}")
_VERSION = re.compile(r"^(\d+)\.(\d+)(?:\.\d+)?\.[a-z]+\d*(?=(\.mono)?)", re.MULTILINE)


class Source(StrEnum):
    """Where an engine can be fetched from."""

    DEBIAN = "debian"
    OFFICIAL = "official"

    @property
    def folder(self) -> Path:
        """Where this source's engine is kept."""
        return engines_folder() / self.value


def engines_folder() -> Path:
    """The part of the cache that holds engines and their downloads."""
    return cache_folder() / "engines"


def checked_version(engine: Path) -> str:
    """The engine's version, such as "4.6.3.stable", or an error if the game cannot run on it."""
    return _version(engine)[0]


def _version(engine: Path) -> re.Match[str]:
    found = _VERSION.search(output_of(engine, "--version"))
    if not found:
        raise CommandError(f"{engine} does not answer --version as Godot does")
    major, minor = int(found[1]), int(found[2])
    if major != OLDEST[0] or minor < OLDEST[1]:
        raise CommandError(
            f"{engine} is Godot {found[0]}; the game needs {OLDEST[0]}.{OLDEST[1]} or a later"
            f" {OLDEST[0]}.x"
        )
    return found


def installed_engine() -> Path | None:
    """The first of: `$GODOT`, the one asked for at set-up, a fit one on PATH, a fetched one."""
    if named := named_engine():
        return named
    if (preferred := _preferred()) and (engine := fetched_engine(preferred)):
        return engine
    for name in _NAMES_ON_PATH:
        if (found := shutil.which(name)) and _is_tested(Path(found)):
            return Path(found).absolute()
    return next(filter(None, map(fetched_engine, Source)), None)


def named_engine() -> Path | None:
    """The engine that `$GODOT` names. A wrong one is an error, never quietly passed over."""
    value = os.environ.get("GODOT", "").strip().strip("\"'")
    if not value:
        return None
    path = Path(value).expanduser()
    if path.suffix.lower() == ".app":
        path /= _INSIDE_MACOS_APP
    found = shutil.which(str(path.absolute() if path.is_file() else path))
    if not found:
        raise CommandError(f"GODOT is set to {value}, which is not a program that can be run")
    checked_version(Path(found))
    return Path(found).absolute()


def fetched_engine(source: Source) -> Path | None:
    """The cached engine from `source`, if it is there and still runs."""
    candidates = (source.folder / name for name in _FETCHED_NAMES)
    return next((path for path in candidates if path.is_file() and _is_usable(path)), None)


def prefer(source: Source) -> None:
    """Have later starts use the engine from `source`, even if PATH has another."""
    (engines_folder() / "preferred").write_text(source.value)


def _preferred() -> Source | None:
    try:
        return Source((engines_folder() / "preferred").read_text().strip())
    except (OSError, ValueError):
        return None


def _is_tested(engine: Path) -> bool:
    """Whether it is of the release that the game is tested on, and not a .NET build."""
    try:
        major, minor, dot_net = _version(engine).groups()
    except CommandError:
        return False
    return (int(major), int(minor)) == OLDEST and not dot_net


def _is_usable(engine: Path) -> bool:
    try:
        checked_version(engine)
    except CommandError:
        return False
    return True
