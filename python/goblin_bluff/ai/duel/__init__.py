"""The duel's computer players: the personalities, and the plain habits that measure them."""

from typing import Final

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel.duellist import Duellist, HonestDuellist
from goblin_bluff.ai.duel.habits import HABITS
from goblin_bluff.ai.duel.smugglers import SMUGGLERS
from goblin_bluff.ai.side_matches import Contestant
from goblin_bluff.content import Library, Personality

__all__ = ["STAND_IN", "Duellist", "create", "names"]

STAND_IN: Final = "mike"
HONEST_JUDGE: Final = "honest-judge"
_HABITS: Final = HABITS | SMUGGLERS


def names(library: Library) -> list[str]:
    return list(dict.fromkeys([*library.all(Personality), *_HABITS, HONEST_JUDGE]))


def create(name: str, seat: int, seed: int, library: Library) -> Bot:
    personality = library.all(Personality).get(name)
    if personality is not None:
        return Contestant(Duellist(seat, seed, personality), personality.character)
    if name == HONEST_JUDGE:
        judge = library.get(Personality, "judge")
        return Contestant(HonestDuellist(seat, seed, judge), judge.character)
    return Contestant(_HABITS[name](seat, seed), name)
