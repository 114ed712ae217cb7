"""`pack`."""

from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.packs import archive, collecting
from goblin_bluff.storage.disk import write_atomically
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine.log import complaints, run_logged
from goblin_bluff.toolchain.project.location import make_output_folder, require_checkout
from goblin_bluff.toolchain.project.ready import Project, ready_project

_CHECK = "res://scenes/packs/check.tscn"
_FAULT = "FAULT "


def command(
    name: Annotated[str, typer.Argument(help="A folder in scenes/arenas or scenes/entrances.")],
    to: Annotated[
        Path | None,
        typer.Option(file_okay=False, metavar="DIR", help="Write there instead of in build/."),
    ] = None,
) -> None:
    """Put an arena or a set of entrances into one file that any copy of the game can install."""
    root = require_checkout("pack")
    try:
        kind, folder = collecting.find(root, name)
        project = ready_project()
        manifest, files = collecting.collect(root, kind, folder)
        data = archive.encode(manifest, files)
        _try_out(project, manifest)
    except archive.PackError as error:
        raise CommandError(f"{name} cannot be packed: {error}") from error
    target = make_output_folder(to or root / "build") / f"{manifest.id}{archive.SUFFIX}"
    write_atomically(target, data)
    print(f"{target} ({len(data) / 1e6:.1f} MB)")


def _try_out(project: Project, manifest: archive.Manifest) -> None:
    """Refuse what a player's game would leave out as miswired."""
    scenes = (f"res://{scene}" for scene in manifest.scenes)
    log = run_logged(*project.command("--headless", _CHECK, "--", manifest.kind, *scenes)).stdout
    faults = [line.removeprefix(_FAULT) for line in log.splitlines() if line.startswith(_FAULT)]
    errors = [text for text in complaints(log) if not text.startswith("WARNING")]
    if faults or errors:
        raise archive.PackError("\n".join(faults + errors))
