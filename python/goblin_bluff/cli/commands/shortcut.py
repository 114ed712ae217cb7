"""`shortcut`."""

import sys

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.export.desktop import install_entry
from goblin_bluff.toolchain.project.location import exported_game


def command() -> None:
    """Add an exported game to your desktop's menu (Linux)."""
    game = exported_game()
    if game is None or sys.platform != "linux":
        raise CommandError("`shortcut` is for the exported game on Linux: run it from there")
    print(install_entry(game.resolve().parents[1]))
