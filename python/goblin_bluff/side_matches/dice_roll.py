"""Dice Roll: two hidden dice each, one re-roll, and the higher sum wins."""

from typing import ClassVar, Final

from goblin_bluff.game import WATCHER, Event, Script
from goblin_bluff.side_matches.base import Score, SideMatch, SideView, higher, lower

KEEP: Final = "keep"
REROLL: Final = "reroll"

Dice = tuple[int, ...]


class DiceRolled(Event, frozen=True):
    """``dice`` reach their owner alone."""

    SECONDS: ClassVar[float] = 1.5
    TELLING: ClassVar[str] = "{seat} rolls {dice}."
    seat: int
    again: bool
    dice: Dice | None = None


class DiceKept(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = "{seat} keeps them."
    seat: int


class DiceShown(Event, frozen=True):
    SECONDS: ClassVar[float] = 3.0
    TELLING: ClassVar[str] = "The sums are {sums}."
    dice: tuple[Dice, ...]
    sums: Score
    winner: int | None


class DiceRollView(SideView, frozen=True):
    dice: Dice | None
    rival_dice: Dice | None
    """``None`` until the cups are lifted."""


class DiceRoll(SideMatch):
    NAME = "dice_roll"
    TITLE = "Dice Roll"
    RULE = "Two hidden dice each. Keep them or roll again, once. The higher sum wins."

    def contest(self) -> Script[int | None]:
        self._shown = False
        self._dice = [self._roll(seat, again=False) for seat in (0, 1)]
        for move in (yield from self.sealed("reroll", [(KEEP, REROLL)] * 2)):
            if move.picks[0] == REROLL:
                self._dice[move.seat] = self._roll(move.seat, again=True)
            else:
                self.umpire.announce(DiceKept(move.seat))
        self._shown = True
        sums = sum(self._dice[0]), sum(self._dice[1])
        self.umpire.announce(DiceShown(tuple(self._dice), sums, higher(sums)))
        return lower(sums)

    def view(self, seat: int) -> DiceRollView:
        """A watcher sits behind seat 0, and sees no dice until the cups are lifted."""
        near = max(seat, 0)
        own = self._dice[near] if self._shown or seat != WATCHER else None
        return DiceRollView(self.NAME, own, self._dice[1 - near] if self._shown else None)

    def _roll(self, seat: int, *, again: bool) -> Dice:
        dice = (1 + self.chance.below(6), 1 + self.chance.below(6))
        self.umpire.confide(seat, DiceRolled(seat, again, dice), others=DiceRolled(seat, again))
        return dice
