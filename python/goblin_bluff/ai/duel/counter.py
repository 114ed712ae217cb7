"""A plain duellist that counts the copies it knows of."""

from typing import Final

from goblin_bluff.ai.bot import Bot
from goblin_bluff.cards import RANK_OF, RESET, Card
from goblin_bluff.duel import BELIEVE, CALL, PLACE, events
from goblin_bluff.game import Decision, Event, Move

CHANCE_OF_CALLING: Final = (0.1, 0.25, 0.6, 0.9, 1.0)
"""By the number of copies of the claimed rank that cannot be the card in the centre."""


class Counter(Bot):
    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self._hand: set[Card] = set()
        self._gone: set[Card] = set()
        self._claim = 0

    def observe(self, event: Event) -> None:
        match event:
            case events.HandDealt(cards=tuple(cards)):
                self._hand.update(cards)
            case events.CardDrawn(card=str(card)):
                self._hand.add(card)
            case events.CardPlaced(card=str(card)) | events.CardRevealed(card=card):
                self._hand.discard(card)
                self._gone.add(card)
            case events.ClaimSet(rank=rank):
                self._claim = rank
            case events.DeckRefilled() | events.ResetPlayed():
                self._gone.clear()

    def decide(self, decision: Decision) -> Move:
        luck = self.luck(decision)
        if decision.kind == PLACE:
            true = [card for card in decision.options if RANK_OF.get(card) == self._claim]
            reset = [card for card in decision.options if card == RESET]
            return decision.answer(luck.choice(true or reset or decision.options))
        known = sum(RANK_OF.get(card) == self._claim for card in self._hand | self._gone)
        return decision.answer(CALL if luck.random() < CHANCE_OF_CALLING[known] else BELIEVE)
