"""What every side match shares: how it opens, how ties are settled and how it ends."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Final

from msgspec.structs import replace

from goblin_bluff.game import Event, Game, Move, Outcome, Script, Umpire, View
from goblin_bluff.side_matches.stakes import Stakes

REPLAYS: Final = 2


Score = tuple[int, int]
"""A number for each seat."""


def higher(values: Sequence[Any]) -> int | None:
    """The seat with the greater of two ``values``; ``None`` if they are equal."""
    return None if values[0] == values[1] else int(values[1] > values[0])


def lower(values: Sequence[Any]) -> int | None:
    """The seat with the lesser of two ``values``; ``None`` if they are equal."""
    return higher(values[::-1])


def add_point(score: Score, seat: int | None) -> Score:
    return score[0] + (seat == 0), score[1] + (seat == 1)


class SideMatchStarted(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.8
    TELLING: ClassVar[str] = "Side match: {name}."
    name: str
    starter: int
    stakes: Stakes | None = None


class SideMatchTied(Event, frozen=True):
    """The contest is played again or, when ``coin`` is true, a coin decides it."""

    SECONDS: ClassVar[float] = 1.6
    TELLING: ClassVar[str] = "A tie."
    coin: bool


class SideMatchEnded(Event, frozen=True):
    SECONDS: ClassVar[float] = 2.0
    TELLING: ClassVar[str] = "{loser} loses the side match."
    name: str
    loser: int


class _StakesView(View, frozen=True, kw_only=True):
    """Keyword-only, so that the field comes after those of each side match's own view."""

    stakes: Stakes | None = None


class SideView(_StakesView, frozen=True):
    """The base of every side match's view; ``name`` tells scenes which one it is."""

    name: str


class SideMatch(Game):
    """A contest between seats 0 and 1 that always has a loser."""

    NAME: ClassVar[str]
    TITLE: ClassVar[str]
    RULE: ClassVar[str]
    """The whole rule in a sentence or two, for menus and the manual."""
    TIMED: ClassVar[bool] = False
    """Whether it tests speed, so that a setting can leave it out."""

    stakes: Stakes | None = None
    """Set by :class:`Wager`."""

    def __init__(self, umpire: Umpire, starter: int | None = None) -> None:
        super().__init__(umpire, 2, starter)

    @abstractmethod
    def contest(self) -> Script[int | None]:
        """Play one contest from a fresh start. Return the loser, or ``None`` for a tie."""

    @abstractmethod
    def view(self, seat: int) -> SideView:
        """The contest as ``seat`` may know it."""

    def sealed(
        self,
        kind: str,
        options: Sequence[Iterable[str]],
        *,
        least: int = 1,
        most: int = 1,
        limit: float | None = None,
    ) -> Script[Sequence[Move]]:
        """Ask each seat to pick from its own ``options``. Neither learns of the other's move."""
        moves = yield [
            self.umpire.ask(seat, kind, offered, least=least, most=most, limit=limit)
            for seat, offered in enumerate(options)
        ]
        return moves

    def script(self) -> Script[Outcome]:
        self.umpire.announce(SideMatchStarted(self.NAME, self.starter, self.stakes))
        for attempt in range(1 + REPLAYS):
            loser = yield from self.contest()
            if loser is not None:
                return self._lost_by(loser, "contest")
            self.umpire.announce(SideMatchTied(coin=attempt == REPLAYS))
        return self._lost_by(self.chance.below(2), "coin")

    def _lost_by(self, loser: int, reason: str) -> Outcome:
        self.umpire.announce(SideMatchEnded(self.NAME, loser))
        return Outcome((1 - loser,), reason)


class Wager(Game):
    """A side match played for ``stakes``, which its opening and each of its views then carry."""

    def __init__(self, side_match: SideMatch, stakes: Stakes) -> None:
        super().__init__(side_match.umpire, 2, side_match.starter)
        side_match.stakes = stakes
        self._side_match = side_match

    def script(self) -> Script[Outcome]:
        return self._side_match.script()

    def view(self, seat: int) -> SideView:
        return replace(self._side_match.view(seat), stakes=self._side_match.stakes)
