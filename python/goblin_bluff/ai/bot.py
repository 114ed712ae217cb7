"""The base of every computer player."""

from abc import ABC, abstractmethod
from random import Random

from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.game.chance import derive


class Bot(ABC):
    """A function of its seed and its seat's events.

    Only :meth:`observe` may change what a bot knows. A saved match is resumed by telling a new
    bot the same events, and it must then decide as the old one would have.
    """

    def __init__(self, seat: int, seed: int) -> None:
        self.seat = seat
        self.seed = seed

    def observe(self, event: Event) -> None:  # noqa: B027 - a bot need not listen
        """Hear the next event of this seat."""

    def ponder(self, decision: Decision) -> bool:
        """Think for a millisecond or two, and say whether :meth:`decide` will now be quick.

        A table calls this once a frame until it is true. Other callers may not call it at all,
        and the decision must come out the same.
        """
        return True

    @abstractmethod
    def decide(self, decision: Decision) -> Move:
        """Answer ``decision``, with ``decision.answer(...)``."""

    def explain(self, decision: Decision) -> object | None:
        """What this bot believes as it answers ``decision``, for the review; often nothing."""
        return None

    def luck(self, decision: Decision) -> Random:
        """This bot's own randomness for ``decision``; the same each time it is asked for."""
        return Random(derive(self.seed, "decision", decision.id))
