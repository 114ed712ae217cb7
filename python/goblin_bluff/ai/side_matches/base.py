"""The base of every side match's bot."""

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.side_matches.temperament import ORDINARY, TEMPERAMENTS
from goblin_bluff.game import Decision, Move


class SideBot(Bot):
    """Plays one side match as ``character``. As it stands, it picks at random."""

    def __init__(self, seat: int, seed: int, character: str) -> None:
        super().__init__(seat, seed)
        self.temperament = TEMPERAMENTS.get(character, ORDINARY)

    def decide(self, decision: Decision) -> Move:
        return decision.answer(*self.luck(decision).sample(decision.options, decision.least))
