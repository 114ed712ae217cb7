"""Grades the card that the viewer played in a duel, by what each card in his hand was worth."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from goblin_bluff.ai.duel import Duellist
from goblin_bluff.ai.duel.charm_evaluator import CharmEvaluator
from goblin_bluff.ai.duel.evaluator import Option
from goblin_bluff.cards import RANK_OF, Card
from goblin_bluff.review.step import Grade, Odds, Phrase, say

SOUND: Final = 0.1
"""A card that is within so many HP of the best is sound, since good play mixes such cards."""
CLOSE: Final = 0.2

_CALLED: Final = say("Chance of being called, on what you knew")
_VERDICTS: Final = {
    ("bluff", Grade.SOUND): "A sound bluff",
    ("bluff", Grade.CLOSE): "A thin bluff",
    ("bluff", Grade.MISTAKE): "A rash bluff",
    ("truth", Grade.SOUND): "Right to tell the truth",
    ("truth", Grade.CLOSE): "Close: a lie was a little better",
    ("truth", Grade.MISTAKE): "This was the time to lie",
    ("card", Grade.SOUND): "You had to lie, and chose well",
    ("card", Grade.CLOSE): "Close: another card was better",
    ("card", Grade.MISTAKE): "The wrong card to lie with",
}


class Graded(NamedTuple):
    grade: Grade
    verdict: Phrase
    risk: Odds
    notes: list[Phrase]


class Choice:
    """The viewer's hand as it stood when the claim was set."""

    def __init__(self, adviser: Duellist) -> None:
        sight, evaluator = adviser.reader.sight, adviser.evaluator
        self._charmed = isinstance(evaluator, CharmEvaluator)
        self._call = adviser.reader.call_chances()[sight.claim]
        self._claim, self._held = sight.claim, sight.held(sight.claim) > 0
        self._sack, self._rules = sight.sack, sight.sacks.get(sight.seat)
        self._options = evaluator.options() if evaluator else []
        self._heart = evaluator.heart() if evaluator else 1.0

    def grade(self, card: Card) -> Graded | None:
        """``None`` if there was nothing to decide."""
        if self._rules is None:
            return self._without_sacks(card)
        lies = [option for option in self._options if option.lie]
        if not lies or len(self._options) == 1:
            return None
        played = next(option for option in self._options if option.card == card)
        best, best_lie = max(self._options, key=self._worth), max(lies, key=self._worth)
        grade = _by_loss(self._worth(best) - self._worth(played))
        kind = "bluff" if played.lie else "truth"
        if not self._held or (played.lie and best.lie and grade is not Grade.SOUND):
            kind = "card"
        notes = list(self._notes(played, best_lie, grade))
        risk = self._risk(played if played.lie else best_lie)
        return Graded(grade, say(_VERDICTS[kind, grade]), risk, notes)

    def _without_sacks(self, card: Card) -> Graded | None:
        """A needless lie turns a call that would have hurt the rival into one that hurts you."""
        if not self._held or RANK_OF[card] == self._claim:
            return None
        grade = Grade.CLOSE if 2 * self._call <= CLOSE else Grade.MISTAKE
        note = say("Under these rules a believed lie earns nothing, so the truth is never worse.")
        return Graded(grade, say(_VERDICTS["bluff", grade]), Odds(_CALLED, self._call), [note])

    def _worth(self, option: Option) -> float:
        return option.worth / self._heart

    def _risk(self, lie: Option) -> Odds:
        """With the chance of a call at which ``lie`` and the truth are worth the same."""
        truth = next((option for option in self._options if not option.lie), None)
        if truth is None:
            return Odds(_CALLED, lie.call)
        gained, risked = max(lie.believed - truth.believed, 0), truth.called - lie.called
        return Odds(
            _CALLED,
            lie.call,
            gained / (gained + risked) if risked > 0 else 1.0,
            "lie below {chance}%",
            say(
                "Below the peg, smuggling {rank} gains more than the calls cost.",
                rank=RANK_OF[lie.card],
            ),
        )

    def _notes(self, played: Option, best_lie: Option, grade: Grade) -> Iterator[Phrase]:
        assert self._rules is not None
        limit, shown = self._rules.limit, RANK_OF[(played if played.lie else best_lie).card]
        if self._charmed:
            words = "Your sack held {total} of {limit}. The grade allows for every charm."
        elif self._sack + shown >= limit:
            words = "Your sack held {total} of {limit}: enough for {rank} to spill it."
        else:
            words = "Your sack held {total} of {limit}: too little for {rank} to spill it."
        yield say(words, total=self._sack, limit=limit, rank=shown)
        if grade is not Grade.SOUND and RANK_OF[best_lie.card] != shown:
            yield say("The best card to lie with was {rank}.", rank=RANK_OF[best_lie.card])


def _by_loss(loss: float) -> Grade:
    return Grade.SOUND if loss <= SOUND else Grade.CLOSE if loss <= CLOSE else Grade.MISTAKE
