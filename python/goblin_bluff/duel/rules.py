"""The resolved rules of one duel."""

from goblin_bluff.duel.game import Duel
from goblin_bluff.duel.terms import MAX_PLAYS, DuelTerms, Stack
from goblin_bluff.game import Game, Umpire

__all__ = ["MAX_PLAYS", "DuelRules", "Stack"]


class DuelRules(DuelTerms, frozen=True, kw_only=True):
    """A ruleset with its modifiers applied. The defaults are Classic."""

    def create(self, umpire: Umpire) -> Game:
        return Duel(umpire, self)
