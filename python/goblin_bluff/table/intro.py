"""What a seat is told about a match before it begins."""

from msgspec import Struct

from goblin_bluff.table.record import Player, Staging


class Intro(Struct, frozen=True):
    game: str
    seat: int
    """The seat that this screen belongs to."""
    players: tuple[Player, ...]
    staging: Staging
    local: bool
    """Whether the table is in this process, and so stops while the game is paused."""
