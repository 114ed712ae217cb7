"""Adds what a spill showed to the steps before it. Their grades stand."""

from msgspec.structs import replace

from goblin_bluff.duel.effects.sack import LieShown, SackSpilled
from goblin_bluff.duel.events import ResetPlayed
from goblin_bluff.game import Event
from goblin_bluff.review.step import FACE_DOWN, Step, say


class Spills:
    _spill: SackSpilled

    def __init__(self, viewer: int) -> None:
        self.counts = [0, 0]
        self._viewer = viewer
        self._shown: list[LieShown] = []
        self._first = 0
        """The earliest step that the rival's sack may still hold."""

    def hear(self, event: Event, steps: list[Step]) -> None:
        match event:
            case ResetPlayed():
                self._first = len(steps)
            case SackSpilled():
                self.counts[event.seat] += 1
                self._spill, self._shown = event, []
                last = steps[-1]
                if last.seat == event.seat == self._viewer and last.lie and not last.called:
                    words = "{name} believed your lie, and your sack spilled!"
                    steps[-1] = replace(last, result=say(words, name=1 - self._viewer))
            case LieShown() if self._spill.seat != self._viewer:
                self._shown.append(event)
                if len(self._shown) == self._spill.count:
                    self._turn_up(steps)

    def _turn_up(self, steps: list[Step]) -> None:
        """Each lie goes to the latest believed play with its claim."""
        lies = [lie for lie in self._shown if lie.card and lie.seat != self._viewer]
        for place in reversed(range(self._first, len(steps))):
            step = steps[place]
            believed = step.seat != self._viewer and not step.called
            if believed and lies and lies[-1].rank == step.rank:
                words = "You believed it. A later spill showed the card."
                if place == len(steps) - 1:
                    words = "You believed it, and the sack spilled!"
                cards = (lies.pop().card or FACE_DOWN,)
                steps[place] = replace(step, cards=cards, result=say(words))
        self._first = len(steps)
