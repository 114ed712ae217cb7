"""When a call in Bluff is worth its risk, judged by the sizes of the hands and the pile.

A right call gives the pile to one rival, and a wrong one gives it to the caller. So among equals
a call needs even odds at two seats and three to one at four, and less against the leader.
"""

from collections.abc import Mapping
from typing import Final

HEAD_START: Final = 3
"""Added to every hand: a last card is no sure win."""
STEEPNESS: Final = 2
LEAST_NEEDED: Final = 0.2
MOST_NEEDED: Final = 0.9


def chance_needed(counts: Mapping[int, int], caller: int, player: int, pile: int) -> float:
    """The chance of a lie above which a call pays. ``counts`` are of the seats still in."""

    def share(taker: int | None) -> float:
        pulls = {
            seat: 1 / (HEAD_START + count + pile * (seat == taker)) ** STEEPNESS
            for seat, count in counts.items()
        }
        return pulls[caller] / sum(pulls.values())

    gain, loss = share(player) - share(None), share(None) - share(caller)
    return min(max(loss / (gain + loss), LEAST_NEEDED), MOST_NEEDED)
