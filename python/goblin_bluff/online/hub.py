"""All the tables of one server: who may sit where, and which table is due next. No I/O."""

import heapq
import logging
from typing import Final

import msgspec

from goblin_bluff.online import protocol
from goblin_bluff.online.journal import Journal
from goblin_bluff.online.limits import Buckets
from goblin_bluff.online.outbox import Caller
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.room import House, Room, State
from goblin_bluff.online.seating import Seat

log: Final = logging.getLogger("goblin_bluff.server")


class Hub:
    """A fault at one table closes that table, and no other."""

    def __init__(self, house: House, only_code: str | None = None) -> None:
        """With ``only_code``, nobody can create any other table."""
        self.rooms: dict[str, Room] = {}
        self._house = house
        self._out = house.out
        self._only_code = only_code
        self._wrong_codes = Buckets(house.limits.wrong_codes)
        self._creations = Buckets(house.limits.client_tables)
        self._due: dict[str, float] = {}
        self._agenda: list[tuple[float, str]] = []
        """A heap. Only the entry that agrees with ``_due`` counts, and it may come too early."""

    def restore(self, journal: Journal, now: float) -> None:
        """Resume every table of ``journal``. One that cannot be resumed is set aside."""
        for code, state, steps in journal.tables():
            try:
                stored = msgspec.json.decode(state, type=State)
                self.rooms[code] = room = Room(code, stored, self._house, now, steps)
            except Exception as error:
                log.error("table %s is set aside: %s", _label(code), error)
                journal.set_aside(code, str(error), state, steps)
            else:
                self._schedule(room, now)

    def hear(self, caller: Caller, data: bytes | str, now: float) -> None:
        """Act on one message."""
        if caller.dismissed:
            return
        try:
            if caller.seat is None:
                self._greet(caller, protocol.read_hello(data), now)
            else:
                room = self.rooms[caller.code]
                room.handle(caller, caller.seat, protocol.read_request(data), now)
        except Refused as why:
            if caller.seat is None or why.reason is Reason.MALFORMED:
                self.dismiss(caller, why, now)
            else:
                self._out.send(caller, protocol.Declined(why.reason.value, str(why)))
        except Exception:
            self._fail(caller.code)
            self.dismiss(caller, Refused(Reason.FAULT), now)
        if (asked := self.rooms.get(caller.code)) is not None:
            self._schedule(asked, now)

    def dismiss(self, caller: Caller, why: Refused, now: float) -> None:
        """Hang up on ``caller``, who keeps any seat."""
        if not caller.dismissed:
            log.info("%s is turned away: %s", caller.client, why.reason.value)
            self.part(caller, now)
            self._out.dismiss(caller, why)

    def part(self, caller: Caller, now: float) -> None:
        """The connection of ``caller`` has ended."""
        seat, caller.seat, caller.dismissed = caller.seat, None, True
        if seat is not None:
            room = self.rooms[caller.code]
            try:
                room.drop(seat, now)
            except Exception:
                self._fail(caller.code)
            self._schedule(room, now)

    def next_due(self) -> float | None:
        """When :meth:`advance` must next be called."""
        return self._agenda[0][0] if self._agenda else None

    def advance(self, now: float) -> None:
        """Give the table that has waited longest one small piece of work.

        A bot that is still thinking then goes to the back of the queue.
        """
        while self._agenda and self._agenda[0][0] <= now:
            due, code = heapq.heappop(self._agenda)
            if self._due.get(code) != due:
                continue
            del self._due[code]
            room = self.rooms[code]
            is_due = room.next_due() <= now
            try:
                if is_due:
                    room.advance(now)
            except Exception:
                self._fail(code)
            self._schedule(room, now)
            if is_due:
                return

    def close_all(self, reason: Reason) -> None:
        for room in list(self.rooms.values()):
            room.close(reason)
            self._forget(room)

    def _greet(self, caller: Caller, hello: protocol.Hello, now: float) -> None:
        room = self.rooms.get(caller.code)
        seat = room.seating.find(hello.token) if room else None
        if room is None or seat is None:
            room, seat = self._admit(caller, hello, now)
        caller.token = hello.token
        room.arrive(caller, seat, now)

    def _admit(self, caller: Caller, hello: protocol.Hello, now: float) -> tuple[Room, int]:
        """Every answer that tells whether a code is in use costs the client part of its quota."""
        if isinstance(hello, protocol.Resume):
            raise Refused(Reason.SEAT_GONE)
        name = protocol.clean_name(hello.name)
        if self._wrong_codes.is_spent(caller.client, now):
            raise Refused(Reason.WRONG_CODES)
        if isinstance(hello, protocol.Create):
            self._create(caller, hello, now)
        if (room := self.rooms.get(caller.code)) is None:
            self._wrong_codes.take(caller.client, now)
            raise Refused(Reason.NO_TABLE)
        return room, room.admit(name, hello.token, caller.client)

    def _create(self, caller: Caller, hello: protocol.Create, now: float) -> None:
        if not self._creations.take(caller.client, now):
            raise Refused(Reason.TOO_MANY)
        if caller.code in self.rooms:
            raise Refused(Reason.CODE_TAKEN)
        allowed = self._only_code in (None, caller.code)
        if not allowed or len(self.rooms) >= self._house.limits.tables:
            raise Refused(Reason.BUSY)
        seats = [Seat() for _ in range(hello.options.rules(self._house.library).seats)]
        self.rooms[caller.code] = Room(caller.code, State(hello.options, seats), self._house, now)
        log.info("table %s opens for %s", _label(caller.code), hello.options.game)

    def _schedule(self, room: Room, now: float) -> None:
        if room.closed is not None:
            self._forget(room)
            return
        due, booked = room.next_due(), self._due.get(room.code)
        if booked is None or due < booked:
            due = self._due[room.code] = max(due, now)
            heapq.heappush(self._agenda, (due, room.code))

    def _forget(self, room: Room) -> None:
        log.info("table %s closes: %s", _label(room.code), room.closed)
        del self.rooms[room.code]
        self._due.pop(room.code, None)

    def _fail(self, code: str) -> None:
        log.exception("table %s met a fault", _label(code))
        if room := self.rooms.get(code):
            room.close(Reason.FAULT)


def _label(code: str) -> str:
    """Enough of a code to follow a table through the log, and too little to join it."""
    return f"{code[:3]}*"
