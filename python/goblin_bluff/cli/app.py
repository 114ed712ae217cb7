"""The command line: finds the command, runs it, and turns expected failures into one message."""

import sys

from goblin_bluff.cli import commands
from goblin_bluff.cli.plugins import group_of, load_command
from goblin_bluff.terminal.errors import plain_failures

_ABOUT = "Goblin Bluff, a card game of crowns and lying. With no command, it plays."

app = group_of(commands, load_command, _ABOUT)


def main(arguments: list[str] | None = None) -> None:
    """Run the command line, or `arguments` in its place, and exit with the command's status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    with plain_failures():
        app(arguments or ["play"], prog_name="goblin-bluff")
