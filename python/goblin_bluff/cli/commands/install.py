"""`install`."""

from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.packs import archive
from goblin_bluff.packs.player import WARNING
from goblin_bluff.packs.store import PackStore
from goblin_bluff.storage import layout
from goblin_bluff.storage.files import data_folder
from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError


def command(
    file: Annotated[Path, typer.Argument(help="A .gbpack file.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Add a pack's arena or entrances to the game. Settings lists and removes packs."""
    try:
        pack, data = archive.read(file)
    except archive.PackError as error:
        raise CommandError(f"{file} was not installed: {error}") from error
    manifest, store = pack.manifest, PackStore(data_folder() / layout.PACKS)
    what = f'the {manifest.kind} "{manifest.title}" ({manifest.id})'
    say(WARNING)
    if store.has(manifest):
        say(f"This replaces the pack of {manifest.id} that you have.")
    if not (yes or _agrees(f"Install {what}?")):
        raise CommandError("nothing was installed. Answer y, or pass --yes")
    store.install(manifest, data)
    print(f"Installed {what}.")


def _agrees(question: str) -> bool:
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:  # There is nobody to answer.
        return False
