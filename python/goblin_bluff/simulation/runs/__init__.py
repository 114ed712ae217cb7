"""Whole runs of the Long Con, played by simulated players."""

from goblin_bluff.simulation.runs.players import PLAYERS
from goblin_bluff.simulation.runs.trial import RunReport, RunTrial

__all__ = ["PLAYERS", "RunReport", "RunTrial"]
