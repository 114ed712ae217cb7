"""How duels went, besides who won: how long they were, and who lied when he need not."""

from collections import Counter
from statistics import median

from msgspec import Struct

from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import RANK_OF
from goblin_bluff.duel.events import CardPlaced
from goblin_bluff.game import Match


class Conduct(Struct):
    """Counts over any number of duels."""

    lengths: Counter[int]
    """Duels, by their number of plays."""
    choices: Counter[tuple[int, bool]]
    """Plays made with the truth in hand, by player and by whether they were lies."""

    @classmethod
    def none(cls) -> "Conduct":
        return cls(Counter(), Counter())

    def __add__(self, other: "Conduct") -> "Conduct":
        return Conduct(self.lengths + other.lengths, self.choices + other.choices)

    def count(self, match: Match, seats: list[int]) -> None:
        """Add a finished duel, in which the players had those ``seats``."""
        for player, seat in enumerate(seats):
            sight = Sight(seat)
            for event in match.events(seat):
                if isinstance(event, CardPlaced) and event.card and sight.held(event.rank):
                    self.choices[player, RANK_OF[event.card] != event.rank] += 1
                sight.observe(event)
        self.lengths[sight.plays] += 1

    @property
    def median_plays(self) -> float:
        return median(self.lengths.elements())

    def chosen_lies(self, player: int) -> float:
        """Of his plays with the truth in hand, the share that were lies."""
        lies = self.choices[player, True]
        return lies / max(lies + self.choices[player, False], 1)
