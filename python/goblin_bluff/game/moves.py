"""What a game asks of a seat, how the seat answers, and why an answer may be refused."""

from typing import Final

from msgspec import Struct

MAX_MILLIS: Final = 3_600_000


class Refusal(Exception):
    """A move that changed nothing. The message is the reason, in words fit for a player."""


class StaleMove(Refusal):
    """The move is late or repeated: its decision is no longer open."""


class IllegalMove(Refusal):
    """The decision does not allow this move."""


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat's answer to one decision."""

    seat: int
    decision: int
    picks: tuple[str, ...]
    millis: int = 0
    """How long the player took. Only games of speed read it."""


class Decision(Struct, frozen=True, gc=False):
    """A question put to one seat: pick from ``least`` to ``most`` different ``options``."""

    id: int
    seat: int
    kind: str
    options: tuple[str, ...]
    default: tuple[str, ...]
    """What is picked when time runs out."""
    least: int = 1
    most: int = 1
    limit: float | None = None
    """The seconds that the rules themselves allow, in a game of speed."""

    def answer(self, *picks: str, millis: int = 0) -> Move:
        """The move that answers this decision with ``picks``."""
        return Move(self.seat, self.id, picks, millis)

    def check(self, move: Move) -> None:
        """Raise :class:`IllegalMove` unless ``move`` is a legal answer."""
        picks, count = move.picks, len(move.picks)
        if move.seat != self.seat:
            raise IllegalMove("That decision is another seat's.")
        if not self.least <= count <= self.most:
            wanted = self.least if self.least == self.most else f"{self.least} to {self.most}"
            raise IllegalMove(f"Pick {wanted}, not {count}.")
        for pick in picks:
            if pick not in self.options:
                raise IllegalMove(f"{pick!r:.40} is not one of your choices.")
        if count > 1 and len(set(picks)) < count:
            raise IllegalMove("The same choice is picked twice.")
        if not 0 <= move.millis <= MAX_MILLIS:
            raise IllegalMove(f"The time taken must be 0 to {MAX_MILLIS} ms.")
