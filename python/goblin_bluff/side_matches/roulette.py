"""Russian Roulette: six chambers, one loaded, and no choice but to pull."""

from typing import ClassVar, Final

from goblin_bluff.game import Event, Script
from goblin_bluff.side_matches.base import SideMatch, SideView

CHAMBERS: Final = 6


class RouletteSpun(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.4
    TELLING: ClassVar[str] = ""
    chambers: int


class RouletteAimed(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.6
    TELLING: ClassVar[str] = ""
    seat: int


class RoulettePulled(Event, frozen=True):
    """``pulls`` counts this pull too. It lasts as long whether or not it ``fired``."""

    SECONDS: ClassVar[float] = 1.8
    TELLING: ClassVar[str] = "{seat} pulls; fired: {fired}."
    seat: int
    pulls: int
    fired: bool


class RouletteView(SideView, frozen=True):
    chambers: int
    pulls: int
    turn: int
    fired: bool


class Roulette(SideMatch):
    NAME = "roulette"
    TITLE = "Russian Roulette"
    RULE = "Six chambers, one full of soot. Take turns to pull; whoever sets it off loses."

    _pulls = 0
    _turn = 0
    _fired = False

    def contest(self) -> Script[int]:
        loaded = self.chance.below(CHAMBERS)
        self.umpire.announce(RouletteSpun(CHAMBERS))
        while not self._fired:
            seat = self._turn = (self.starter + self._pulls) % 2
            self.umpire.announce(RouletteAimed(seat))
            yield [self.umpire.ask(seat, "pull", ["pull"])]
            self._fired = self._pulls == loaded
            self._pulls += 1
            self.umpire.announce(RoulettePulled(seat, self._pulls, self._fired))
        return self._turn

    def view(self, seat: int) -> RouletteView:
        return RouletteView(self.NAME, CHAMBERS, self._pulls, self._turn, self._fired)
