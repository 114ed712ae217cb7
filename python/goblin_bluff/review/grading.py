"""Grades a choice to call or to believe by the odds alone, and only then mentions the luck."""

from typing import Final

from goblin_bluff.review.step import Grade, Phrase, say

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
