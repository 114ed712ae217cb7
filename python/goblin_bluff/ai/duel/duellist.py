"""A personality at the table."""

from msgspec import Struct

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel.placing import choose_card
from goblin_bluff.ai.duel.reader import Reader, Reading
from goblin_bluff.ai.duel.risk import threshold
from goblin_bluff.content import Personality
from goblin_bluff.duel import BELIEVE, CALL, JUDGE, PLACE
from goblin_bluff.game import Decision, Event, Move


class Judgement(Struct, frozen=True):
    """What a duellist believed of a claim, and what he needed to call it."""

    reading: Reading
    needed: float

    @property
    def calls(self) -> bool:
        return self.reading.lie > self.needed


class Duellist(Bot):
    """Every personality is this one bot, with other settings."""

    def __init__(self, seat: int, seed: int, personality: Personality) -> None:
        super().__init__(seat, seed)
        self.personality = personality
        self.reader = Reader(seat, personality.memory, personality.insight)

    def observe(self, event: Event) -> None:
        self.reader.observe(event)

    def decide(self, decision: Decision) -> Move:
        if decision.kind == PLACE:
            return decision.answer(choose_card(self.personality, self.reader, self.luck(decision)))
        return decision.answer(CALL if self._judge(decision).calls else BELIEVE)

    def explain(self, decision: Decision) -> Judgement | None:
        return self._judge(decision) if decision.kind == JUDGE else None

    def _judge(self, decision: Decision) -> Judgement:
        """His reasons for the answer that :meth:`decide` gives to a claim."""
        reading = self.reader.read()
        needed = threshold(self.personality.risk, self.reader, reading, self.luck(decision))
        return Judgement(reading, needed)
