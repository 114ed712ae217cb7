"""`simulate KIND`: runs one module of `goblin_bluff.cli.simulate`."""

from goblin_bluff.cli import simulate
from goblin_bluff.cli.plugins import group_of, load_command

app = group_of(simulate, load_command, "Let bots play many matches, and print who wins.")
