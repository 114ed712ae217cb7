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
    SECONDS: ClassVar[float] = 1.2
    TELLING: ClassVar[str] = "{seat} calls {face}."
    seat: int
    face: str


class CoinLanded(Event, frozen=True):
    SECONDS: ClassVar[float] = 2.4
    TELLING: ClassVar[str] = "The coin shows {face}."
    face: str
    winner: int


class CoinFlipView(SideView, frozen=True):
    caller: int
    call: str | None
    face: str | None
    """This and ``call`` are ``None`` while the coin is in the air."""


class CoinFlip(SideMatch):
    NAME = "coin_flip"
    TITLE = "Coin Flip"
    RULE = "One King calls heads or tails while the coin is in the air."

    _call: str | None = None
    _face: str | None = None

    def contest(self) -> Script[int]:
        caller = self.starter
        self.umpire.announce(CoinTossed(caller))
        [move] = yield [self.umpire.ask(caller, "call_coin", FACES)]
        self._call = move.picks[0]
        self.umpire.announce(CoinCalled(caller, self._call))
        self._face = self.chance.choice(FACES)
        winner = caller if self._call == self._face else 1 - caller
        self.umpire.announce(CoinLanded(self._face, winner))
        return 1 - winner

    def view(self, seat: int) -> CoinFlipView:
        return CoinFlipView(self.NAME, self.starter, self._call, self._face)
