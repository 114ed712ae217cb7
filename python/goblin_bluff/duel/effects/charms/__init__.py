"""Charms, tricks and laws: rules written as data, over a small set of conditions and actions."""

from goblin_bluff.duel.effects.charms.effect import Charms
from goblin_bluff.duel.effects.charms.held import Held
from goblin_bluff.duel.effects.charms.rule import Rule

__all__ = ["Charms", "Held", "Rule"]
