"""What a King brings to Bluff, whatever his level."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Temperament:
    habit: str = "He keeps an even temper."
    hunches: float = 0.0
    """The chance of calling a claim that his level would let by."""
    trust: float = 0.0
    """The chance of letting by a claim that his level would call, unless it is a last play."""
    padding: float = 0.0
    """The chance of slipping a false card under a play."""
    counts: bool = False
    """Whether he follows every card that he has seen, and calls whatever they disprove."""


EVEN: Final = Temperament()
TEMPERAMENTS: Final = {
    "steve": Temperament("He calls at the drop of a crown.", hunches=0.12),
    "harold": Temperament("He trusts nearly everyone.", trust=0.7),
    "greg": Temperament("He slips extra cards under his plays.", padding=0.45),
    "mike": Temperament("He counts every card that he sees.", trust=0.3, counts=True),
    "goblin-king": Temperament(
        "He calls and lies on a whim.", hunches=0.07, trust=0.5, padding=0.2
    ),
}
"""By character. Any other King, such as the Judge, plays his level as it is."""
