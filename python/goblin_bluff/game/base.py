"""What a game is: its rules as data, a script that plays it, and a view for each seat."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from typing import ClassVar, TypeVar

from msgspec import Struct

from goblin_bluff.game.events import Event, Pace, snake_case
from goblin_bluff.game.moves import Decision, Move
from goblin_bluff.game.umpire import Umpire

T = TypeVar("T")

Script = Generator[Sequence[Decision], Sequence[Move], T]
"""Rules written in the order they happen.

A script yields the decisions it needs, one or several, and is resumed with their moves, in the
same order, once all are in and legal. So sealed choices cannot leak, and ``yield from`` runs one
game inside another.
"""


class Outcome(Struct, frozen=True):
    """How a match ended. A draw has no winners; a shared win has several."""

    winners: tuple[int, ...]
    reason: str


class MatchEnded(Event, frozen=True):
    """The last event of every match."""

    SECONDS: ClassVar[float] = 2.4
    TELLING: ClassVar[str] = "The match is over ({reason}): {winners} wins."
    winners: tuple[int, ...]
    reason: str


class View(Struct, frozen=True, tag=snake_case, gc=False):
    """All that a scene needs to draw the present moment for one seat."""


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Everything that fixes how a match is played, resolved to plain values."""

    GAME: ClassVar[str]
    CALLS: ClassVar[tuple[str, ...]] = ()
    """The kinds of decision that a player's time to call applies to."""
    seats: int = 2
    starter: int | None = None
    """Who goes first; left to chance when ``None``."""
    pace: Pace = Pace()

    def __post_init__(self) -> None:
        if self.starter is not None and not 0 <= self.starter < self.seats:
            raise ValueError(f"the starter must be a seat from 0 to {self.seats - 1}")

    def create(self, umpire: Umpire) -> "Game":
        """A game of these rules, not yet begun."""
        raise NotImplementedError


class Game(ABC):
    """The state of a match and its rules. It has no clock, files, network or global luck."""

    def __init__(self, umpire: Umpire, seats: int, starter: int | None) -> None:
        self.umpire = umpire
        self.chance = umpire.chance
        self.starter = self.chance.below(seats) if starter is None else starter

    @abstractmethod
    def script(self) -> Script[Outcome]:
        """Play the game from its start to its outcome."""

    @abstractmethod
    def view(self, seat: int) -> View:
        """The present moment as ``seat`` may know it, built field by field."""

    def extra_seconds(self, decision: Decision) -> float:
        """What an open ``decision`` deserves on top of any timer. It must tell no secret."""
        return 0.0
