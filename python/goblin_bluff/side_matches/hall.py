"""Finds the side matches, and gives the rules for playing one by itself."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import ClassVar, Final

from goblin_bluff.game import Rules, Umpire
from goblin_bluff.side_matches.base import SideMatch, Wager
from goblin_bluff.side_matches.stakes import Stakes

DEFAULT: Final = "roulette"
RANDOM: Final = "random"


@cache
def side_matches() -> dict[str, type[SideMatch]]:
    """Every side match of this package by name, the default first."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        import_module(f"{__package__}.{module.name}")
    found = sorted(SideMatch.__subclasses__(), key=lambda kind: (kind.NAME != DEFAULT, kind.NAME))
    return {kind.NAME: kind for kind in found}


def side_match(name: str) -> type[SideMatch]:
    """The side match called ``name``; a ``ValueError`` names the choices if there is none."""
    if name not in side_matches():
        raise ValueError(f"no side match is called {name!r}; try {', '.join(side_matches())}")
    return side_matches()[name]


def side_match_pool(choice: str, *, timed: bool) -> tuple[str, ...]:
    """The side matches that ``choice`` stands for, without the timed ones unless ``timed``."""
    allowed = tuple(name for name, kind in side_matches().items() if timed or not kind.TIMED)
    if choice == RANDOM:
        return allowed
    return (DEFAULT,) if choice in side_matches() and choice not in allowed else (choice,)


class SideMatchRules(Rules, frozen=True, kw_only=True):
    """One side match as a match of its own, as the Side Match Hall plays it."""

    GAME: ClassVar[str] = "side_match"
    name: str = DEFAULT
    stakes: Stakes | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.seats != 2:
            raise ValueError("a side match has two seats")
        side_match(self.name)

    def create(self, umpire: Umpire) -> SideMatch | Wager:
        game = side_match(self.name)(umpire, self.starter)
        return game if self.stakes is None else Wager(game, self.stakes)
