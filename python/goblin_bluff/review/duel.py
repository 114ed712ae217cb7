"""The review of a duel. The viewer's odds come from the Royal Judge's reading, in his seat."""

from collections.abc import Iterator, Sequence
from typing import Final

from goblin_bluff.ai.duel.duellist import Judgement
from goblin_bluff.ai.duel.reader import Reader, Reading
from goblin_bluff.ai.duel.risk import worthwhile
from goblin_bluff.cards import RANK_OF, RESET, Card, Rank
from goblin_bluff.content.personality import Insight
from goblin_bluff.duel import events
from goblin_bluff.game import Event
from goblin_bluff.review import grading
from goblin_bluff.review.step import FACE_DOWN, Odds, Phrase, Source, Step, percent, say

_INSIGHT: Final = Insight(bluffs=0.04, rhythms=0.02, calls=True)
_DECK_CHANGES: Final = (events.HandDealt, events.CardDrawn, events.DeckRefilled, events.ResetPlayed)
_NOTABLE_BLUFFING: Final = 0.15
_NOTABLE_RHYTHM: Final = 0.5
_BLUFF: Final = "You held {rank}, and played something else."
_FORCED: Final = "You held no {ranks}."


def review(source: Source) -> tuple[list[Step], list[Phrase]]:
    """A step for each play and Reset, and the notes of the summary."""
    _check_whole(source.events)
    walk = _Walk(source)
    for event in source.events:
        walk.hear(event)
    return walk.steps, list(_summary(walk.steps, source.seat))


def _check_whole(heard: Sequence[Event]) -> None:
    """Raise ``ValueError`` unless the deal is there, and each draw leaves the deck one shorter."""
    if [type(event) for event in heard[:3]] != [events.DuelStarted, *[events.HandDealt] * 2]:
        raise ValueError("the start of the duel is missing")
    deck = 0
    for event in heard:
        if isinstance(event, events.CardDrawn) and event.deck != deck - 1:
            raise ValueError("some plays are missing")
        if isinstance(event, _DECK_CHANGES):
            deck = event.deck


class _Walk:
    """Each step is written just before its outcome is heard, so it cannot use hindsight."""

    def __init__(self, source: Source) -> None:
        self.steps: list[Step] = []
        self._seat, self._rival = source.seat, 1 - source.seat
        self._reader = Reader(source.seat, 1.0, _INSIGHT)
        self._sight = self._reader.sight
        self._reasons = iter(source.reasons.get(self._rival, ()))
        self._own_card: Card = FACE_DOWN
        self._hand: tuple[Card, ...] = ()

    def hear(self, event: Event) -> None:
        match event:
            case events.ClaimSet():
                self._hand = tuple(self._sight.hand)
            case events.CardPlaced(card=str(card)):
                self._own_card = card
            case events.ClaimBelieved() if event.seat == self._seat:
                self.steps.append(self._rival_play(None))
            case events.ClaimBelieved():
                self.steps.append(self._own_play(called=False))
            case events.CardRevealed() if event.seat == self._seat:
                self.steps.append(self._own_play(called=True))
            case events.CardRevealed():
                self.steps.append(self._rival_play(event))
            case events.ResetPlayed():
                self.steps.append(self._reset(event.seat))
        self._reader.observe(event)

    def _rival_play(self, reveal: events.CardRevealed | None) -> Step:
        reading, needed = self._reader.read(), worthwhile(self._reader)
        rank, caught = self._sight.claim, reveal.lie if reveal else None
        grade = grading.grade(reading.lie, needed, called=reveal is not None)
        results = {
            None: "You believed it, so it stays hidden.",
            True: "You called. It was a lie!",
            False: "You called. It was true.",
        }
        return Step(
            seat=self._rival,
            rank=rank,
            cards=(reveal.card if reveal else FACE_DOWN,),
            hand=self._hand,
            headline=say("{name} claimed {rank}", name=self._rival, rank=rank),
            caption=self._caption(),
            result=say(results[caught]),
            verdict=grading.verdict(grade, caught=caught),
            notes=tuple(_what_you_knew(reading, rank, self._rival, self._sight.rules.stacked)),
            odds=grading.viewers_odds(reading.lie, needed),
            called=reveal is not None,
            grade=grade,
        )

    def _own_play(self, *, called: bool) -> Step:
        rank, rival = self._sight.claim, self._rival
        true = RANK_OF[self._own_card] == rank
        held = any(RANK_OF.get(card) == rank for card in self._hand)
        results = {
            (False, False): "{name} believed your lie.",
            (False, True): "{name} believed you.",
            (True, False): "{name} called, and caught you.",
            (True, True): "{name} called, and paid for it!",
        }
        notes = [] if true else [say(_BLUFF if held else _FORCED, rank=rank, ranks=rank)]
        odds = None
        if isinstance(reason := next(self._reasons, None), Judgement):
            label = say("Chance of a lie, as {name} saw it", name=rival)
            odds = Odds(label, reason.reading.lie, min(max(reason.needed, 0.0), 1.0))
            notes += _what_he_knew(reason.reading, rank)
        else:
            notes.append(_revealed(self._sight.revealed[rank], rank))
        return Step(
            seat=self._seat,
            rank=rank,
            cards=(self._own_card,),
            hand=self._hand,
            headline=say("You claimed {rank}", rank=rank),
            caption=self._caption(),
            result=say(results[called, true], name=rival),
            verdict=grading.own_verdict(true=true, held=held),
            notes=tuple(notes),
            odds=odds,
            called=called,
        )

    def _reset(self, seat: int) -> Step:
        who = "You played the Reset Card" if seat == self._seat else "{name} played the Reset Card"
        return Step(
            seat=seat,
            rank=0,
            cards=(RESET,),
            hand=self._hand,
            headline=say(who, name=seat),
            caption=self._caption(),
            result=say("The discard went back into the deck."),
            verdict=say("A clean slate"),
            notes=(say("Every card and claim seen so far is forgotten, by both of you."),),
        )

    def _caption(self) -> Phrase:
        sight = self._sight
        return say(
            "Play {play} · Your HP {mine}, theirs {theirs} · {deck} in the deck",
            play=sight.plays + 1,
            mine=sight.hp[self._seat],
            theirs=sight.hp[self._rival],
            deck=sight.deck,
        )


def _revealed(count: int, rank: Rank) -> Phrase:
    return say("Reveals since the last shuffle had shown {cards}.", cards=(rank, count))


def _what_you_knew(reading: Reading, rank: Rank, rival: int, stacked: bool) -> Iterator[Phrase]:
    known = reading.known
    if known.total:
        yield say(
            "You knew of {cards}: {held} in hand, {revealed} revealed, {played} played by you.",
            cards=(rank, known.total),
            held=known.in_hand,
            revealed=known.revealed,
            played=known.played,
        )
    else:
        yield say("You held no {ranks}, and had seen none since the last shuffle.", ranks=rank)
    yield say(
        "With the claims and calls so far, that made it {chance}% that {name} held {rank}.",
        chance=percent(1 - reading.lacks),
        name=rival,
        rank=rank,
    )
    if reading.rhythm > _NOTABLE_RHYTHM:
        yield say("Their lies were keeping to a rhythm.")
    elif reading.bluff > _NOTABLE_BLUFFING:
        yield say("Even so, a bluff by choice was {chance}% likely.", chance=percent(reading.bluff))
    if stacked:
        yield say("The deck was stacked, and these odds take it to be fair.")


def _what_he_knew(reading: Reading, rank: Rank) -> Iterator[Phrase]:
    """Only reasons that were on the table: his hand and his believed cards stay his own."""
    yield _revealed(reading.known.revealed, rank)
    if reading.rhythm > _NOTABLE_RHYTHM:
        yield say("He had heard a rhythm in your lies.")
    elif reading.bluff > _NOTABLE_BLUFFING:
        yield say("He put a bluff by choice at {chance}% just then.", chance=percent(reading.bluff))
    else:
        yield say("He took you to tell the truth when you can.")
    yield say("He also weighed his own cards, which stay hidden.")


def _summary(steps: Sequence[Step], seat: int) -> Iterator[Phrase]:
    yield from grading.calls_against_odds(steps)
    if lies := [step for step in steps if step.seat == seat and step.lie]:
        yield say(
            "Your lies: {count}. You got away with {passed}.",
            count=len(lies),
            passed=sum(not step.called for step in lies),
        )
    yield say("Grades go by the odds at the time, never by the card that turned up.")
