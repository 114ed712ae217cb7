"""Coin Flip: one side calls it in the air."""

from typing import ClassVar, Final

from goblin_bluff.game import Event, Script
from goblin_bluff.side_matches.base import SideMatch, SideView

FACES: Final = ("heads", "tails")


class CoinTossed(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = ""
    caller: int


class CoinCalled(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.9
    TELLING: ClassVar[str] = "{seat} calls {face}."
    seat: int
    face: str


class CoinLanded(Event, frozen=True):
    SECONDS: ClassVar[float] = 2.0
    TELLING: ClassVar[str] = "The coin shows {face}."
    face: str


class CoinFlipView(SideView, frozen=True):
    caller: int
    face: str | None
    """``None`` while the coin is in the air."""


class CoinFlip(SideMatch):
    NAME = "coin_flip"
    TITLE = "Coin Flip"
    RULE = "One King calls heads or tails while the coin is in the air."

    _face: str | None = None

    def contest(self) -> Script[int]:
        caller = self.starter
        self.umpire.announce(CoinTossed(caller))
        [move] = yield [self.umpire.ask(caller, "call_coin", FACES)]
        self.umpire.announce(CoinCalled(caller, move.picks[0]))
        self._face = self.chance.choice(FACES)
        self.umpire.announce(CoinLanded(self._face))
        return 1 - caller if move.picks[0] == self._face else caller

    def view(self, seat: int) -> CoinFlipView:
        return CoinFlipView(self.NAME, self.starter, self._face)
