"""`edit`."""

import typer

from goblin_bluff.toolchain.launch import exit_status, run_engine
from goblin_bluff.toolchain.project.location import require_checkout


def command() -> None:
    """Open the project in Godot's editor."""
    require_checkout("edit")
    raise typer.Exit(exit_status(run_engine("--editor")))
