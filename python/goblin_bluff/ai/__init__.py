"""Computer players. A bot is handed one seat's events, never the state of the match."""

from goblin_bluff.ai.bot import Bot

__all__ = ["Bot"]
