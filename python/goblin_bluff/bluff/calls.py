"""The call rules: whose call counts when several players call."""

from collections.abc import Sequence
from math import inf

from goblin_bluff.bluff.events import ClaimCalled
from goblin_bluff.game import Move


def nearest_call(player: int, calls: Sequence[Move]) -> ClaimCalled:
    """The first caller clockwise from ``player`` counts. The ``calls`` come in that order."""
    callers = tuple(call.seat for call in calls)
    return ClaimCalled(player, callers[0], callers)


def quickest_call(player: int, calls: Sequence[Move]) -> ClaimCalled:
    """The quickest caller counts. A call with no time is the slowest, and ties go clockwise."""
    by_speed = sorted(calls, key=lambda call: call.millis or inf)
    callers = tuple(call.seat for call in by_speed)
    return ClaimCalled(player, callers[0], callers, tuple(call.millis for call in by_speed))
