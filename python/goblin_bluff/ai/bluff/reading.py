"""What a seat's calls and turned cards say of its habits."""

from dataclasses import dataclass, field
from typing import Final

NEARLY_OUT: Final = 2
"""A seat with this many cards or fewer draws calls that others would not."""


@dataclass
class Rate:
    """How often something happens, starting from a guess that is worth ``chances`` sightings."""

    times: float
    chances: float

    def note(self, happened: bool, explained: float = 0.0) -> None:
        """Count one sighting, less the chance that something else would have ``explained`` it."""
        self.times += happened - explained
        self.chances += 1 - explained

    def __float__(self) -> float:
        return max(0.0, self.times / self.chances)


@dataclass
class Habits:
    padding: Rate = field(default_factory=lambda: Rate(1.2, 6))
    """Playing more false cards than it must."""
    hunch: Rate = field(default_factory=lambda: Rate(0.4, 12))
    """Calling a claim that was probably true."""
    pressure: Rate = field(default_factory=lambda: Rate(1.0, 5))
    """The same, of a seat that is nearly out."""
