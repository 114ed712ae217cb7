"""The Long Con: a run of Smuggler duels in which the player builds a way to cheat.

Like the games' rules, it has no clock, saves or global luck. A run is its ``Book`` of content and
its ``State``, and the same seed and choices give the same run.
"""

from goblin_bluff.long_con.book import Book
from goblin_bluff.long_con.run import Run, RunError
from goblin_bluff.long_con.view import Option, RunView

__all__ = ["Book", "Option", "Run", "RunError", "RunView"]
