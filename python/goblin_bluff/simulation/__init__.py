"""Matches between bots, of any game, as fast as the machine allows."""

from goblin_bluff.simulation.entrants import BotError
from goblin_bluff.simulation.series import Series, play_out
from goblin_bluff.simulation.tally import Tally, interval
from goblin_bluff.simulation.workers import run

__all__ = ["BotError", "Series", "Tally", "interval", "play_out", "run"]
