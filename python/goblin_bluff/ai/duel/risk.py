"""The chance of a lie at which a call is worth making.

A duel is a race: each reveal costs one King the same damage. A call settles one of those reveals
now, at the claim's odds, in place of a later one. So it pays if its odds beat the share of
later reveals that the caller can expect to win, whatever the HP. Against a King who seldom
calls that share is high, because one can wait for near certainties.
"""

from functools import lru_cache
from math import comb
from random import Random
from typing import Final

from goblin_bluff.ai.duel.reader import Reader, Reading
from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import PER_RANK
from goblin_bluff.content.personality import Risk
from goblin_bluff.duel.rules import MAX_PLAYS

EVENS: Final = 0.5
FULL_STREAK: Final = 2
SPREAD: Final = 0.7
"""How widely later claims' odds vary: at 0 all are alike, and at 1 they range from 0 to 1."""
MOST_NEEDED: Final = 0.77
"""Waiting for more would beat a timid King a little more often, in a far longer match."""
PROBE: Final = 0.45
"""A curious King will call at these odds, since only a reveal can confirm a habit of bluffing."""
INTRIGUING: Final = 0.1
"""The chance of a bluff by choice that rouses all his curiosity."""
LAST_PLAYS: Final = 100
"""Patience runs out over so many plays before the limit."""
MIXING: Final = 0.03
"""Against a smuggler every King's threshold wanders this far, so that it cannot be played to."""
DEAR: Final = 0.55
"""Nobody follows a hunch when a call needs better odds than these, as it does into a trap."""
WARIEST: Final = 5
"""Lies seen after so many make him no warier."""


def heat(sight: Sight) -> float:
    """A streak, from -1 (losing) to 1 (winning)."""
    return max(-1.0, min(1.0, sight.streak / FULL_STREAK))


def threshold(risk: Risk, reader: Reader, reading: Reading, luck: Random) -> float:
    """The chance of a lie above which a King of that temper calls, where there are no sacks."""
    needed = EVENS - _suspicion(risk, reader.sight)
    if risk.patience:
        needed += risk.patience * (worthwhile(reader) - EVENS)
    probing = risk.curiosity * min(reading.bluff / INTRIGUING, 1)
    needed -= probing * max(needed - PROBE, 0)
    return _on_a_hunch(risk, reader.sight, needed + luck.gauss(0, risk.noise), luck)


def threshold_with_sacks(
    risk: Risk, reader: Reader, reading: Reading, fair: float, luck: Random
) -> float:
    """The same where there are sacks, and the two answers are worth the same at ``fair``.

    Temper counts for nothing when he has seen the card, and for less as the choice gets plainer.
    """
    if reading.lie in (0, 1):
        return fair
    swing = luck.gauss(0, max(risk.noise, MIXING)) - _suspicion(risk, reader.sight)
    needed = fair + 4 * fair * (1 - fair) * swing
    return needed if fair > DEAR else _on_a_hunch(risk, reader.sight, needed, luck)


def _suspicion(risk: Risk, sight: Sight) -> float:
    return risk.suspicion + risk.streaks * heat(sight)


def _on_a_hunch(risk: Risk, sight: Sight, needed: float, luck: Random) -> float:
    """A King with a hunch calls at any odds."""
    lies = min(sight.lies_shown[1 - sight.seat], WARIEST)
    return 0.0 if luck.random() < risk.hunches + risk.wariness * lies else needed


def worthwhile(reader: Reader) -> float:
    """The share of later reveals that this seat can expect to win, and so its best threshold."""
    sight, rules = reader.sight, reader.sight.rules
    chances = reader.call_chances()
    truth = _truth_rate(rules.deck, sight.hands[sight.seat], sight.own_claim_rate)
    truth_if_called = max(truth - reader.calling.keenness, 0)
    calls = sum(chances.values()) / len(chances)
    share = _later_share(round(calls, 2), round(truth_if_called, 2), round(1 - truth, 2))
    time_left = min(max(MAX_PLAYS - sight.plays, 0) / LAST_PLAYS, 1)
    return EVENS + (min(share, MOST_NEEDED) - EVENS) * time_left


@lru_cache(maxsize=64)
def _truth_rate(deck: int, hand: int, own_claim_rate: float) -> float:
    """How often a claim can be met from a hand of random cards."""
    lacks = comb(deck - PER_RANK, hand + 1) / comb(deck, hand + 1)
    return 1 - (1 - own_claim_rate) * lacks


@lru_cache(maxsize=4096)
def _later_share(calls: float, truth_if_called: float, lies: float) -> float:
    """The share at which what one's own calls gain over it balances what his calls cost."""
    lies, low, high = max(lies, 0.01), 0.0, 1.0
    for _ in range(12):
        share = (low + high) / 2
        gain = (1 - SPREAD) * max(lies - share, 0) + SPREAD * lies * (1 - share) ** (1 / lies)
        cost = max(calls, 0.005) * (share - truth_if_called)
        low, high = (share, high) if gain > cost else (low, share)
    return low
