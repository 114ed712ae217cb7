"""The duel: two Kings, a claim each turn, and the choice to believe it or call it."""

from goblin_bluff.duel.play import BELIEVE, CALL, JUDGE, PLACE
from goblin_bluff.duel.rules import DuelRules, Stack
from goblin_bluff.duel.view import DuelView

__all__ = ["BELIEVE", "CALL", "JUDGE", "PLACE", "DuelRules", "DuelView", "Stack"]
