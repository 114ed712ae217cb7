"""Writes the Chess side match's positions: ``python -m tools.chess_puzzles``.

python-chess is GPL, so the game ships these worked-out moves and never the library. Records name a
puzzle by its line, so raise COUNT to add some and change nothing else.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Final

import chess

COUNT: Final = 120
FILE: Final = Path(__file__).parents[1] / "python/goblin_bluff/side_matches/chess/puzzles.txt"
ATTACKERS: Final = ("QR", "QB", "QN", "RRN", "RBN", "RNP", "RBP", "BBN", "NNB", "RNBP", "QNP")
DEFENDERS: Final = ("pp", "ppr", "ppn", "ppb", "pppr", "prn", "pbr")
MOST_MOVES: Final = 40


def _near(luck: Random, centre: chess.Square, distance: int) -> chess.Square:
    return luck.choice([s for s in chess.SQUARES if chess.square_distance(s, centre) <= distance])


def _position(luck: Random) -> chess.Board:
    """A King on the back ranks among a few of his own, and some attackers."""
    board = chess.Board(None)
    king = chess.square(luck.randrange(8), luck.choice((7, 7, 7, 6)))
    placed = [("k", 0), ("K", 7), *((piece, 2) for piece in luck.choice(DEFENDERS))]
    for symbol, distance in placed + [(piece, 6) for piece in luck.choice(ATTACKERS)]:
        square = _near(luck, king, distance)
        if board.piece_at(square) is None:
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
    return board


def _mates(board: chess.Board, move: chess.Move) -> bool:
    board.push(move)
    mated = board.is_checkmate()
    board.pop()
    return mated


def _lines(luck: Random) -> Iterator[str]:
    """Quiet positions with one mate, no promotion to choose, and few enough moves to scan."""
    while True:
        board = _position(luck)
        if not board.is_valid() or board.is_check():
            continue
        moves = list(board.legal_moves)
        if len(moves) > MOST_MOVES or any(move.promotion for move in moves):
            continue
        mates = [move for move in moves if _mates(board, move)]
        if len(mates) == 1:
            yield " ".join([board.board_fen(), mates[0].uci(), *sorted(m.uci() for m in moves)])


if __name__ == "__main__":
    FILE.write_text("".join(f"{line}\n" for line in islice(_lines(Random(1)), COUNT)))
