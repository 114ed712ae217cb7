"""Who has which seat at a table, and whether they are there."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import Final

from msgspec import Struct

from goblin_bluff.online.outbox import Caller
from goblin_bluff.online.protocol import MOST_NAME_LETTERS, Presence, SeatStatus
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.table import Player

CHARACTERS: Final = ("player", "goblin-king", "judge", "greg", "steve", "mike", "harold")
"""The Kings that people are drawn as, in the order that they are handed out."""


class Seat(Struct):
    """What the journal keeps of a seat. Without a ``player`` it is empty."""

    player: Player | None = None
    key: str = ""
    """The hash of its person's credential; empty for a bot, and once the person has left."""
    rematch: bool = False


class Seating:
    """A person with a seat is *here*, *away* with a countdown, or *held* once that has run out."""

    def __init__(self, seats: list[Seat], now: float) -> None:
        self.seats = seats
        self.here: dict[int, Caller] = {}
        self.away_until = dict.fromkeys(self.people(), now)

    def people(self) -> list[int]:
        """The seats of those who have not left."""
        return [number for number, seat in enumerate(self.seats) if seat.key]

    def awaited(self) -> list[int]:
        """The seats of those who are here, and then of those who are away."""
        return [*self.here, *self.away_until]

    def players(self) -> Iterator[Player]:
        return (seat.player for seat in self.seats if seat.player)

    def find(self, token: str) -> int | None:
        key = _key_of(token)
        return next((n for n, seat in enumerate(self.seats) if seat.key == key), None)

    def add(self, name: str, token: str) -> int:
        """Give the first empty seat to a person, under a name and a King of their own."""
        number = next((n for n, seat in enumerate(self.seats) if seat.player is None), None)
        if number is None:
            raise Refused(Reason.FULL)
        taken = {player.character for player in self.players()}
        character = next(character for character in CHARACTERS if character not in taken)
        self.seats[number] = Seat(Player(self._unique(name), character), _key_of(token))
        return number

    def presence(self, number: int) -> Presence:
        seat = self.seats[number]
        if seat.player is None:
            return "empty"
        if not seat.key:
            return "bot" if seat.player.bot else "left"
        return "here" if number in self.here else "away" if number in self.away_until else "held"

    def statuses(self, now: float) -> tuple[SeatStatus, ...]:
        return tuple(self._status(number, now) for number in range(len(self.seats)))

    def _status(self, number: int, now: float) -> SeatStatus:
        seat, until = self.seats[number], self.away_until.get(number)
        player = seat.player or Player("", "")
        seconds = None if until is None else round(max(0.0, until - now), 1)
        return SeatStatus(
            self.presence(number), player.name, player.character, player.bot, seconds, seat.rematch
        )

    def _unique(self, name: str) -> str:
        taken = {player.name.casefold() for player in self.players()}
        numbers, unique = count(2), name
        while unique.casefold() in taken:
            unique = f"{name[: MOST_NAME_LETTERS - 2].rstrip()} {next(numbers)}"
        return unique


def _key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()
