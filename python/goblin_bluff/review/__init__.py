"""A match gone over from one seat. Each game's review is the module ``review/<game>.py``."""

from goblin_bluff.review.building import ReviewError, from_events, from_record
from goblin_bluff.review.step import Review

__all__ = ["Review", "ReviewError", "from_events", "from_record"]
