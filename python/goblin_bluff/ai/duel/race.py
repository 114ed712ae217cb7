"""The chance of winning a duel with sacks, from both Kings' HP and how full the sacks are.

The duel is simplified to a race in steps of half a spill. A believed lie takes one step off the
rival, and a call takes a whole hit off whoever was wrong. Each play is then a two-by-two game of
lie or truth against call or believe. Let A be the player's chance of winning after a truth is
called, B after a lie is called, C after a lie is believed and D after a truth is believed. The
judge leaves him indifferent by calling at the rate (C - D) / (A - B + C - D), which makes the play
worth D + rate * (A - D). Solving that from the knockouts backwards gives the whole table.
"""

from functools import lru_cache
from math import exp
from typing import Final

STEPS: Final = 24
"""The longest race in the table. A longer one is scaled down to it."""
_ROUNDS: Final = 16
"""D is the same position with the other King to play, so each pair is solved by iteration."""
_SHORTFALL: Final = 0.45
"""How fast the chance of a card falls off below the best that a sack can be given."""


@lru_cache(maxsize=8)
def table_for(hit: int) -> list[list[float]]:
    """By one's own steps and the rival's, the chance of winning when it is one's turn."""
    table = [[0.5] * (STEPS + 1) for _ in range(STEPS + 1)]

    def after(own: int, rival: int) -> float:
        return 1.0 if rival <= 0 else 0.0 if own <= 0 else 1 - table[rival][own]

    def play(own: int, rival: int) -> float:
        vain, caught = after(own, rival - hit), after(own - hit, rival)
        passed, level = after(own, rival - 1), after(own, rival)
        gain = max(passed - level, 0.0)
        return level + gain / (max(vain - caught, 1e-9) + gain) * (vain - level)

    for own in range(1, STEPS + 1):
        for rival in range(1, own + 1):
            table[own][rival] = table[own][rival - 1] if rival > 1 else 0.9
            for _ in range(_ROUNDS):
                table[rival][own] = play(rival, own)
                table[own][rival] = play(own, rival)
    return table


def winning(own: float, rival: float, hit: int) -> float:
    """The chance of winning with so many steps left, when it is one's turn. Both Kings live."""
    scale = min((STEPS - 1) / max(own, rival, 1), 1)
    own, rival = max(own * scale, 1), max(rival * scale, 1)
    row, column = int(own), int(rival)
    down, across = own - row, rival - column
    upper, lower = table_for(hit)[row : row + 2]
    return (1 - down) * (upper[column] + across * (upper[column + 1] - upper[column])) + down * (
        lower[column] + across * (lower[column + 1] - lower[column])
    )


@lru_cache(maxsize=256)
def progress(limit: int, gains: tuple[int, ...]) -> tuple[float, ...]:
    """For each total of a sack, the share that is done of the lies that an empty one needs.

    ``gains`` are what the ranks would add. What counts is lies and not points: with 21 to reach,
    a sack of 12 is nearly as good as one of 20, since one more high card spills either.
    """
    best_first = sorted((max(gain, 1) for gain in gains), reverse=True)
    weights = [exp(-_SHORTFALL * abs(place - 1.5)) for place in range(len(best_first))]
    lies = [0.0]
    for need in range(1, limit + 1):
        later = sum(w * lies[max(need - g, 0)] for w, g in zip(weights, best_first, strict=True))
        lies.append(1 + later / sum(weights))
    return tuple(1 - lies[limit - total] / lies[limit] for total in range(limit))
