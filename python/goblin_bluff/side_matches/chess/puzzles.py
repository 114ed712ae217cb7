"""The mate-in-one positions. tools/chess_puzzles.py worked out their moves beforehand.

Records name a puzzle by its line in the file, so lines may be added but never changed or moved.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Puzzle(NamedTuple):
    """White moves. A move is written as its two squares, ``e2e4``."""

    board: str
    """The first field of a FEN."""
    mate: str
    moves: tuple[str, ...]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    lines = files(__package__).joinpath("puzzles.txt").read_text(encoding="utf-8").splitlines()
    return tuple(Puzzle(board, mate, tuple(moves)) for board, mate, *moves in map(str.split, lines))
