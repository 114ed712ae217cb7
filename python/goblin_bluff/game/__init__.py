"""The one interface that the duel, Bluff and every side match share."""

from goblin_bluff.game.base import Game, MatchEnded, Outcome, Rules, Script, View
from goblin_bluff.game.events import WATCHER, Event, Fact, Pace
from goblin_bluff.game.match import Match
from goblin_bluff.game.moves import Decision, IllegalMove, Move, Refusal, StaleMove
from goblin_bluff.game.umpire import Umpire

__all__ = [
    "WATCHER",
    "Decision",
    "Event",
    "Fact",
    "Game",
    "IllegalMove",
    "Match",
    "MatchEnded",
    "Move",
    "Outcome",
    "Pace",
    "Refusal",
    "Rules",
    "Script",
    "StaleMove",
    "Umpire",
    "View",
]
