"""Poker: a King keeps what is made and draws to the rest; a daring one chases flushes."""

from collections import Counter

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.cards import RANK_OF
from goblin_bluff.game import Decision, Move
from goblin_bluff.side_matches.poker.ranking import HIGH_CARD, STRAIGHT, worth


class Player(SideBot):
    def decide(self, decision: Decision) -> Move:
        hand, (level, _) = decision.options, worth(decision.options)
        if level >= STRAIGHT:
            return decision.answer()
        daring = self.temperament.daring > 0
        [(suit, suited)] = Counter(card[1] for card in hand).most_common(1)
        if suited >= (3 if daring else 4) and level == HIGH_CARD:
            return decision.answer(*(card for card in hand if card[1] != suit))
        copies = Counter(RANK_OF[card] for card in hand)
        singles = sorted(
            (card for card in hand if copies[RANK_OF[card]] == 1), key=RANK_OF.__getitem__
        )
        shrewd = self.luck(decision).random() < self.temperament.wits
        return decision.answer(*singles[: decision.most if shrewd else decision.most - 1])
