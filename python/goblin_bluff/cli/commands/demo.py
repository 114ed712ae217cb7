"""`demo`: a match between bots, through the real scenes."""

import secrets
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.cli._own_bot import bot_arguments
from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.display import has_display
from goblin_bluff.toolchain.launch import Screen, exit_status, run_engine
from goblin_bluff.toolchain.project.location import make_output_folder

# With nobody watching, game time goes by a tenth of a second a frame, as fast as frames come,
# and the game draws only those that it takes pictures of.
_UNWATCHED = ("--fixed-fps", "10", "--disable-vsync", "--disable-render-loop")


class Game(StrEnum):
    DUEL = "duel"
    BLUFF = "bluff"
    RUN = "run"


def command(
    game: Annotated[Game, typer.Option(case_sensitive=False, help="Which game.")] = Game.DUEL,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=2**63 - 1, metavar="N", help="The same seed, the same match."),
    ] = None,
    shots: Annotated[
        Path | None, typer.Option(file_okay=False, metavar="DIR", help="Save screenshots there.")
    ] = None,
    arena: Annotated[str | None, typer.Option(metavar="ID", help="Where they play.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="Draw nothing: quicker.")] = False,
    ruleset: Annotated[
        str | None, typer.Option(metavar="ID", help="A duel's ruleset, such as smuggler.")
    ] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="MODULE:CLASS", help="Watch your own bot, from its seat.")
    ] = None,
) -> None:
    """Let bots play a match or a run, and print its plays and result. Needs no display."""
    if headless and shots:
        raise CommandError("--headless draws nothing, so it cannot go with --shots")
    if game is Game.RUN and (arena or ruleset):
        raise CommandError("a run has its own arenas and rules; leave out --arena and --ruleset")
    if bot is not None and game not in (Game.DUEL, Game.BLUFF):
        raise CommandError("--bot goes with a duel or with Bluff")
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        say(f"Seed {seed}")
    arguments = ["demo", "--game", game.value, "--seed", str(seed)]
    if arena is not None:
        arguments += ["--arena", arena.strip().lower()]
    if ruleset is not None:
        arguments += ["--ruleset", ruleset.strip().lower()]
    if bot is not None:
        arguments += bot_arguments(bot)
    if shots:
        arguments += ["--shots", str(make_output_folder(shots))]
    screen = "headless" if headless else _screen(needs_pictures=shots is not None)
    pace = () if screen == "desktop" else _UNWATCHED
    raise typer.Exit(exit_status(run_engine("--no-header", *pace, "--", *arguments, screen=screen)))


def _screen(needs_pictures: bool) -> Screen:
    """Nothing is installed merely to draw what nobody would see."""
    if has_display():
        return "desktop"
    can_draw = system.XVFB.is_met() and system.OPENGL.is_met()
    return "virtual" if needs_pictures or can_draw else "headless"
