"""The Royal Ladder: a campaign of duels, defined in ``ladder.yaml``."""

from goblin_bluff.ladder.campaign import Campaign, Rung, campaign
from goblin_bluff.ladder.climb import Climb, climb

__all__ = ["Campaign", "Climb", "Rung", "campaign", "climb"]
