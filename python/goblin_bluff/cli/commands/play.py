"""`play`, which is also what no command at all means."""

from typing import Annotated

import typer

from goblin_bluff.cli.launch import run_engine


def command(
    godot_options: Annotated[
        list[str] | None, typer.Argument(help="Passed to Godot, as in `play -- --fullscreen`.")
    ] = None,
) -> None:
    """Play the game."""
    raise typer.Exit(run_engine(*godot_options or []).returncode)
