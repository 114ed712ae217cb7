"""`check [FILE]...`: prints how the game reads settings and content files, or why it cannot."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer
import yaml

from goblin_bluff.content import ContentError, Entry, Library
from goblin_bluff.content.folder import id_of
from goblin_bluff.content.library import BUILT_IN, KINDS, read_own
from goblin_bluff.content.reader import read_entry
from goblin_bluff.plaintext import excerpt
from goblin_bluff.storage import files, settings
from goblin_bluff.storage.own_content import own_library
from goblin_bluff.storage.settings_file import settings_path
from goblin_bluff.terminal.errors import CommandError

Files = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="FILE",
        help="Settings (.json) or content (.yaml). Without any, all of your own are checked.",
    ),
]


def command(paths: Files = None) -> None:
    """Print how a settings or content file is read, or name its mistakes. Changes nothing."""
    problems = [found for path in paths for found in _check(path)] if paths else _check_own()
    if problems:
        raise CommandError("\n".join(problems))


def _check(path: Path) -> list[str]:
    if path.is_dir():
        return [f"{path} is a folder: name the files in it."]
    if ".json" in path.name.lower():
        return _check_settings(path)
    try:
        if path.absolute().is_relative_to(BUILT_IN):
            _print_entry(id_of(path), read_entry(path, KINDS))
        else:
            _print_entry(*read_own(path))
    except ContentError as error:
        return [str(error)]
    return []


def _check_settings(path: Path) -> list[str]:
    name = excerpt(path.name)
    try:
        reading = settings.read(path)
    except (OSError, files.StorageError) as error:
        return [f"{name}: {files.cause_of(error)}."]
    print(settings.encode(reading.settings).decode(), end="")
    return [f"{name}: {problem}" for problem in reading.problems]


def _check_own() -> list[str]:
    print(f"# Settings: {settings_path()}")
    problems = _check_settings(settings_path()) if settings_path().exists() else []
    library, built_in = own_library(), Library()
    print(f"# Content: {library.own_folder}")
    for kind in KINDS.values():
        for name, entry in library.all(kind).items():
            if name not in built_in.all(kind):
                _print_entry(name, entry)
    return problems + library.problems


def _print_entry(name: str, entry: Entry) -> None:
    """With every default filled in, as YAML that reads back the same."""
    fields = {"kind": entry.KIND, **msgspec.to_builtins(entry)}
    print(f"--- # the {entry.KIND} {name}")
    print(yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=300), end="")
