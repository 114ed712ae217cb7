"""`play`, which is also what no command at all means."""

from typing import Annotated, Literal

import typer

from goblin_bluff.cli._own_bot import bot_arguments
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.launch import exit_status, run_engine


def command(
    godot_options: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="-- GODOT OPTIONS", help="Passed to Godot, as in `play -- --fullscreen`."
        ),
    ] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="MODULE:CLASS", help="Sit down against your own bot.")
    ] = None,
    game: Annotated[
        Literal["duel", "bluff"] | None,
        typer.Option(case_sensitive=False, help="Which game it plays. By default, the duel."),
    ] = None,
) -> None:
    """Play the game."""
    arguments = godot_options or []
    if bot is not None:
        arguments += [] if "--" in arguments else ["--"]
        arguments += ["against", game or "duel", *bot_arguments(bot)]
    elif game:
        raise CommandError("--game goes with --bot; without one, choose from the menu")
    raise typer.Exit(exit_status(run_engine(*arguments)))
