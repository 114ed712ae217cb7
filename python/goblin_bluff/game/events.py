"""Events, and the one place that decides which seat hears which."""

import re
from typing import Annotated, ClassVar, Final

from msgspec import Meta, Struct

FLIP_SECONDS: Final = 0.6
WATCHER: Final = -1
"""The seat of someone who only watches: it hears public events, and its view holds no secret."""


def snake_case(name: str) -> str:
    """``CardDrawn`` as ``card_drawn``: the ``type`` of an event or a view in plain data."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Pace(Struct, frozen=True):
    """How quickly a table shows a match. No ruling depends on it."""

    think: Annotated[float, Meta(ge=0, le=60)] = 0.9
    """Seconds that a computer player takes over any decision, whatever it holds."""
    reveal: Annotated[float, Meta(ge=0, le=60)] = 1.4
    """Seconds that turned cards stay up."""
    speed: Annotated[float, Meta(ge=0.1, le=10)] = 1.0
    """Divides every wait."""

    @property
    def flip_and_reveal(self) -> float:
        """Seconds for called cards to be turned over and then to stay up."""
        return FLIP_SECONDS + self.reveal


class Event(Struct, frozen=True, tag=snake_case, gc=False):
    """Something that happened, as one seat may know it."""

    SECONDS: ClassVar[float] = 0.0
    TELLING: ClassVar[str | None] = None
    """Its line in a transcript, as a template over its fields; ``""`` leaves it out."""

    def seconds(self, pace: Pace) -> float:
        """How long scenes are given to show this, at normal speed."""
        return self.SECONDS


class Fact(Struct, frozen=True, omit_defaults=True, gc=False):
    """An entry of the match record: ``seat`` hears ``secret``, everyone else ``public``.

    Both are built field by field by the game, so nothing is ever hidden by deleting it.
    With neither ``public`` nor ``seat``, the secret is for the record alone.
    """

    public: Event | None = None
    secret: Event | None = None
    seat: int | None = None

    def heard_by(self, seat: int) -> Event | None:
        """The event that ``seat`` gets, if any."""
        return self.secret if seat == self.seat else self.public
