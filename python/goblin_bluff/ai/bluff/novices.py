"""The two levels that neither plan nor remember."""

from random import Random
from typing import Final

from goblin_bluff.ai.bluff.doubt import doubt
from goblin_bluff.ai.bluff.player import BluffBot, Intent
from goblin_bluff.bluff import MOST_PLAYED
from goblin_bluff.bluff.events import CardsPlayed
from goblin_bluff.cards import PER_RANK

NEEDLESS_LIE: Final = 0.2
LOOSE_CALL: Final = 0.3
"""How many groundless calls a table of ``easy`` players makes at each play, on average."""
FOLLOWING: Final = 0.4
"""The chance of lying, and not passing, with none of the round's rank."""
APPETITE: Final = {"cycle": 0.48, "near": 0.8, "hold": 0.8}
"""How many calls a table of ``medium`` players makes on a claim that all of them doubt.

It is lower when the ranks cycle, which forces more lies that a hand can disprove.
"""
RESTLESSNESS: Final = 0.15
"""The doubt that ``medium`` adds to any claim."""
DAUNTING_PILE: Final = 20
"""A pile of this many cards halves the appetite."""


class Medium(BluffBot):
    """Honest when it can be. Calls what its own hand makes doubtful, and every last play."""

    def choose_play(self, luck: Random) -> Intent:
        sight = self.sight
        rank = max(sight.ranks, key=lambda rank: (len(sight.hand[rank]), luck.random()))
        if sight.hand[rank] or (sight.may_pass and luck.random() >= FOLLOWING):
            return Intent(rank, sight.hand[rank])
        return Intent(rank, [luck.choice(sight.cards())])

    def calls(self, play: CardsPlayed, luck: Random) -> bool:
        sight = self.sight
        copies = PER_RANK - len(sight.hand[play.rank])
        if play.count > copies or not play.left:
            return True
        appetite = APPETITE[sight.rule.name] / len(sight.rivals) / (1 + play.pile / DAUNTING_PILE)
        return luck.random() < sight.freshness * appetite * (doubt(sight, copies) + RESTLESSNESS)


class Easy(BluffBot):
    """Calls on a hunch, and now and then lies when it need not."""

    def choose_play(self, luck: Random) -> Intent:
        sight = self.sight
        rank = luck.choice([rank for rank in sight.ranks if sight.hand[rank]] or sight.ranks)
        honest, others = sight.hand[rank], sight.cards(but=rank)
        if not honest and sight.may_pass and luck.random() >= FOLLOWING:
            return Intent(rank)
        if not honest or (others and len(honest) < MOST_PLAYED and luck.random() < NEEDLESS_LIE):
            return Intent(rank, [*honest, luck.choice(others)])
        return Intent(rank, honest)

    def calls(self, play: CardsPlayed, luck: Random) -> bool:
        if not play.left:
            return luck.random() < 1 - LOOSE_CALL
        sight = self.sight
        return luck.random() < sight.freshness * LOOSE_CALL * play.count / len(sight.counts)
