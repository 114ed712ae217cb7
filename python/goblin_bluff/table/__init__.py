"""One table for every game: seats, pacing and the match record. It does no I/O."""

from goblin_bluff.table.intro import Intro
from goblin_bluff.table.playback import Playback
from goblin_bluff.table.record import Player, Record, RecordError, Staging
from goblin_bluff.table.table import Table, Timers
from goblin_bluff.table.update import Beat, Update

__all__ = [
    "Beat",
    "Intro",
    "Playback",
    "Player",
    "Record",
    "RecordError",
    "Staging",
    "Table",
    "Timers",
    "Update",
]
