"""How a session reaches its table."""

from typing import Protocol

from goblin_bluff.game import Move
from goblin_bluff.table import Intro, Record, Update


class Link(Protocol):
    """One seat's connection to a table, in this process or across a network. No call blocks.

    Whatever differs between the two is behind these methods, so no caller asks which it has.
    """

    @property
    def intro(self) -> Intro: ...

    def poll(self, now: float) -> list[Update]:
        """The updates that have arrived for this seat. Called once a frame while it is shown."""

    def submit(self, move: Move, now: float) -> None:
        """Send ``move``. Raises a ``Refusal`` if it is known at once to be refused."""

    def skip(self, now: float) -> None:
        """The player has cut the show short."""

    def can_wait(self) -> bool:
        """Whether the table keeps this player's time: stops for a pause, and skips with him."""

    def set_pace(self, speed: float, call_seconds: float) -> None:
        """The player's settings, for a table that takes them."""

    def record(self) -> Record | None:
        """The whole match so far, or ``None`` if this seat has only its own events."""

    def rematch(self) -> "Link | None":
        """The next match of the same table, or ``None`` if it has to be waited for."""

    def close(self) -> None:
        """The player has left the match."""
