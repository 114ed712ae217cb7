"""Has each bot of a recorded match think again, from nothing but its own seat's events.

That recovers its reasons, and shows that it needed no secret to play as it did.
"""

from collections.abc import Sequence

from msgspec import Struct

from goblin_bluff.ai.roster import create_bot
from goblin_bluff.content import Library
from goblin_bluff.game import Fact
from goblin_bluff.table import Record


class Audit(Struct, frozen=True):
    decisions: int
    reasons: list[object]


def audit(record: Record, seat: int, name: str, library: Library) -> Audit | None:
    """The bot ``name`` in ``seat``; ``None`` if it has changed, and would now play otherwise."""
    bot = create_bot(record.game, name, seat, record.seed, library)
    match, decisions, reasons = record.begin(), 0, []
    facts: Sequence[Fact] = match.facts
    for move in record.moves:
        for fact in facts:
            if (event := fact.heard_by(seat)) is not None:
                bot.observe(event)
        if move.seat == seat:
            decision = match.pending[move.decision]
            if bot.decide(decision).picks != move.picks:
                return None
            decisions += 1
            if (reason := bot.explain(decision)) is not None:
                reasons.append(reason)
        facts = match.play(move)
    return Audit(decisions, reasons)
