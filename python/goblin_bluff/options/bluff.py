"""The options of Bluff. Each is the field of ``BluffRules`` that has its name."""

from typing import Annotated, ClassVar

from msgspec import Meta

from goblin_bluff.bluff import SEATS, BluffRules
from goblin_bluff.content import Library
from goblin_bluff.options.base import GameOptions, Step, option
from goblin_bluff.table import Staging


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

    def rules(self, library: Library) -> BluffRules:
        return BluffRules(**{name: getattr(self, name) for name in BluffOptions.__struct_fields__})

    def staging(self, library: Library) -> Staging:
        return Staging(title=f"Bluff for {self.seats}" + " · Cards set aside" * self.set_aside)
