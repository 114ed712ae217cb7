"""The running score of the games played at one table."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from goblin_bluff.game import WATCHER, Match
from goblin_bluff.table.record import Player

MOST_ROWS: Final = 24


class Standing(Struct, frozen=True):
    """One player's row. Players are told apart by name, so a row follows them to any seat."""

    name: str
    character: str
    wins: int = 0
    points: int = 0
    games: int = 0


Score = tuple[Standing, ...]
"""The best first: by points, then by wins."""


def score_after(score: Score, players: Sequence[Player], match: Match) -> Score:
    """``score`` with the finished ``match`` added, which ``players`` played in that order."""
    assert match.outcome is not None
    absent = {row.name: row for row in score}
    played = []
    for seat, (player, points) in enumerate(zip(players, _points(match), strict=True)):
        old = absent.pop(player.name, Standing("", ""))
        wins = old.wins + (seat in match.outcome.winners)
        played.append(
            Standing(player.name, player.character, wins, old.points + points, old.games + 1)
        )
    rows = [*played, *absent.values()][:MOST_ROWS]
    return tuple(sorted(rows, key=lambda row: (-row.points, -row.wins)))


def _points(match: Match) -> Sequence[int]:
    """What each seat has earned: the points in the game's own ending, or else one for a win."""
    assert match.outcome is not None
    if ending := getattr(match.view(WATCHER), "ending", None):
        return tuple(ending.points)
    return [int(seat in match.outcome.winners) for seat in range(match.rules.seats)]
