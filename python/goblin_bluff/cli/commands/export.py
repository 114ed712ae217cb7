"""`export`."""

from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.toolchain.project.location import make_output_folder, require_checkout
from goblin_bluff.toolchain.project.ready import ready_project


def command(
    to: Annotated[
        Path | None,
        typer.Option(file_okay=False, metavar="DIR", help="Write there instead of in build/."),
    ] = None,
    archive: Annotated[bool, typer.Option(help="Also compress it, which takes minutes.")] = True,
    sources: Annotated[
        bool,
        typer.Option("--sources", help="Also fetch the source of the LGPL libraries, to publish."),
    ] = False,
) -> None:
    """Build a copy of the game that needs neither Python nor Godot."""
    root = require_checkout("export")
    # Imported here because an exported game, whose --help lists this, lacks what they import.
    from goblin_bluff.toolchain.export.archive import write_archive
    from goblin_bluff.toolchain.export.build import export_game, release_name
    from goblin_bluff.toolchain.export.sources import copyleft_packages, write_sources

    parent = make_output_folder(to or root / "build")
    project = ready_project()
    if sources:
        target = parent / f"{release_name(root)}-sources.tar"
        print(write_sources(copyleft_packages(project.engine), target))
    folder = export_game(project, parent)
    print(folder)
    if archive:
        packed = write_archive(folder, release_name(root))
        print(f"{packed} ({packed.stat().st_size / 1e6:.1f} MB)")
