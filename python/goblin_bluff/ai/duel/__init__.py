"""The duel's computer players: the personalities, and the plain habits that measure them."""

from typing import Final

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel.charm_evaluator import SHREWD
from goblin_bluff.ai.duel.duellist import Duellist, HonestDuellist
from goblin_bluff.ai.duel.habits import HABITS
from goblin_bluff.ai.duel.smugglers import SMUGGLERS
from goblin_bluff.ai.side_matches import Contestant
from goblin_bluff.content import Library, Personality

__all__ = ["STAND_IN", "Duellist", "create", "names"]

STAND_IN: Final = "mike"
_JUDGES: Final = {"honest-judge": HonestDuellist, "shrewd": Duellist}
"""Each has the Royal Judge's personality and, in the Long Con, the player's aims."""
_HABITS: Final = HABITS | SMUGGLERS


def names(library: Library) -> list[str]:
    return list(dict.fromkeys([*library.all(Personality), *_HABITS, *_JUDGES]))


def create(name: str, seat: int, seed: int, library: Library) -> Bot:
    personality = library.all(Personality).get(name)
    if personality is not None:
        return Contestant(Duellist(seat, seed, personality), personality.character)
    if name in _JUDGES:
        judge = library.get(Personality, "judge")
        return Contestant(_JUDGES[name](seat, seed, judge, SHREWD), judge.character)
    return Contestant(_HABITS[name](seat, seed), name)
