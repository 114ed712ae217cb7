"""`play`, which is also what no command at all means."""

from typing import Annotated

import typer

from goblin_bluff.toolchain.launch import exit_status, run_engine


def command(
    godot_options: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="-- GODOT OPTIONS", help="Passed to Godot, as in `play -- --fullscreen`."
        ),
    ] = None,
) -> None:
    """Play the game."""
    raise typer.Exit(exit_status(run_engine(*godot_options or [])))
