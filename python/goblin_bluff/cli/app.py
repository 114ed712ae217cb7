"""The command line: finds the command, runs it, and turns expected failures into one message."""

import sys
from types import ModuleType

import typer

from goblin_bluff.cli import commands
from goblin_bluff.cli.errors import plain_failures
from goblin_bluff.cli.plugins import group_of, single


def _load(module: ModuleType) -> typer.Typer:
    group: typer.Typer | None = getattr(module, "app", None)
    return group or single(module.command)


app = typer.Typer(
    cls=group_of(commands, _load),
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def _describe() -> None:
    """Goblin Bluff, a card game of crowns and lying. With no command, it plays."""


def main(arguments: list[str] | None = None) -> None:
    """Run the command line, or `arguments` in its place, and exit with the command's status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    with plain_failures():
        app(arguments or ["play"], prog_name="goblin-bluff")
