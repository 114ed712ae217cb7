"""Godot's import of the project's assets, skipped when it would change nothing."""

import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from goblin_bluff.terminal.console import say, step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine.log import complaints, run_logged
from goblin_bluff.toolchain.process import failure
from goblin_bluff.toolchain.project.copies import separate_copies

_STAMP = ".godot/imported.sha256"
_SHARP_SVG = '[remap]\n\nimporter="svg"\ntype="DPITexture"\n'
# The engine reads scripts and scenes afresh at each run. Of these, an import only notes
# the class that a script declares and the id that a scene has.
_READ_AT_RUN_TIME = {".gd", ".gdshader", ".py", ".tscn", ".tres"}
_DECLARATION = re.compile(rb"^(?:class_name|extends|\[gd_scene|\[gd_resource) .*", re.MULTILINE)
_HEAD = 2048  # Bytes. Declarations come first in their files.
_NOT_RESOURCES = {".cfg", ".md", ".toml", ".txt", ""}


def _visible_entries(folder: str | Path) -> Iterator[os.DirEntry[str]]:
    """The files that Godot sees: none that is hidden or under a `.gdignore`.

    On Windows the editor loads a hidden copy of each extension, named `~NAME.dll`.
    """
    entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    if any(entry.name == ".gdignore" for entry in entries):
        return
    for entry in entries:
        if entry.name.startswith((".", "~")) or entry.name == "__pycache__":
            continue
        if entry.is_dir():
            yield from _visible_entries(entry.path)
        elif entry.is_file():
            yield entry


def _visible_files(root: Path) -> Iterator[Path]:
    return map(Path, _visible_entries(root))


def fingerprint(root: Path, engine: Path) -> str:
    """A digest of all that an import depends on. Every start takes it, hence no pathlib."""
    digest = hashlib.sha256(os.fsencode(f"{engine} {engine.stat().st_mtime_ns}"))
    for entry in _visible_entries(root):
        suffix = entry.name[entry.name.rfind(".") :] if "." in entry.name else ""
        if suffix in _NOT_RESOURCES:
            continue
        digest.update(os.fsencode(entry.path))
        if suffix in _READ_AT_RUN_TIME:
            with open(entry, "rb", buffering=0) as file:  # noqa: PTH123
                digest.update(b"".join(_DECLARATION.findall(file.read(_HEAD))))
        else:
            status = entry.stat()
            digest.update(f"{status.st_size} {status.st_mtime_ns}".encode())
    return digest.hexdigest()


def is_imported(root: Path, engine: Path) -> bool:
    """Whether the last import finished and nothing that it depends on has changed since."""
    stamp = root / _STAMP
    return stamp.is_file() and stamp.read_text() == fingerprint(root, engine)


def import_assets(root: Path, engine: Path) -> None:
    """Import the project, and pass on whatever the engine finds wrong with it."""
    separate_copies(root, _visible_files(root))
    for file in _visible_files(root):
        settings = file.with_name(f"{file.name}.import")
        if file.suffix == ".svg" and not settings.exists():
            # Godot's default would blur it on a large screen.
            settings.write_text(_SHARP_SVG, newline="\n")

    command = (engine, "--headless", "--path", root, "--import")
    with step("Importing the game's art and sound"):
        done = run_logged(*command)
        if done.returncode or complaints(done.stdout):
            # The engine loads the Theme and the autoloads before it imports their fonts and
            # pictures, so only what a second pass repeats is a real fault.
            done = run_logged(*command)
    for complaint in complaints(done.stdout):
        say(complaint)
    if done.returncode:
        raise CommandError(f"Godot's import of {root} {failure(done.returncode)}")
    (root / _STAMP).write_text(fingerprint(root, engine))
