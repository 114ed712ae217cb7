"""The options of Bluff. Each is the field of ``BluffRules`` that has its name."""

from typing import Annotated, ClassVar, Final

from msgspec import Meta

from goblin_bluff.bluff import SEATS, BluffRules
from goblin_bluff.bluff.rules import FIRST_RANKS, PLAY_ON_SEATS
from goblin_bluff.content import Library
from goblin_bluff.options.base import GameOptions, Step, option
from goblin_bluff.table import Staging

TITLES: Final = {
    2: "Bluff for 2",
    3: "Bluff for 3",
    4: "Bluff for 4",
    5: "Bluff for 5",
    6: "Bluff for 6",
}
"""Each is written out, since a title is translated part by part."""
CYCLE_START: Final = "Where the cycle of ranks starts."
RANK_STEPS: Final = (
    Step("cycle", "Cycle", "The rank goes up by one each turn, and you must claim it."),
    Step("near", "Near", "Name the last rank, or one above or below it. On an empty pile, any."),
    Step("hold", "Hold", "The leader names a rank for the round. The others add to it, or pass."),
)


class BluffOptions(GameOptions, frozen=True, kw_only=True):
    GAME: ClassVar[str] = BluffRules.GAME
    seats: Annotated[
        int,
        Meta(ge=SEATS[0], le=SEATS[-1]),
        option(
            "Players",
            "First to be rid of their cards wins. Best with four or more.",
            map(Step, SEATS),
        ),
    ] = 4
    set_aside: Annotated[
        bool,
        option(
            "Set 16 cards aside",
            "Sixteen cards stay out of the game, unseen. Suggested for two players.",
        ),
    ] = False

    ranks: Annotated[
        str,
        option("Ranks", "Which rank a player claims: cycle, near or hold.", RANK_STEPS),
    ] = "cycle"
    first_rank: Annotated[
        int,
        option(
            "First rank",
            "Where the cycle of ranks starts: Two (2) or Ace (14).",
            (Step(FIRST_RANKS[0], "Two", CYCLE_START), Step(FIRST_RANKS[1], "Ace", CYCLE_START)),
        ),
    ] = FIRST_RANKS[0]
    quickest_call: Annotated[
        bool,
        option(
            "Quickest call",
            "Of several callers the quickest counts, and not the nearest to the player.",
        ),
    ] = False
    play_on: Annotated[
        bool,
        option(
            "Play on",
            "With four players or more, go on for second place and so on, until two are left.",
        ),
    ] = False
    show_lies: Annotated[
        bool,
        option("Show the lies", "Once the game is over, everyone sees the lies that got through."),
    ] = True

    def unused(self) -> list[str]:
        """The options that the others leave without effect."""
        idle = {"first_rank": self.ranks != "cycle", "play_on": self.seats < PLAY_ON_SEATS}
        return [name for name, is_idle in idle.items() if is_idle]

    def rules(self, library: Library) -> BluffRules:
        used = (name for name in BluffOptions.__struct_fields__ if name not in self.unused())
        return BluffRules(**{name: getattr(self, name) for name in used})

    def staging(self, library: Library) -> Staging:
        rules = self.rules(library)
        house_rules = {
            "Near ranks": rules.ranks == "near",
            "Held ranks": rules.ranks == "hold",
            "Aces first": rules.first_rank != FIRST_RANKS[0],
            "Quickest call": rules.quickest_call,
            "Play on": rules.play_on,
            "Cards set aside": rules.set_aside,
        }
        named = (words for words, chosen in house_rules.items() if chosen)
        return Staging(title=" · ".join([TITLES[rules.seats], *named]))
