"""A local table at which the rivals follow a script, and the pupil is kept to the steps."""

from collections.abc import Callable, Iterable
from typing import Self

from msgspec.structs import replace

from goblin_bluff.ai import Bot
from goblin_bluff.content import Library
from goblin_bluff.game import Decision, Move
from goblin_bluff.game.moves import IllegalMove
from goblin_bluff.lesson.script import Lesson, Step
from goblin_bluff.session.local import SEAT, LocalLink
from goblin_bluff.table import Record, Update


class _Actor(Bot):
    """Knows his lines, and nothing else."""

    def __init__(self, seat: int, moves: Iterable[str]) -> None:
        super().__init__(seat, seed=0)
        self._moves = iter(moves)

    def decide(self, decision: Decision) -> Move:
        return decision.answer(*next(self._moves).split())


class LessonLink:
    """It is not saved. ``on_begin`` is told of this link, and of each that a rematch makes."""

    def __init__(
        self, lesson: Lesson, library: Library, on_begin: Callable[["LessonLink"], None]
    ) -> None:
        self.lesson = lesson
        self.steps_taken = 0
        self._library = library
        self._local = LocalLink.begin(lesson.plan(), library)
        self._on_begin = on_begin
        self.intro = self._local.intro
        for seat, rival in enumerate(lesson.rivals, SEAT + 1):
            self._local.table.stand_in(seat, _Actor(seat, rival.moves))
        on_begin(self)

    @property
    def step(self) -> Step | None:
        """The step that is open or comes next; ``None`` after the last."""
        steps = self.lesson.steps
        return steps[self.steps_taken] if self.steps_taken < len(steps) else None

    def poll(self, now: float) -> list[Update]:
        return [self._narrow(update) for update in self._local.poll(now)]

    def submit(self, move: Move, now: float) -> None:
        step = self.step
        if step and (len(move.picks) != step.count or not set(move.picks) <= set(step.allow)):
            raise IllegalMove(step.otherwise or step.say)
        self._local.submit(move, now)
        self.steps_taken += 1

    def skip(self, now: float) -> None:
        self._local.skip(now)

    def can_wait(self) -> bool:
        return True

    def set_pace(self, speed: float, call_seconds: float) -> None:
        """A pupil is never timed."""
        self._local.set_pace(speed, call_seconds=0)

    def record(self) -> Record:
        return self._local.record()

    def rematch(self) -> Self:
        """The same lesson from the top."""
        return type(self)(self.lesson, self._library, self._on_begin)

    def close(self) -> None:
        self._local.close()

    def _narrow(self, update: Update) -> Update:
        """Buttons are disabled. A hand cannot be, so cards are refused in the coach's words."""
        step, decision = self.step, update.decision
        if step is None or decision is None or step.otherwise:
            return update
        narrowed = replace(decision, options=step.allow, default=step.allow[: step.count])
        return replace(update, decision=narrowed)
