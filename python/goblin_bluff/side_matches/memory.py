"""Memory: ten face-down tiles in five pairs. A pair earns another turn; most pairs wins."""

from typing import ClassVar, Final

from goblin_bluff.game import Event, Script
from goblin_bluff.side_matches.base import Score, SideMatch, SideView, add_point, lower

PICTURES: Final = ("crown", "tankard", "mushroom", "key", "fish")
MOST_TURNS: Final = 30
"""Ends a contest between two players who will not find a pair."""


class TilesLaid(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = ""
    tiles: int


class TileTurned(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.4
    TELLING: ClassVar[str] = "{seat} turns tile {tile}: {picture}."
    seat: int
    tile: int
    picture: str


class TilesCompared(Event, frozen=True):
    """A ``pair`` goes to ``seat``; any other two tiles turn face down again."""

    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = ""
    seat: int
    tiles: tuple[int, int]
    pair: bool
    score: Score


class MemoryView(SideView, frozen=True):
    pictures: tuple[str | None, ...]
    """For each tile, its picture if it is face up."""
    owners: tuple[int | None, ...]
    """For each tile, the seat that has won it."""
    score: Score
    turn: int


class Memory(SideMatch):
    NAME = "memory"
    TITLE = "Memory"
    RULE = "Turn two tiles. A pair scores and earns another turn. Most pairs wins."

    def contest(self) -> Script[int | None]:
        self._tiles = list(PICTURES * 2)
        self.chance.shuffle(self._tiles)
        self._owners: list[int | None] = [None] * len(self._tiles)
        self._face_up: set[int] = set()
        self._score = (0, 0)
        self._turn = self.starter
        self.umpire.announce(TilesLaid(len(self._tiles)))
        for _ in range(MOST_TURNS):
            yield from self._take_turn(self._turn)
            if max(self._score) > len(PICTURES) // 2:
                break
        return lower(self._score)

    def view(self, seat: int) -> MemoryView:
        up = self._face_up
        pictures = tuple(picture if n in up else None for n, picture in enumerate(self._tiles))
        return MemoryView(self.NAME, pictures, tuple(self._owners), self._score, self._turn)

    def _take_turn(self, seat: int) -> Script[None]:
        first = yield from self._turn_tile(seat)
        second = yield from self._turn_tile(seat)
        pair = self._tiles[first] == self._tiles[second]
        if pair:
            self._owners[first] = self._owners[second] = seat
            self._score = add_point(self._score, seat)
        else:
            self._face_up -= {first, second}
            self._turn = 1 - seat
        self.umpire.announce(TilesCompared(seat, (first, second), pair, self._score))

    def _turn_tile(self, seat: int) -> Script[int]:
        hidden = [str(tile) for tile in range(len(self._tiles)) if tile not in self._face_up]
        at_random = (self.chance.choice(hidden),)
        [move] = yield [self.umpire.ask(seat, "turn_tile", hidden, default=at_random)]
        tile = int(move.picks[0])
        self._face_up.add(tile)
        self.umpire.announce(TileTurned(seat, tile, self._tiles[tile]))
        return tile
