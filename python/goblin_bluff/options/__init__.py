"""What can be chosen for each game, declared once with its range, default and words.

The set-up screens, the command line and the server all read these declarations.
"""

from typing import Final

from goblin_bluff.options.base import GameOptions, Options, Row, Step, option
from goblin_bluff.options.bluff import BluffOptions
from goblin_bluff.options.duel import DuelOptions, SideMatchOptions
from goblin_bluff.options.table import TableOptions

GAME_OPTIONS: Final[dict[str, type[GameOptions]]] = {
    kind.GAME: kind for kind in (BluffOptions, DuelOptions, SideMatchOptions)
}
OPTIONS: Final[dict[str, type[Options]]] = {**GAME_OPTIONS, "table": TableOptions}

__all__ = [
    "GAME_OPTIONS",
    "OPTIONS",
    "BluffOptions",
    "DuelOptions",
    "GameOptions",
    "Options",
    "Row",
    "SideMatchOptions",
    "Step",
    "TableOptions",
    "option",
]
