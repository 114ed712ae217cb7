"""What each King is like away from the card table."""

from typing import Final, NamedTuple


class Temperament(NamedTuple):
    daring: float
    """From -1, who settles for what he has, to 1, who stakes it all."""
    wits: float
    """The chance that he sees the right move."""
    recall: float
    """The chance that he still remembers a thing one turn later."""
    reaction: int
    """His usual reaction, in ms."""
    jumpiness: float
    """The chance of a false start."""


TEMPERAMENTS: Final = {
    "harold": Temperament(daring=-1.0, wits=0.45, recall=0.6, reaction=470, jumpiness=0.02),
    "goblin-king": Temperament(daring=0.7, wits=0.3, recall=0.5, reaction=340, jumpiness=0.25),
    "steve": Temperament(daring=-0.3, wits=0.6, recall=0.8, reaction=320, jumpiness=0.18),
    "greg": Temperament(daring=1.0, wits=0.55, recall=0.7, reaction=330, jumpiness=0.12),
    "mike": Temperament(daring=0.0, wits=0.75, recall=0.97, reaction=400, jumpiness=0.03),
    "judge": Temperament(daring=0.0, wits=0.9, recall=0.88, reaction=350, jumpiness=0.01),
}
ORDINARY: Final = Temperament(daring=0.0, wits=0.6, recall=0.75, reaction=380, jumpiness=0.08)
