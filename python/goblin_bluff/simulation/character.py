"""Measures of a duellist's character."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from math import log2
from typing import Final

from goblin_bluff.content import Library, Personality
from goblin_bluff.simulation.series import Series
from goblin_bluff.simulation.study import Study, share, study

Figures = dict[str, float | None]

EARLY_PLAYS: Final = 12
LATE_PLAYS: Final = 24


def surprise(choices: Iterable[tuple[Hashable, bool]]) -> float:
    """Bits that a yes-or-no choice still holds for someone who knows its situation."""
    by_situation = defaultdict(list)
    for situation, choice in choices:
        by_situation[situation].append(choice)
    bits = -sum(
        count * log2(count / len(group))
        for group in by_situation.values()
        for count in (sum(group), len(group) - sum(group))
        if count
    )
    return bits / max(1, sum(map(len, by_situation.values())))


class Trial:
    """Each measure plays ``matches`` duels for each pairing that it needs."""

    def __init__(self, library: Library, matches: int, seed: int) -> None:
        self.personalities = list(library.all(Personality))
        self._library = library
        self._matches = matches
        self._seed = seed

    def manner(self, name: str) -> Figures:
        """How he calls, and how he bluffs by choice, against ``coin-flip`` in Classic."""
        found = self._study(name, "coin-flip", "classic")
        answers = [answer for answer, _ in found.answers]
        chosen = [placing for placing in found.placings if not placing.forced]
        return {
            "calls": share(a.called for a in answers),
            "calls_winning": share(a.called for a in answers if a.streak > 0),
            "calls_losing": share(a.called for a in answers if a.streak < 0),
            "bluffs": share(p.lie for p in chosen),
            "bluffs_winning": share(p.lie for p in chosen if p.streak > 0),
            "bluffs_losing": share(p.lie for p in chosen if p.streak < 0),
            "call_surprise_bits": surprise(((a.known, _sign(a.streak)), a.called) for a in answers),
            "bluff_surprise_bits": surprise((_sign(p.streak), p.lie) for p in chosen),
        }

    def honesty_against(self, name: str) -> Figures:
        """Wins against him of two habits that call alike: one honest, one often bluffing."""
        return {
            style: share(self._study(habit, name, "classic").wins)
            for style, habit in (("honest", "seen-two"), ("bluffing", "no-rhythm"))
        }

    def calls_by_stage(self, name: str) -> Figures:
        """The share of his calls that catch a lie, early and late in a Marathon."""
        answers = self._study(name, "coin-flip", "marathon").answers
        calls = [(answer.play, placing.lie) for answer, placing in answers if answer.called]
        return {
            "early": share(lie for play, lie in calls if play < EARLY_PLAYS),
            "late": share(lie for play, lie in calls if play >= LATE_PLAYS),
        }

    def against_rhythm(self, name: str) -> dict[str, Figures]:
        """A Marathon against a bluff every second turn, and against as many at random."""
        figures = {}
        for habit in ("rhythm", "no-rhythm"):
            found = self._study(name, habit, "marathon")
            played = [(answer.called, p) for answer, p in found.answers]
            figures[habit] = {
                "bluffs_called": share(called for called, p in played if p.lie and not p.forced),
                "truths_called": share(called for called, p in played if not p.lie),
                "calls_right": share(p.lie for called, p in played if called),
            }
        return figures

    def _study(self, name: str, rival: str, ruleset: str) -> Study:
        rules = self._library.variant(ruleset).rules()
        return study([Series(rules, (name, rival), self._seed, self._library)], self._matches)


def _sign(streak: int) -> int:
    return (streak > 0) - (streak < 0)
