"""All that ever leaves a table for a seat."""

from msgspec import Struct

from goblin_bluff.game import Decision, Outcome


class Beat(Struct, frozen=True, gc=False):
    """An event and the time there is to show it. Each seat's beats are numbered from 1."""

    number: int
    event: object
    """An ``Event``, or its plain data once it has crossed a network."""
    seconds: float


class Update(Struct, frozen=True, gc=False):
    """Beats to show one after another, and how things stand once they have been shown."""

    seat: int
    beats: tuple[Beat, ...]
    view: object
    """A ``View``, or its plain data once it has crossed a network."""
    decision: Decision | None
    """What this seat is asked."""
    waiting: tuple[int, ...]
    """The seats that have yet to answer."""
    limit: float | None
    """Seconds to answer in, counted from the end of the beats, when a timer runs."""
    outcome: Outcome | None
