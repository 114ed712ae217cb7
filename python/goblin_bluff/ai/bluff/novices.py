"""The two levels that neither plan nor remember."""

from collections.abc import Sequence
from random import Random
from typing import Final

from goblin_bluff.ai.bluff.player import WHIM, BluffBot
from goblin_bluff.bluff import MOST_PLAYED
from goblin_bluff.bluff.events import CardsPlayed
from goblin_bluff.cards import PER_RANK, Card

NEEDLESS_LIE: Final = 0.2
LOOSE_CALL: Final = 0.3
"""How many groundless calls a table of ``easy`` players makes at each play, on average."""


class Medium(BluffBot):
    """Honest when it can be. Calls what its own hand proves false, and every last play."""

    def choose_cards(self, luck: Random) -> Sequence[Card]:
        return self.hand[self.due] or [luck.choice(self.off_rank())]

    def calls(self, play: CardsPlayed, luck: Random) -> bool:
        impossible = play.count + len(self.hand[play.rank]) > PER_RANK
        return impossible or not play.left or luck.random() < WHIM


class Easy(BluffBot):
    """Calls on a hunch, and now and then lies when it need not."""

    def choose_cards(self, luck: Random) -> Sequence[Card]:
        honest, others = self.hand[self.due], self.off_rank()
        if not honest or (others and len(honest) < MOST_PLAYED and luck.random() < NEEDLESS_LIE):
            return [*honest, luck.choice(others)]
        return honest

    def calls(self, play: CardsPlayed, luck: Random) -> bool:
        if not play.left:
            return luck.random() < 1 - LOOSE_CALL
        return luck.random() < LOOSE_CALL * play.count / len(self.counts)
