"""Bluff: two to six seats race to be rid of their cards, truthfully or not."""

from goblin_bluff.bluff.game import CALL, CHALLENGE, MOST_PLAYED, NAME_RANK, PASS, PLAY
from goblin_bluff.bluff.rules import SEATS, BluffRules, Stack
from goblin_bluff.bluff.view import BluffView

__all__ = [
    "CALL",
    "CHALLENGE",
    "MOST_PLAYED",
    "NAME_RANK",
    "PASS",
    "PLAY",
    "SEATS",
    "BluffRules",
    "BluffView",
    "Stack",
]
