"""The review of a game of Bluff. The viewer's odds are the master's, had it sat in that seat."""

from collections.abc import Iterator, Sequence
from typing import Final

from goblin_bluff.ai.bluff.master import Call, Master
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import in_order, rank_after
from goblin_bluff.cards import RANK_OF, Card
from goblin_bluff.game import Event
from goblin_bluff.review import grading
from goblin_bluff.review.step import FACE_DOWN, Grade, Phrase, Source, Step, percent, say

WORTHWHILE: Final = 0.03
"""The share by which a call must raise the chance of winning to be the better choice."""
SMALL_STAKE: Final = 0.15
"""A choice that moves the chance of winning by a smaller share than this is never a mistake."""
EVENS: Final = 0.5
"""Nor is believing what is probably true, however useful the pile."""


def review(source: Source) -> tuple[list[Step], list[Phrase]]:
    """A step for each play that was resolved, and the notes of the summary."""
    _check_whole(source.events)
    walk = _Walk(source.seat)
    for event in source.events:
        walk.hear(event)
    return walk.steps, list(_summary(walk.steps, source.seat))


def _check_whole(heard: Sequence[Event]) -> None:
    """Raise ``ValueError`` unless the deal is there, and each play follows from the one before."""
    start = heard[0] if heard else None
    if not isinstance(start, events.BluffStarted):
        raise ValueError("the start of the game is missing")
    plays = [event for event in heard if isinstance(event, events.CardsPlayed)]
    rulings = sum(isinstance(event, events.ClaimPassed | events.PileTaken) for event in heard)
    due = [
        ((start.starter + number) % start.seats, rank_after(start.rank, number))
        for number in range(len(plays))
    ]
    if [(play.seat, play.rank) for play in plays] != due or len(plays) - rulings not in (0, 1):
        raise ValueError("some plays are missing")


class _Walk:
    """Each play is weighed as soon as it is heard, so no step can use hindsight."""

    _call: Call

    def __init__(self, seat: int) -> None:
        self.steps: list[Step] = []
        self._seat = seat
        self._master = Master(seat, seed=0)
        self._hand: tuple[Card, ...] = ()
        self._way_out: list[int] = []
        self._callers: tuple[int, ...] = ()

    def hear(self, event: Event) -> None:
        master = self._master
        match event:
            case events.CardsPlayed():
                self._hand = in_order(card for cards in master.hand.values() for card in cards)
                self._way_out = master.way_out() if event.seat == self._seat else []
                self._callers = ()
            case events.ClaimCalled():
                self._callers = event.callers
            case events.ClaimPassed() | events.CardsRevealed():
                reveal = event if isinstance(event, events.CardsRevealed) else None
                write = self._own_play if event.seat == self._seat else self._rival_play
                self.steps.append(write(master.latest, reveal))
        master.observe(event)
        if isinstance(event, events.CardsPlayed) and event.seat != self._seat:
            self._call = master.weigh_call()

    def _rival_play(self, play: events.CardsPlayed, reveal: events.CardsRevealed | None) -> Step:
        call, called = self._call, self._seat in self._callers
        needed = _break_even(call) if play.left else 0.0
        grade = grading.grade(call.lie, needed, called=called)
        forgivable = abs(call.gain) < SMALL_STAKE or (not called and call.lie < EVENS)
        if called and (not play.left or call.gain > WORTHWHILE):
            grade = Grade.SOUND
        elif play.left and grade is Grade.MISTAKE and forgivable:
            grade = Grade.CLOSE
        return Step(
            seat=play.seat,
            rank=play.rank,
            cards=reveal.cards if reveal else (FACE_DOWN,) * play.count,
            hand=self._hand,
            headline=say("{name} claimed {cards}", name=play.seat, cards=(play.rank, play.count)),
            caption=self._caption(play),
            result=self._result(reveal),
            verdict=grading.verdict(grade, caught=reveal.lie if reveal and called else None),
            notes=tuple(self._what_was_at_stake(play)),
            odds=grading.viewers_odds(call.lie, needed),
            called=called,
            grade=grade,
        )

    def _own_play(self, play: events.CardsPlayed, reveal: events.CardsRevealed | None) -> Step:
        cards, held = play.cards or (), self._held(play)
        true = all(RANK_OF[card] == play.rank for card in cards)
        return Step(
            seat=self._seat,
            rank=play.rank,
            cards=cards,
            hand=self._hand,
            headline=say("You claimed {cards}", cards=(play.rank, play.count)),
            caption=self._caption(play),
            result=self._result(reveal),
            verdict=grading.own_verdict(true=true, held=held > 0),
            notes=(say("You held {cards}.", cards=(play.rank, held)), *self._advice(play)),
            called=reveal is not None,
        )

    def _held(self, play: events.CardsPlayed) -> int:
        return sum(RANK_OF[card] == play.rank for card in self._hand)

    def _caption(self, play: events.CardsPlayed) -> Phrase:
        return say(
            "Play {play} · {pile} in the pile · {left} left in that hand",
            play=len(self.steps) + 1,
            pile=play.pile,
            left=play.left,
        )

    def _result(self, reveal: events.CardsRevealed | None) -> Phrase:
        if reveal is None:
            return say("Nobody called.")
        if reveal.lie:
            return say("{name} called. It was a lie!", name=reveal.caller)
        return say("{name} called. It was true.", name=reveal.caller)

    def _what_was_at_stake(self, play: events.CardsPlayed) -> Iterator[Phrase]:
        call = self._call
        yield say("You held {cards}.", cards=(play.rank, self._held(play)))
        if not play.left:
            yield say("It was a last play: unless it was called, the game was over.")
            return
        yield say(
            "A right call would have changed your chances by about {right}%, a wrong one by "
            "{wrong}%.",
            right=f"{percent(call.if_right):+}",
            wrong=f"{percent(call.if_wrong):+}",
        )
        if call.if_wrong > 0:
            yield say("The pile probably held cards that you needed.")

    def _advice(self, play: events.CardsPlayed) -> Iterator[Phrase]:
        plan = self._way_out
        claim = (play.rank, plan[0])
        if plan[0] <= self._held(play):
            yield say("A master would have played {cards}, honestly.", cards=claim)
        else:
            yield say("A master would have lied, claiming {cards}.", cards=claim)
        last = rank_after(play.rank, (len(plan) - 1) * len(self._master.counts))
        ends_true = plan[-1] <= sum(RANK_OF[card] == last for card in self._hand)
        if len(plan) > 1 and sum(plan) == len(self._hand) and ends_true:
            text = "Its way out took {turns} turns, and ended on {ranks}."
            yield say(text, turns=len(plan), ranks=last)


def _break_even(call: Call) -> float:
    """The chance of a lie above which the call pays: 0 if it always does, 1 if never."""
    if call.if_right <= WORTHWHILE:
        return 1.0
    if call.if_wrong >= WORTHWHILE:
        return 0.0
    return (WORTHWHILE - call.if_wrong) / (call.if_right - call.if_wrong)


def _summary(steps: Sequence[Step], seat: int) -> Iterator[Phrase]:
    yield from grading.calls_against_odds(steps)
    own = [step for step in steps if step.seat == seat]
    lies = [step for step in own if step.lie]
    yield say(
        "Your plays: {count}. Lies: {lies}, of which {caught} cost you the pile.",
        count=len(own),
        lies=len(lies),
        caught=sum(step.called for step in lies),
    )
