"""Rulesets, modifiers, Kings, charms and tricks, as YAML: the game's own and the player's."""

from goblin_bluff.content.entry import ContentError, Entry
from goblin_bluff.content.library import Library
from goblin_bluff.content.modifier import Modifier
from goblin_bluff.content.personality import Personality
from goblin_bluff.content.ruleset import Ruleset
from goblin_bluff.content.variant import Variant

__all__ = ["ContentError", "Entry", "Library", "Modifier", "Personality", "Ruleset", "Variant"]
