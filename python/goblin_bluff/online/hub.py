"""All the tables of one server: who may sit where, and which table is due next. No I/O."""

import heapq
import logging
from typing import Final

import msgspec

from goblin_bluff.online import admission, protocol, requests, version1
from goblin_bluff.online.journal import Journal
from goblin_bluff.online.limits import Buckets, Rate
from goblin_bluff.online.names import clean_name
from goblin_bluff.online.options import Options
from goblin_bluff.online.outbox import Peer
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.room import Room, Services
from goblin_bluff.online.state import Seat, State, key_of

log: Final = logging.getLogger("goblin_bluff.server")

_SAME_WRONG_CODE: Final = Rate(1, 1 / 600)
"""How often one wrong code is counted against one client."""


class Hub:
    """A fault at one table closes that table, and no other."""

    def __init__(self, services: Services, only_code: str | None = None) -> None:
        """With ``only_code``, nobody can create any other table."""
        self.rooms: dict[str, Room] = {}
        self._services = services
        self._out = services.out
        self._only_code = only_code
        self._wrong_codes = Buckets(services.limits.wrong_codes)
        self._same_wrong_codes = Buckets(_SAME_WRONG_CODE)
        self._creations = Buckets(services.limits.client_tables)
        self._due: dict[str, float] = {}
        self._agenda: list[tuple[float, str]] = []
        """A heap. Only the entry that agrees with ``_due`` counts, and it may come too early."""

    def restore(self, journal: Journal, now: float) -> None:
        """Resume every table of ``journal``. One that cannot be resumed is set aside."""
        for code, state, steps in journal.tables():
            try:
                stored = msgspec.json.decode(state, type=State)
                self.rooms[code] = room = Room(code, stored, self._services, now, steps)
            except Exception as error:
                log.error("table %s is set aside: %s", _label(code), error)
                journal.set_aside(code, str(error), state, steps)
            else:
                self._schedule(room, now)

    def hear(self, peer: Peer, data: bytes | str, now: float) -> None:
        """Act on one message."""
        if peer.dismissed:
            return
        try:
            if peer.id is not None:
                requests.handle(self.rooms[peer.code], peer, _read_request(peer, data), now)
            elif peer.token:  # It is knocking, and whatever it says withdraws that.
                raise Refused(Reason.LEFT)
            else:
                self._greet(peer, protocol.read_hello(data), now)
        except Refused as why:
            if peer.id is None or why.reason is Reason.MALFORMED:
                self.dismiss(peer, why, now)
            else:
                self._out.send(peer, protocol.Declined(why.reason.value, str(why)))
        except Exception:
            self._fail(peer.code)
            self.dismiss(peer, Refused(Reason.FAULT), now)
        if (asked := self.rooms.get(peer.code)) is not None:
            self._schedule(asked, now)

    def dismiss(self, peer: Peer, why: Refused, now: float) -> None:
        """Hang up on ``peer``, whose person keeps any place."""
        if not peer.dismissed:
            log.info("%s is turned away: %s", peer.client, why.reason.value)
            self.part(peer, now)
            self._out.dismiss(peer, why)

    def part(self, peer: Peer, now: float) -> None:
        """The connection of ``peer`` has ended."""
        room = self.rooms.get(peer.code)
        if room is not None and (peer.id is not None or peer in room.knocking):
            try:
                room.drop(peer, now)
            except Exception:
                self._fail(peer.code)
            self._schedule(room, now)
        peer.id, peer.dismissed = None, True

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

    def _greet(self, peer: Peer, hello: protocol.Hello, now: float) -> None:
        peer.token = hello.token
        peer.translator = version1.Translator() if hello.version == 1 else None
        room = self.rooms.get(peer.code)
        if room is not None and (person := room.seating.find(key_of(hello.token))):
            admission.welcome_back(room, peer, person, hello, now)
        elif isinstance(hello, protocol.Resume):
            raise Refused(Reason.SEAT_GONE)
        else:
            clean_name(hello.name)  # Before the code is looked up, or it would be a free guess.
            admission.join(self._find_room(peer, hello, now), peer, hello, now)

    def _find_room(self, peer: Peer, hello: protocol.Join, now: float) -> Room:
        """Every answer that tells whether a code is in use costs the client part of its quota.

        A client that is at the table already learns nothing, so a housemate's slips keep nobody
        from joining the others.
        """
        room = self.rooms.get(peer.code)
        present = room.attendance.here.values() if room else ()
        knows_code = any(other.client == peer.client for other in present)
        if self._wrong_codes.is_spent(peer.client, now) and not knows_code:
            raise Refused(Reason.WRONG_CODES)
        if isinstance(hello, protocol.Create):
            return self._create(peer, hello, now)
        if room is None:
            if self._same_wrong_codes.take(f"{peer.client} {peer.code}", now):
                self._wrong_codes.take(peer.client, now)
            raise Refused(Reason.NO_TABLE)
        return room

    def _create(self, peer: Peer, hello: protocol.Create, now: float) -> Room:
        if not self._creations.take(peer.client, now):
            raise Refused(Reason.TOO_MANY)
        if peer.code in self.rooms:
            raise Refused(Reason.CODE_TAKEN)
        allowed = self._only_code in (None, peer.code)
        if not allowed or len(self.rooms) >= self._services.limits.tables:
            raise Refused(Reason.BUSY)
        options = Options(hello.options)
        rules = options.rules(self._services.library)
        if hello.version == 1 and not version1.knows(rules):
            raise Refused(Reason.BAD_OPTIONS, admission.TOO_OLD)
        state = State(options.fields, [Seat() for _ in range(rules.seats)])
        room = self.rooms[peer.code] = Room(peer.code, state, self._services, now)
        log.info("table %s opens for %s", _label(peer.code), options.game)
        return room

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


def _read_request(peer: Peer, data: bytes | str) -> protocol.Request:
    request = protocol.read_request(data)
    if peer.translator and not isinstance(request, version1.REQUESTS):
        raise Refused(Reason.MALFORMED, "that request needs version 2")
    return request


def _label(code: str) -> str:
    """Enough of a code to follow a table through the log, and too little to join it."""
    return f"{code[:3]}*"
