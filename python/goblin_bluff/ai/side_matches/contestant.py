"""Lets any bot play side matches without knowing of them."""

from importlib import import_module
from importlib.util import find_spec

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.side_matches import SideMatchEnded, SideMatchStarted


def _bot_for(side_match: str) -> type[SideBot]:
    """The class ``Player`` of the module named after the side match, if there is one."""
    module = f"{__package__}.{side_match}"
    player: type[SideBot] = import_module(module).Player if find_spec(module) else SideBot
    return player


class Contestant(Bot):
    """Wraps a ``duellist``, who hears only that a side match began and how it ended."""

    def __init__(self, duellist: Bot, character: str) -> None:
        super().__init__(duellist.seat, duellist.seed)
        self.duellist = duellist
        self._character = character
        self._playing = duellist

    def observe(self, event: Event) -> None:
        if isinstance(event, SideMatchStarted):
            self.duellist.observe(event)
            self._playing = _bot_for(event.name)(self.seat, self.seed, self._character)
        elif isinstance(event, SideMatchEnded):
            self._playing = self.duellist
        self._playing.observe(event)

    def ponder(self, decision: Decision) -> bool:
        return self._playing.ponder(decision)

    def decide(self, decision: Decision) -> Move:
        return self._playing.decide(decision)

    def explain(self, decision: Decision) -> object | None:
        return self._playing.explain(decision)
