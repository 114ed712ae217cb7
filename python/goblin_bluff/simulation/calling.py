"""How games of Bluff went, besides who won: how often a play was called, and how they ended."""

from msgspec import Struct
from msgspec.structs import astuple

from goblin_bluff.bluff.events import CardsPlayed, ClaimCalled
from goblin_bluff.game import Match


class Calling(Struct):
    """Counts over any number of games. A last play is nearly always called, and is left out."""

    games: int = 0
    plays: int = 0
    calls: int = 0
    at_limit: int = 0
    """The games that the play limit ended."""

    def __add__(self, other: "Calling") -> "Calling":
        return Calling(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def count(self, match: Match) -> None:
        """Add a finished game."""
        self.games += 1
        self.at_limit += match.outcome is not None and match.outcome.reason == "play_limit"
        counted = False
        for fact in match.facts:
            if isinstance(fact.public, CardsPlayed):
                counted = fact.public.left > 0
                self.plays += counted
            elif isinstance(fact.public, ClaimCalled):
                self.calls += counted

    @property
    def called(self) -> float:
        return self.calls / max(self.plays, 1)
