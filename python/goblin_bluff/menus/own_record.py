"""The player's own record: wins from every kept match, and habits from the latest."""

from collections import Counter, defaultdict
from typing import Any, Final

from goblin_bluff.review.habits import Habits
from goblin_bluff.session.plain_data import plain
from goblin_bluff.storage.match_index import FINISHED, ONLINE, Filter
from goblin_bluff.storage.matches import Matches

STUDIED: Final = 30
"""How many of the latest matches of each game the habits are read from."""
_OVER: Final = (FINISHED, ONLINE)
_RESULTS: Final = {"won": 0, "lost": 0, "drawn": 0}


def of(matches: Matches) -> dict[str, Any]:
    """Results by ``games`` and by the duels' ``opponents``, and the Judge's ``verdict``."""
    games: dict[str, Counter[str]] = {game: Counter(_RESULTS) for game in ("duel", "bluff")}
    opponents: dict[str, Counter[str]] = defaultdict(lambda: Counter(_RESULTS))
    for count in matches.index.counts(Filter(_OVER)):
        if count.game in games:
            games[count.game][count.result] += count.matches
        if count.game == "duel" and count.rival:
            opponents[count.rival][count.result] += count.matches
    habits = {game: _habits(matches, game) for game in games}
    return {
        "games": {game: {**results, **habits[game].shares()} for game, results in games.items()},
        "opponents": {name: dict(results) for name, results in opponents.items()},
        "verdict": plain(habits["duel"].verdict()),
        "studied": STUDIED,
    }


def _habits(matches: Matches, game: str) -> Habits:
    habits = Habits()
    for match_id, summary in matches.index.summaries(Filter(_OVER, game), most=STUDIED).items():
        if summary.staging.occasion != "online":
            if record := matches.load(match_id):
                habits.study(record.heard_by(summary.seat), summary.seat)
        elif kept := matches.load_online(match_id):
            habits.study(kept.events, kept.seat)
    return habits
