"""What a table deals its next match from, here or on a server."""

import secrets

from msgspec.structs import replace

from goblin_bluff.game import Match, Rules


def fresh_seed() -> str:
    """A deal's seed, from the system's randomness. No player has a say in it."""
    return secrets.token_hex(16)


def rematch_rules(match: Match) -> Rules:
    """The same rules, with the next seat starting."""
    return replace(match.rules, starter=(match.game.starter + 1) % match.rules.seats)
