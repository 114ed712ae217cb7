"""What every game's review says alike. A choice is graded by the odds alone, never the luck."""

from collections.abc import Iterator, Sequence
from typing import Final

from goblin_bluff.review.step import Grade, Odds, Phrase, Step, say

MARGIN: Final = 0.07
"""A choice that misses the better one by no more than this is close."""


def grade(lie: float, needed: float, *, called: bool) -> Grade:
    """``lie`` is the chance of a lie, and ``needed`` the chance at which a call pays."""
    if called == (lie > needed):
        return Grade.SOUND
    # A call that is right more often than not is never a mistake, only impatient.
    least = min(max(needed - MARGIN, needed / 2), 0.5)
    close = lie >= least if called else lie <= needed + MARGIN
    return Grade.CLOSE if close else Grade.MISTAKE


def verdict(given: Grade, *, caught: bool | None) -> Phrase:
    """``caught`` is whether a call found a lie, and ``None`` if the claim was believed."""
    return say(_VERDICTS[given, caught])


def own_verdict(*, true: bool, held: bool) -> Phrase:
    """Of the viewer's own play; ``held`` is whether he had a card of the rank."""
    return say("You told the truth" if true else "You bluffed" if held else "You had to lie")


def viewers_odds(lie: float, needed: float) -> Odds:
    return Odds(say("Chance of a lie, on what you knew"), lie, needed)


def calls_against_odds(steps: Sequence[Step]) -> Iterator[Phrase]:
    """How many of the viewer's calls caught a lie, and how many should have, if he made any."""
    graded = (step for step in steps if step.grade)
    calls = [(step.lie, step.odds.lie) for step in graded if step.called and step.odds]
    if calls:
        yield say(
            "Your calls: {count}. Lies caught: {caught}, where the odds promised {expected}.",
            count=len(calls),
            caught=sum(lie for lie, _ in calls),
            expected=f"{sum(chance for _, chance in calls):.1f}",
        )


_VERDICTS: Final = {
    (Grade.SOUND, True): "A sound call",
    (Grade.SOUND, False): "A sound call, and bad luck",
    (Grade.SOUND, None): "Right to believe",
    (Grade.CLOSE, True): "A close call that came off",
    (Grade.CLOSE, False): "A close call that failed",
    (Grade.CLOSE, None): "Close: a call was a little better",
    (Grade.MISTAKE, True): "A rash call, and good luck",
    (Grade.MISTAKE, False): "A rash call",
    (Grade.MISTAKE, None): "This one deserved a call",
}
