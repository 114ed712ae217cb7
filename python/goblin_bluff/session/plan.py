"""A match that is about to be played here."""

from msgspec import Struct, field
from msgspec.structs import replace

from goblin_bluff.game import Rules
from goblin_bluff.table import Player, Staging
from goblin_bluff.table.dealing import fresh_seed


class Plan(Struct, frozen=True):
    """The person at this machine takes seat 0."""

    rules: Rules
    players: tuple[Player, ...]
    staging: Staging
    seed: str = field(default_factory=fresh_seed)


def with_bot(plan: Plan, seat: int, bot: Player) -> Plan:
    """``plan`` with ``bot`` in ``seat``, drawn as the King who would have sat there."""
    players = list(plan.players)
    players[seat] = replace(bot, character=players[seat].character)
    return replace(plan, players=tuple(players))
