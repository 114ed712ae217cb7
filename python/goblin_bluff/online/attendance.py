"""Which of a table's people are connected, and how that looks to the others."""

from goblin_bluff.online.outbox import Peer
from goblin_bluff.online.protocol import VERSION, Presence, Status
from goblin_bluff.online.state import Person, State
from goblin_bluff.table import Player


class Attendance:
    """A person is *here*, *away* with a countdown, or *held* once that has run out."""

    def __init__(self, state: State, now: float) -> None:
        """Everyone begins away."""
        self._state = state
        self.here: dict[int, Peer] = {}
        self.away_until = {person.id: now for person in state.people if not person.left}

    def awaited(self) -> list[int]:
        """The ids of those who are here, and then of those who are away."""
        return [*self.here, *self.away_until]

    def has_player(self) -> bool:
        """Whether somebody with a seat is here. Watchers alone do not keep a table running."""
        return any(seat.person in self.here for seat in self._state.seats)

    def forget(self, person: Person) -> Peer | None:
        """Stop waiting for ``person``, and return any connection that they have."""
        self.away_until.pop(person.id, None)
        return self.here.pop(person.id, None)

    def presence(self, person: Person) -> Presence:
        if person.left:
            return "left"
        return (
            "here" if person.id in self.here else "away" if person.id in self.away_until else "held"
        )

    def status(self, who: Person | Player | None, now: float) -> Status:
        """Of a person, a bot or an empty seat."""
        if who is None:
            return Status("empty", "", "", None, None, False, 0, False, VERSION)
        if isinstance(who, Player):
            return Status("bot", who.name, who.character, who.bot, None, False, 0, True, VERSION)
        until = self.away_until.get(who.id)
        return Status(
            presence=self.presence(who),
            name=who.name,
            character=who.character,
            bot=None,
            seconds=None if until is None else round(max(0.0, until - now), 1),
            rematch=who.rematch,
            id=who.id,
            plays=who.plays,
            version=who.version,
        )
