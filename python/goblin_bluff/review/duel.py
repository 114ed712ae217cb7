"""The review of a duel. The viewer's odds come from the Royal Judge's reading, in his seat."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from goblin_bluff.ai.duel.charm_evaluator import SHREWD
from goblin_bluff.ai.duel.duellist import Duellist, Judgement
from goblin_bluff.ai.duel.reader import Reading
from goblin_bluff.ai.duel.risk import EVENS, worthwhile
from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import RANK_OF, RESET, Card, Rank
from goblin_bluff.content.personality import Insight, Personality
from goblin_bluff.duel import events
from goblin_bluff.duel.effects.charms.events import AnswerForced
from goblin_bluff.game import Event
from goblin_bluff.review import grading
from goblin_bluff.review.duel_cards import Choice
from goblin_bluff.review.duel_spills import Spills
from goblin_bluff.review.step import FACE_DOWN, Odds, Phrase, Source, Step, percent, say

_ADVISER: Final = Personality(name="Adviser", insight=Insight(0.04, 0.02, calls=True))
_DECK_CHANGES: Final = (events.HandDealt, events.CardDrawn, events.DeckRefilled, events.ResetPlayed)
_OPENING: Final = (events.DuelStarted, *_DECK_CHANGES)
_NOTABLE_BLUFFING: Final = 0.15
_NOTABLE_RHYTHM: Final = 0.5
_BLUFF: Final = "You held {rank}, and played something else."
_FORCED: Final = "You held no {ranks}."
_NO_SAY: Final = "You had no say"
_WAIT: Final = (
    "A call breaks even at 50%, but believing is free: if you wait for good odds, about "
    "{chance}% of later calls will go your way."
)
_HURRY: Final = "Waiting gains nothing against so keen a caller, so even odds are enough."
_SACK_FILLS: Final = "The peg is below even odds, since a lie that you believe fills their sack."
_DEAR_CALL: Final = "As things stood, a wrong call would cost more than a right one would gain."


def review(source: Source) -> tuple[list[Step], list[Phrase]]:
    """A step for each play and Reset, and the notes of the summary."""
    _check_whole(source.events)
    walk = _Walk(source)
    for event in source.events:
        walk.hear(event)
    return walk.steps, list(_summary(walk, source.seat))


def _check_whole(heard: Sequence[Event]) -> None:
    """Raise ``ValueError`` unless the deal is there, and each draw leaves the deck one shorter."""
    opening = [type(event) for event in heard if isinstance(event, _OPENING)]
    if opening[:3] != [events.DuelStarted, events.HandDealt, events.HandDealt]:
        raise ValueError("the start of the duel is missing")
    deck = 0
    for event in heard:
        if isinstance(event, events.CardDrawn) and event.deck != deck - 1:
            raise ValueError("some plays are missing")
        if isinstance(event, _DECK_CHANGES):
            deck = event.deck


class _Walk:
    """Each step is written just before its outcome is heard, so it cannot use hindsight."""

    _choice: Choice

    def __init__(self, source: Source) -> None:
        self.steps: list[Step] = []
        self._seat, self._rival = source.seat, 1 - source.seat
        self.spills = Spills(source.seat)
        self._adviser = Duellist(source.seat, 0, _ADVISER, SHREWD)
        reasons = source.reasons.get(self._rival, ())
        self._reasons = {each.play: each for each in reasons if isinstance(each, Judgement)}
        self._asked = True
        self._own_card: Card = FACE_DOWN
        self._hand: tuple[Card, ...] = ()

    @property
    def _sight(self) -> Sight:
        return self._adviser.reader.sight

    def hear(self, event: Event) -> None:
        match event:
            case events.ClaimSet():
                self._hand, self._asked = tuple(self._sight.hand), True
            case events.CardPlaced(card=str(card)):
                self._own_card, self._choice = card, Choice(self._adviser)
                self._hand = tuple(self._sight.hand)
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
            case AnswerForced() if event.seat == self._seat:
                self._asked = False
        self.spills.hear(event, self.steps)
        self._adviser.observe(event)

    def _needed(self) -> tuple[float, Phrase]:
        """The chance of a lie at which a call pays, and why."""
        if evaluator := self._adviser.evaluator:
            needed = evaluator.answers().needed
            return needed, say(_SACK_FILLS if needed < EVENS else _DEAR_CALL)
        needed = worthwhile(self._adviser.reader)
        return needed, say(_WAIT if needed > EVENS else _HURRY, chance=percent(needed))

    def _rival_play(self, reveal: events.CardRevealed | None) -> Step:
        reading, (needed, why) = self._adviser.reader.read(), self._needed()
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
            verdict=grading.verdict(grade, caught=caught) if self._asked else say(_NO_SAY),
            notes=tuple(_what_you_knew(reading, rank, self._rival, self._sight.rules.stacked)),
            odds=replace(grading.viewers_odds(reading.lie, needed), why=why),
            called=reveal is not None,
            grade=grade if self._asked else None,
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
        odds, graded = None, self._choice.grade(self._own_card)
        notes += graded.notes if graded else ()
        if reason := self._reasons.get(self._sight.plays):
            label = say("Chance of a lie, as {name} saw it", name=rival)
            why = say("The peg is what he needed just then, by his temper and his mood.")
            odds = Odds(label, reason.reading.lie, min(max(reason.needed, 0.0), 1.0), why=why)
            if graded:
                notes.append(_his_odds(reason, rival))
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
            verdict=graded.verdict if graded else grading.own_verdict(true=true, held=held),
            notes=tuple(notes),
            odds=odds,
            called=called,
            grade=graded.grade if graded else None,
            risk=graded.risk if graded else None,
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


def _his_odds(reason: Judgement, rival: int) -> Phrase:
    if reason.needed <= 0:
        return say("{name} would have called at any odds.", name=rival)
    return say(
        "{name} put the chance of a lie at {chance}%, and needed {needed}% to call.",
        name=rival,
        chance=percent(reason.reading.lie),
        needed=percent(min(reason.needed, 1)),
    )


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


def _summary(walk: _Walk, seat: int) -> Iterator[Phrase]:
    steps = walk.steps
    yield from grading.calls_against_odds([step for step in steps if step.seat != seat])
    if lies := [step for step in steps if step.seat == seat and step.lie]:
        yield say(
            "Your lies: {count}. You got away with {passed}.",
            count=len(lies),
            passed=sum(not step.called for step in lies),
        )
    if any(spills := walk.spills.counts):
        mine, theirs = spills[seat], spills[1 - seat]
        yield say("Spills: {mine} of your sack, {theirs} of theirs.", mine=mine, theirs=theirs)
    yield say("Grades go by the odds at the time, never by the card that turned up.")
