"""The options of an online table, whatever is played at it."""

from typing import Annotated, Final

from msgspec import Meta

from goblin_bluff.bluff import BluffRules
from goblin_bluff.options.base import Id, Options, Step, option

_SPEEDS: Final = (Step(0.75, "Easy-going"), Step(1.0, "Normal"), Step(1.5, "Brisk"))


def _seconds(*values: int) -> list[Step]:
    return [Step(value, "{value} seconds") for value in values]


class TableOptions(Options, frozen=True, kw_only=True):
    game: Id = BluffRules.GAME
    arena: Id = "tavern"
    call_seconds: Annotated[
        int,
        Meta(ge=2, le=30),
        option("Time to call", "How long everyone has to call a bluff.", _seconds(3, 4, 6, 10, 20)),
    ] = 4
    turn_seconds: Annotated[
        int,
        Meta(ge=5, le=300),
        option(
            "Time for a turn",
            "When it runs out, a move is made for the player.",
            _seconds(15, 30, 60, 120, 300),
        ),
    ] = 30
    speed: Annotated[
        float,
        Meta(ge=0.5, le=4),
        option("Pace", "How quickly the show runs, for everyone.", _SPEEDS),
    ] = 1.0
