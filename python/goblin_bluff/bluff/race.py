"""Who is still playing, and how the seats are placed."""

from collections.abc import Sequence
from typing import Final

LAST_TO_PLAY_ON: Final = 2
"""A table that plays on stops when this many are left."""


class Race:
    """The seats round the table. It is won by the first seat out, and may go on for places."""

    def __init__(self, seats: int, *, play_on: bool) -> None:
        self.seats = seats
        self.play_on = play_on
        self.out: tuple[int, ...] = ()
        """The seats with no cards left, in the order they went out."""

    @property
    def is_over(self) -> bool:
        """Whether enough seats are out to end the game."""
        return len(self.out) >= (self.seats - LAST_TO_PLAY_ON if self.play_on else 1)

    def go_out(self, seat: int) -> int:
        """Take ``seat`` out of the game, and return its place."""
        self.out += (seat,)
        return len(self.out)

    def after(self, seat: int) -> list[int]:
        """The other seats that are still in, clockwise from ``seat``."""
        others = (*range(seat + 1, self.seats), *range(seat))
        return [other for other in others if other not in self.out]

    def lead(self, seat: int) -> int:
        """Who takes a lead that falls to ``seat``: it passes clockwise from one who is out."""
        return self.after(seat)[0] if seat in self.out else seat

    def places(self, counts: Sequence[int]) -> tuple[int, ...]:
        """Each seat's place, from 1: by going out, and then by the fewest cards. Ties share."""
        marks = [
            (self.out.index(seat) if seat in self.out else len(self.out), count)
            for seat, count in enumerate(counts)
        ]
        return tuple(1 + sum(other < mark for other in marks) for mark in marks)
