"""The simulated players of a run. Each is given the run's view, and his seat's events."""

from random import Random
from typing import Final, NamedTuple

from goblin_bluff.ai import Bot
from goblin_bluff.ai.duel.charm_evaluator import SHREWD, Priorities
from goblin_bluff.ai.duel.duellist import Duellist, HonestDuellist
from goblin_bluff.ai.long_con.shopping import Shopper
from goblin_bluff.ai.side_matches import Contestant
from goblin_bluff.content import Personality
from goblin_bluff.duel.effects.charms.held import Label
from goblin_bluff.long_con import Book, RunView
from goblin_bluff.long_con.matches import PLAYER

_PRIORITIES_AT_THE_END: Final = Priorities(rival_heart=1, life=1)


class RunPlayer(NamedTuple):
    """With every default he is ``shrewd``: he duels as the Royal Judge does, and buys well."""

    honest: bool = False
    at_random: bool = False
    """Whether he takes doors and wares at random."""
    takes_wares: bool = True
    shuns: str = ""
    """A build whose charms he leaves alone."""
    build: str = ""
    """The only build whose charms he takes."""

    def choose(self, book: Book, view: RunView, luck: Random) -> str:
        """The id of one of the view's options."""
        if not self.at_random or view.place not in ("doors", "peddler", "aftermath"):
            return Shopper(book, view, self._likes).choose()
        # He never sells, restocks or turns down a gift, which would only flatter the others.
        options = [o for o in view.options if not o.refusal and o.kind not in ("sell", "restock")]
        wares = [option for option in options if option.kind in ("buy", "take", "heart")]
        return luck.choice(wares or options).id

    def duellist(self, judge: Personality, view: RunView, seed: int) -> Bot:
        priorities = SHREWD if view.route[-1].door is None else _PRIORITIES_AT_THE_END
        kind = HonestDuellist if self.honest else Duellist
        return Contestant(kind(PLAYER, seed, judge, priorities), judge.character)

    def _likes(self, ware: Label) -> bool:
        if ware.kind == "trick" or not ware.build:
            return self.takes_wares
        return self.takes_wares and ware.build != self.shuns and self.build in ("", ware.build)


PLAYERS: Final = {
    "shrewd": RunPlayer(),
    "random-buyer": RunPlayer(at_random=True),
    "honest": RunPlayer(honest=True, shuns="honest-bait"),
    "empty-handed": RunPlayer(takes_wares=False),
}
