"""Who sits where at a table, under which name and as which King."""

from collections.abc import Collection
from typing import Final

from goblin_bluff.content import Library, Personality
from goblin_bluff.game import WATCHER
from goblin_bluff.online.limits import MOST_WATCHERS
from goblin_bluff.online.names import unique_name
from goblin_bluff.online.options import Options
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.state import Person, Seat, State
from goblin_bluff.table import Player

KINGS: Final = ("player", "goblin-king", "judge", "greg", "steve", "mike", "harold")
"""The Kings that people are drawn as, in the order that they are handed out."""


class Seating:
    """Changes the seats and people of a ``State``. A method that refuses has changed nothing."""

    def __init__(self, state: State, library: Library) -> None:
        self._state = state
        self._library = library
        self.options = Options(state.options)

    def person(self, person_id: int) -> Person | None:
        return next((person for person in self._state.people if person.id == person_id), None)

    def find(self, key: str) -> Person | None:
        return next((person for person in self._state.people if person.key == key), None)

    def seat_of(self, person_id: int) -> int:
        seats = enumerate(self._state.seats)
        return next((number for number, seat in seats if seat.person == person_id), WATCHER)

    def occupants(self) -> list[Person | Player | None]:
        """For each seat its person, its bot or nobody."""
        return [self.person(seat.person) or seat.bot for seat in self._state.seats]

    def seated(self) -> list[Person]:
        """Those with a seat who have not left it."""
        return [who for who in self.occupants() if isinstance(who, Person) and not who.left]

    def watchers(self) -> list[Person]:
        return [person for person in self._state.people if self.seat_of(person.id) == WATCHER]

    def players(self) -> list[Player]:
        occupants = filter(None, self.occupants())
        return [Player(o.name, o.character) if isinstance(o, Person) else o for o in occupants]

    def free_seats(self) -> list[int]:
        """Those that no person has: the empty ones first, then the bots'."""
        seats = self._state.seats
        free = (number for number, seat in enumerate(seats) if not seat.person)
        return sorted(free, key=lambda number: seats[number].bot is not None)

    def add(self, person: Person) -> None:
        """Let ``person`` in as a watcher, with a name of their own and a King if they have none."""
        if person.character not in KINGS:
            person.character = self._spare_king()
        self._state.people.append(person)
        self.rename(person)

    def rename(self, person: Person) -> None:
        """Number the name of ``person`` if it looks like another's, a bot's, or the word You."""
        people = (p.name for p in self._state.people if p is not person and not p.left)
        bots = (king.name for king in self._library.all(Personality).values())
        person.name = unique_name(person.name, ["You", *people, *bots])

    def remove(self, person: Person) -> None:
        if (number := self.seat_of(person.id)) != WATCHER:
            self._state.seats[number] = Seat()
        self._state.people.remove(person)

    def move(self, person: Person, number: int) -> None:
        """Put ``person`` in a seat or among the watchers, changing places with whoever is there."""
        seats, old = self._state.seats, self.seat_of(person.id)
        other = Seat() if number == WATCHER else seats[number]
        if old != WATCHER:
            seats[old] = other
        if number != WATCHER:
            seats[number] = Seat(person.id)
            self.crown(person, person.character if self.may_be(person, person.character) else None)

    def may_be(self, person: Person, king: str) -> bool:
        """Whether ``king`` is one that no other seated person is."""
        others = (other for other in self.seated() if other is not person)
        return king in KINGS and all(other.character != king for other in others)

    def crown(self, person: Person, king: str | None) -> None:
        """Make ``person`` that King, or any spare one. A bot that was he becomes another."""
        person.character = king or self._spare_king()
        if self.seat_of(person.id) != WATCHER:
            for number, seat in enumerate(self._state.seats):
                if seat.bot and seat.bot.character == person.character:
                    self.seat_bot(number, seat.bot.bot)

    def seat_bot(self, number: int, bot: str | None) -> None:
        """Seat the computer player ``bot``, or the usual one."""
        others = self.players()
        if present := self._state.seats[number].bot:
            others.remove(present)
        self._state.seats[number] = Seat(bot=self.options.bot(bot, others, self._library))

    def seat_waiting(self, here: Collection[int], absent: Collection[int] = ()) -> None:
        """Seat the watchers who are ``here`` and want to play, in the order that they came.

        They take the free seats, and then those of the ``absent``, who become watchers.
        """
        spare = [*self.free_seats(), *map(self.seat_of, absent)]
        waiting = [person for person in self.watchers() if person.plays and person.id in here]
        for person, number in zip(waiting, spare, strict=False):
            self.move(person, number)

    def configure(self, options: Options, count: int) -> None:
        """Take on ``options`` and that many seats. Empty ones go first, then those of bots."""
        same_game = options.game == self.options.game
        seats = [seat if same_game else Seat(seat.person) for seat in self._state.seats]
        while len(seats) > count:
            del seats[min(reversed(range(len(seats))), key=lambda n: self._claim(seats[n]))]
        unseated = [p for p in self.seated() if Seat(p.id) not in seats]
        if any(person.version == 1 for person in unseated):
            raise Refused(Reason.OLD_CLIENT, unseated[-1].name)
        if len(self.watchers()) + len(unseated) > MOST_WATCHERS:
            raise Refused(Reason.FULL)
        self._state.seats[:] = seats + [Seat() for _ in range(count - len(seats))]
        self.options, self._state.options = options, options.fields

    def _claim(self, seat: Seat) -> tuple[bool, ...]:
        """Sorts seats by how much it would cost to lose them. Version 1 cannot watch."""
        person = self.person(seat.person)
        is_old = person is not None and person.version == 1
        return seat.person == self._state.host, is_old, person is not None, seat.bot is not None

    def _spare_king(self) -> str:
        """One that nobody is if possible, and never one that is in a seat."""
        in_seats = {player.character for player in self.players()}
        chosen = {person.character for person in self._state.people}
        return min(KINGS, key=lambda king: (king in in_seats, king in chosen))
