"""Gathers an arena or a set of entrances, and all that it refers to, from an imported project."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Final

from goblin_bluff import plaintext
from goblin_bluff.options.base import ID_PATTERN
from goblin_bluff.packs.archive import (
    MOST_TITLE_LETTERS,
    ROOT,
    TEXT_SUFFIXES,
    Kind,
    Manifest,
    PackError,
)

_FOLDERS: Final[dict[Kind, str]] = {"arena": "scenes/arenas", "entrances": "scenes/entrances"}
_IN_EVERY_GAME: Final = (
    "scenes/arenas/base_arena.tscn",
    "scenes/entrances/entrance.tscn",
    *(f"scenes/arenas/parts/{part}.tscn" for part in ("flame", "wick", "glow", "motes")),
)
"""A pack refers to these, and to scripts with a class name, so that it gains from their fixes."""
_EFFECTS: Final = "assets/sound/effects"
_DATA_SUFFIXES: Final = (".json", ".txt")
_BINARY_SUFFIXES: Final = (".res", ".scn")
_LITERAL: Final = re.compile(r"""(["'])([^"'\n]{1,255})\1""")
_UID: Final = re.compile(r' ?\buid="(uid://\w+)"|^metadata/_custom_type_script = .*', re.MULTILINE)
_CLASS_NAME: Final = re.compile(r"^(?:@\w+ )*class_name (\w+)", re.MULTILINE)


def find(project: Path, name: str) -> tuple[Kind, str]:
    """What ``name`` means, and its folder. It may be given as ``entrances/NAME``."""
    *parents, last = name.strip().replace("\\", "/").rstrip("/").split("/")
    known = [
        (kind, f"{parent}/{folder.name}")
        for kind, parent in _FOLDERS.items()
        for folder in sorted((project / parent).iterdir())
        if _scenes(kind, folder) and (not parents or parent.endswith(f"/{parents[-1].lower()}"))
    ]
    found = [each for each in known if _id_of(each[1]) == _id_of(last)]
    if len(found) > 1:
        raise PackError(f"that could be {' or '.join(path for _, path in found)}: name one in full")
    if not found:
        names = ", ".join(posixpath.basename(path) for _, path in known)
        raise PackError(f"no arena or set of entrances has that folder; there are {names}")
    return found[0]


def collect(project: Path, kind: Kind, folder: str) -> tuple[Manifest, dict[str, bytes]]:
    """The manifest and the files of a pack of ``folder``, which is relative to the project."""
    if not re.match(ID_PATTERN, _id_of(folder)):
        raise PackError("rename its folder: an id is at most 40 of a to z, 0 to 9, - and _")
    scenes = tuple(f"{folder}/{scene.name}" for scene in _scenes(kind, project / folder))
    files = _Collector(project, folder).files()
    titled = re.search(r'^title = "(.+)"', files[scenes[0]].decode(), re.MULTILINE)
    title = re.sub(r"\\(.)", r"\1", titled[1]).strip() if titled and kind == "arena" else ""
    title = title or _id_of(folder).replace("_", " ").title()
    manifest = Manifest(
        kind=kind, id=_id_of(folder), title=title[:MOST_TITLE_LETTERS], scenes=scenes
    )
    return manifest, files


def _id_of(folder: str) -> str:
    return posixpath.basename(folder).lower().replace(" ", "_")


def _scenes(kind: Kind, folder: Path) -> list[Path]:
    """The scenes that the game would take from a folder, as `Arenas` and `EntranceStage` do."""
    main = folder / ("arena.tscn" if kind == "arena" else f"{folder.name}.tscn")
    if main.is_file():
        return [main]
    return sorted(folder.glob("*.tscn")) if kind == "entrances" else []


class _Collector:
    """Files keep their paths from the project, so that relative ones still lead to them."""

    def __init__(self, project: Path, folder: str) -> None:
        self._project, self._folder = project, folder
        self._files: dict[str, bytes] = {}
        self._seen: set[str] = set()

    def files(self) -> dict[str, bytes]:
        for path in self._visible(self._folder):
            is_imported = (self._project / f"{path}.import").is_file()
            if is_imported or path.endswith(TEXT_SUFFIXES + _DATA_SUFFIXES + _BINARY_SUFFIXES):
                self._add(path.removesuffix(".import"))
        self._refuse_class_names()
        return self._files

    def _visible(self, folder: str) -> Iterator[str]:
        if not (self._project / folder / ".gdignore").exists():
            for entry in sorted((self._project / folder).iterdir()):
                path = posixpath.join(folder, entry.name)
                if not entry.name.startswith("."):
                    yield from self._visible(path) if entry.is_dir() else [path]

    def _text(self, path: str) -> str:
        try:
            return plaintext.read(self._project / path, 16 * 2**20)
        except plaintext.NotTextError as error:
            raise PackError(f"{path} cannot be read: {error}") from None

    def _add(self, path: str) -> None:
        if path in self._seen or not (self._project / path).is_file():
            return
        self._seen.add(path)
        if path.endswith(_BINARY_SUFFIXES):
            raise PackError(f"save {path} as text, a .tscn or a .tres, so that it can be moved")
        if (self._project / f"{path}.import").is_file() and self._add_imported(path):
            return
        if path.endswith(TEXT_SUFFIXES):
            # An id would lead to another file in another copy of the game; a path cannot.
            text = _UID.sub("", self._text(path))
            text = _LITERAL.sub(lambda m: f"{m[1]}{self._follow(path, m[2])}{m[1]}", text)
            self._files[path] = text.encode()
        else:
            self._files[path] = (self._project / path).read_bytes()

    def _add_imported(self, path: str) -> bool:
        """Take what Godot made of a picture or a sound. An exported game cannot import one."""
        remap = _UID.sub("", self._text(f"{path}.import").partition("[deps]")[0])
        made = re.findall(r'^path[\w.]*="res://\.godot/(imported/.+)"', remap, re.MULTILINE)
        if not made and 'importer="keep"' not in remap:
            raise PackError(f"Godot could not import {path}")
        for name in made:
            self._files[name] = (self._project / ".godot" / name).read_bytes()
        if made:
            self._files[f"{path}.import"] = remap.replace("res://.godot/", ROOT).encode()
        return bool(made)

    def _follow(self, source: str, literal: str) -> str:
        """Add whatever a quoted text in ``source`` names, and return what the text becomes."""
        if literal.startswith("uid://") and literal in self._by_uid:
            literal = f"res://{self._by_uid[literal]}"
        if literal.startswith("res://"):
            path = posixpath.normpath(literal.removeprefix("res://"))
            if f"{path}/".startswith(f"{self._folder}/"):  # Perhaps the start of a computed path.
                return ROOT + literal.removeprefix("res://")
        elif re.fullmatch(r"[\w-]{1,100}", literal):
            if literal in self._effects:
                self._add(f"{_EFFECTS}/{literal}.ogg")
            return literal
        else:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(source), literal))
        if path.startswith(("..", "/")) or not posixpath.isfile(self._project / path):
            return literal
        if self._is_the_games(path):
            return f"res://{path}"
        self._add(path)
        return ROOT + path if literal.startswith("res://") else literal

    def _is_the_games(self, path: str) -> bool:
        if path.startswith(f"{self._folder}/"):
            return False
        is_class = path.endswith(".gd") and bool(_CLASS_NAME.search(self._text(path)))
        return is_class or path in _IN_EVERY_GAME

    @cached_property
    def _effects(self) -> set[str]:
        """Listed, since on Windows and macOS a node named "Sword" would find sword.ogg."""
        return {file.stem for file in (self._project / _EFFECTS).glob("*.ogg")}

    @cached_property
    def _by_uid(self) -> dict[str, str]:
        """The editor writes `preload("uid://…")` when a file is dragged into a script."""
        found = {}
        for path in self._visible(""):
            if path.endswith((".uid", ".import", ".tscn", ".tres")):
                own = r'\Auid://\w+|^(?:\[gd_\w+ .*)?uid="(uid://\w+)'
                if match := re.search(own, self._text(path), re.MULTILINE):
                    found[match[1] or match[0]] = path.removesuffix(".uid").removesuffix(".import")
        return found

    def _refuse_class_names(self) -> None:
        """A game knows only the class names that it was exported with."""
        scripts = {p: data.decode() for p, data in self._files.items() if p.endswith(".gd")}
        for path, text in scripts.items():
            if named := _CLASS_NAME.search(text):
                for other in scripts.keys() - {path}:
                    if re.search(rf"^[^#\n]*\b{named[1]}\b", scripts[other], re.MULTILINE):
                        advice = f"preload {path} instead, as a pack cannot add class names"
                        raise PackError(f"{other} uses {named[1]}: {advice}")
