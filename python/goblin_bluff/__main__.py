"""The `goblin-bluff` command, which is also `python -m goblin_bluff`."""

import sys

from goblin_bluff.terminal.console import print_any_letter
from goblin_bluff.terminal.errors import plain_failures
from goblin_bluff.toolchain.launch import exit_status, run_engine


def main() -> None:
    """Play at once if nothing needs parsing: importing typer takes longer than all our checks."""
    print_any_letter()
    match sys.argv[1:]:
        case ([] as options) | ["play", "--", *options]:
            with plain_failures():
                sys.exit(exit_status(run_engine(*options)))
        case _:
            from goblin_bluff.cli import app

            app.main()


if __name__ == "__main__":
    main()
