"""`simulate KIND`: runs one module of `goblin_bluff.cli.simulate`."""

import typer

from goblin_bluff.cli import simulate
from goblin_bluff.cli.plugins import group_of, single

app = typer.Typer(
    cls=group_of(simulate, lambda module: single(module.command)),
    add_completion=False,
    rich_markup_mode=None,
    no_args_is_help=True,
)


@app.callback()
def _describe() -> None:
    """Let bots play many matches on all cores, and print who wins."""
