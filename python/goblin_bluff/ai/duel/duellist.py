"""A personality at the table."""

from msgspec import Struct

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel.placing import choose_card, choose_to_smuggle
from goblin_bluff.ai.duel.reader import Reader, Reading
from goblin_bluff.ai.duel.risk import threshold, threshold_with_sacks
from goblin_bluff.ai.duel.sack_reader import SackReader
from goblin_bluff.ai.duel.weighing import Scales
from goblin_bluff.cards import RANK_OF, RESET, Card
from goblin_bluff.content import Personality
from goblin_bluff.duel import BELIEVE, CALL, JUDGE, PLACE
from goblin_bluff.duel.effects.sack import SackOpened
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
        self.scales: Scales | None = None
        """Set once he hears that there are sacks."""

    def observe(self, event: Event) -> None:
        if isinstance(event, SackOpened) and self.scales is None:
            self.reader = SackReader.taking_over(self.reader)
            self.scales = Scales(self.reader)
        self.reader.observe(event)

    def decide(self, decision: Decision) -> Move:
        if decision.kind == PLACE:
            return decision.answer(self._card(decision))
        return decision.answer(CALL if self._judge(decision).calls else BELIEVE)

    def explain(self, decision: Decision) -> Judgement | None:
        return self._judge(decision) if decision.kind == JUDGE else None

    def _card(self, decision: Decision) -> Card:
        if self.scales is None:
            return choose_card(self.personality, self.reader, self.luck(decision))
        call = self.reader.call_chances()[self.reader.sight.claim]
        return choose_to_smuggle(self.personality, self.scales, call, self.luck(decision))

    def _judge(self, decision: Decision) -> Judgement:
        """His reasons for the answer that :meth:`decide` gives to a claim."""
        reading, risk, luck = self.reader.read(), self.personality.risk, self.luck(decision)
        if self.scales is None:
            return Judgement(reading, threshold(risk, self.reader, reading, luck))
        fair = self.scales.answers().needed
        return Judgement(reading, threshold_with_sacks(risk, self.reader.sight, fair, luck))


class HonestDuellist(Duellist):
    """Plays as his personality does, but never lies by choice."""

    def _card(self, decision: Decision) -> Card:
        card, sight = super()._card(decision), self.reader.sight
        truths = [held for held in sight.hand if RANK_OF.get(held) == sight.claim]
        return truths[0] if truths and card != RESET else card
