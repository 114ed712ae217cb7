"""The review of a game of Bluff. The viewer's odds are the master's, had it sat in that seat."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from goblin_bluff.ai.bluff.master import Master
from goblin_bluff.ai.bluff.player import Intent
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import in_order
from goblin_bluff.cards import PER_RANK, RANK_OF, Card, Rank
from goblin_bluff.game import Event
from goblin_bluff.review import grading
from goblin_bluff.review.bluff_stakes import chance_needed
from goblin_bluff.review.step import FACE_DOWN, Grade, Phrase, Source, Step, say

PROVEN: Final = 0.995
"""A chance of a lie that is shown as 100%."""


def review(source: Source) -> tuple[list[Step], list[Phrase]]:
    """A step for each play that was resolved, and the notes of the summary."""
    _check_whole(source.events)
    walk = _Walk(source.seat)
    for event in source.events:
        walk.hear(event)
    return _balanced(walk.steps), list(_summary(walk.steps, source.seat))


def _check_whole(heard: Sequence[Event]) -> None:
    """Raise ``ValueError`` unless the deal is there, and every count follows from the last."""
    if not heard or not isinstance(heard[0], events.BluffStarted):
        raise ValueError("the start of the game is missing")
    counts, pile, unsettled = [0] * heard[0].seats, 0, False
    for event in heard:
        match event:
            case events.CardsPlayed():
                counts[event.seat] -= event.count
                pile += event.count
                if unsettled or (event.left, event.pile) != (counts[event.seat], pile):
                    raise ValueError("some plays are missing")
                unsettled = True
            case events.HandDealt() | events.PileTaken():
                counts[event.seat] += event.count
                pile, unsettled = 0, False
            case events.ClaimPassed():
                unsettled = False
            case events.PileCleared():
                pile = 0


class _Walk:
    """Each play is weighed as soon as it is heard, so no step can use hindsight."""

    def __init__(self, seat: int) -> None:
        self.steps: list[Step] = []
        self._seat = seat
        self._master = Master(seat, seed=0)
        self._sight = self._master.sight
        self._hand: tuple[Card, ...] = ()
        self._allowed: tuple[Rank, ...] = ()
        self._advised = Intent(0)
        self._callers: tuple[int, ...] = ()

    def hear(self, event: Event) -> None:
        match event:
            case events.CardsPlayed():
                self._hand, self._allowed = in_order(self._sight.cards()), self._sight.ranks
                self._callers = ()
                if event.seat == self._seat:
                    self._advised = self._master.choose_play(Random(0))
            case events.ClaimCalled():
                self._callers = event.callers
            case events.ClaimPassed():
                self.steps.append(self._step(None))
            case events.CardsRevealed():
                self.steps.append(self._step(event))
        self._master.observe(event)

    def _step(self, reveal: events.CardsRevealed | None) -> Step:
        play = self._sight.latest
        step = Step(
            seat=play.seat,
            rank=play.rank,
            cards=play.cards or (reveal.cards if reveal else (FACE_DOWN,) * play.count),
            hand=self._hand,
            headline=say("{name} claimed {cards}", name=play.seat, cards=(play.rank, play.count)),
            caption=say(
                "Play {play} · {pile} in the pile · {left} left in that hand",
                play=len(self.steps) + 1,
                pile=play.pile,
                left=play.left,
            ),
            result=_result(reveal),
            verdict=say("You were already out"),
        )
        if play.seat == self._seat:
            return self._own_play(step, called=reveal is not None)
        return step if self._seat in self._sight.race.out else self._judged(step, reveal)

    def _judged(self, step: Step, reveal: events.CardsRevealed | None) -> Step:
        play, called = self._sight.latest, self._seat in self._callers
        lie, needed = min(1.0, self._master.insight.suspicion), self._needed(play)
        if needed is None:
            grade = Grade.SOUND if called else Grade.MISTAKE
        else:
            grade = grading.grade(lie, needed, called=called)
        return replace(
            step,
            verdict=grading.verdict(grade, caught=reveal.lie if reveal and called else None),
            notes=tuple(self._what_was_at_stake(play, lie, needed)),
            odds=replace(grading.viewers_odds(lie, 0.0), needed=needed),
            called=called,
            grade=grade,
        )

    def _own_play(self, step: Step, *, called: bool) -> Step:
        play, held = self._sight.latest, self._held(step.rank)
        had_a_choice = self._sight.could_have_passed or any(map(self._held, self._allowed))
        return replace(
            step,
            headline=say("You claimed {cards}", cards=(play.rank, play.count)),
            verdict=grading.own_verdict(true=not step.lie, held=had_a_choice),
            notes=(say("You held {cards}.", cards=(play.rank, held)), self._advice()),
            called=called,
        )

    def _held(self, rank: Rank) -> int:
        return sum(RANK_OF[card] == rank for card in self._hand)

    def _needed(self, play: events.CardsPlayed) -> float | None:
        """``None`` for a play that would win the game, which is called whatever the odds."""
        sight = self._sight
        if not play.left and not sight.race.out:
            return None
        counts = {seat: sight.counts[seat] for seat in (self._seat, *sight.rivals)}
        return chance_needed(counts, self._seat, play.seat, play.pile)

    def _what_was_at_stake(
        self, play: events.CardsPlayed, lie: float, needed: float | None
    ) -> Iterator[Phrase]:
        held = self._held(play.rank)
        if held + play.count > PER_RANK:
            yield say("You held {cards}, so it could not be true.", cards=(play.rank, held))
        else:
            yield say("You held {cards}.", cards=(play.rank, held))
            if lie > PROVEN:
                yield say("The cards that you had seen earlier gave it away.")
        if needed is None:
            yield say("It was a last play: unless it was called, the game was won.")
            return
        yield say(
            "A right call would have taken that hand from {left} to {theirs}, and a wrong one "
            "yours from {own} to {yours}.",
            left=play.left,
            theirs=play.left + play.pile,
            own=len(self._hand),
            yours=len(self._hand) + play.pile,
        )

    def _advice(self) -> Phrase:
        rank, cards = self._advised
        if not cards:
            return say("A master would have passed.")
        if all(RANK_OF[card] == rank for card in cards):
            return say("A master would have played {cards}, honestly.", cards=(rank, len(cards)))
        return say("A master would have lied, claiming {cards}.", cards=(rank, len(cards)))


def _result(reveal: events.CardsRevealed | None) -> Phrase:
    if reveal is None:
        return say("Nobody called.")
    if reveal.lie:
        return say("{name} called. It was a lie!", name=reveal.caller)
    return say("{name} called. It was true.", name=reveal.caller)


def _margin(step: Step) -> float:
    """How clearly a graded claim deserved a call; below 0 if it did not."""
    odds = step.odds
    return 1.0 if odds is None or odds.needed is None else odds.lie - odds.needed


def _balanced(steps: Sequence[Step]) -> list[Step]:
    """Most claims are best let by, so the few that deserved a call weigh as much as all those.

    Within each kind, a clear case weighs more than a doubtful one.
    """
    weights = {n: abs(_margin(step)) + grading.MARGIN for n, step in enumerate(steps) if step.grade}
    totals = {True: 0.0, False: 0.0}
    for number, weight in weights.items():
        totals[_margin(steps[number]) > 0] += weight
    return [
        replace(step, weight=weights[n] / totals[_margin(step) > 0]) if step.grade else step
        for n, step in enumerate(steps)
    ]


def _summary(steps: Sequence[Step], seat: int) -> Iterator[Phrase]:
    due = [step.called for step in steps if step.grade and _margin(step) > 0]
    undue = [step.called for step in steps if step.grade and _margin(step) <= 0]
    text = "Claims that deserved a call: {count}. You called {made}."
    yield say(text, count=len(due), made=sum(due))
    text = "Claims best let by: {count}. You let {passed} by."
    yield say(text, count=len(undue), passed=undue.count(False))
    if due and undue:
        yield say("Each kind makes half of your score, and clear cases count most.")
    yield from grading.calls_against_odds(steps)
    own = [step for step in steps if step.seat == seat]
    lies = [step for step in own if step.lie]
    yield say(
        "Your plays: {count}. Lies: {lies}, of which {caught} cost you the pile.",
        count=len(own),
        lies=len(lies),
        caught=sum(step.called for step in lies),
    )
