"""Who is let in to a table: those who return, newcomers, and those whom the host must admit."""

from goblin_bluff.game import WATCHER
from goblin_bluff.online import protocol, version1
from goblin_bluff.online.limits import MOST_BARRED, MOST_KNOCKS, MOST_WATCHERS
from goblin_bluff.online.names import clean_name
from goblin_bluff.online.outbox import Peer
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.room import Room
from goblin_bluff.online.state import Person, key_of

TOO_OLD = "this table needs version 2"


def welcome_back(room: Room, peer: Peer, person: Person, hello: protocol.Hello, now: float) -> None:
    """Give ``person`` their place again. One who left it must ask with a new ``join``."""
    if person.left and isinstance(hello, protocol.Resume):
        raise Refused(Reason.SEAT_GONE)
    can_follow = version1.knows(room.rules) and room.seating.seat_of(person.id) != WATCHER
    if hello.version == 1 and not can_follow:
        raise Refused(Reason.VERSION, TOO_OLD)
    if person.left:
        person.left = False
        room.seating.rename(person)
    person.version = hello.version
    room.arrive(peer, person, now)


def join(room: Room, peer: Peer, hello: protocol.Join, now: float) -> None:
    """Let a newcomer in, or have them knock if the host has removed someone at their address."""
    state, key, is_old = room.state, key_of(hello.token), hello.version == 1
    if is_old and not version1.knows(room.rules):
        raise Refused(Reason.VERSION, TOO_OLD)
    if is_old and room.current is not None:
        raise Refused(Reason.STARTED)
    if key in state.barred:
        raise Refused(Reason.BARRED)
    name, plays = clean_name(hello.name), is_old or not hello.watch
    person = Person(state.fresh_id(), key, name, hello.king or "", hello.version, plays)
    if peer.client in state.screened:
        _knock(room, peer, person, now)
    else:
        _let_in(room, peer, person, now)


def admit(room: Room, person_id: int, now: float) -> None:
    """The host lets in one who knocks."""
    peer = _knocker(room, person_id)
    if peer is None:
        raise Refused(Reason.NOT_NOW, "nobody with that id is knocking")
    _let_in(room, peer, room.knocking[peer], now)


def remove(room: Room, person_id: int) -> None:
    """The host sends somebody away.

    One who is not connected is not barred, since that is how a lost seat is made free again.
    """
    state = room.state
    if peer := _knocker(room, person_id):
        state.barred = (*state.barred, room.knocking.pop(peer).key)[-MOST_BARRED:]
        room.services.out.dismiss(peer, Refused(Reason.BARRED))
        return
    person = room.seating.person(person_id)
    if person is None or person.id == state.host:
        raise Refused(Reason.NOT_NOW, "nobody with that id can be removed")
    if peer := room.attendance.here.get(person_id):
        state.barred = (*state.barred, person.key)[-MOST_BARRED:]
        state.screened = (*state.screened, peer.client)[-MOST_BARRED:]
    person.key = ""
    room.send_away(person, Reason.REMOVED)


def _knock(room: Room, peer: Peer, person: Person, now: float) -> None:
    host = room.seating.person(room.state.host)
    if person.version == 1 or host is None or host.version == 1:  # Neither knows of knocking.
        raise Refused(Reason.BARRED)
    for earlier in [other for other in room.knocking if other.token == peer.token]:
        del room.knocking[earlier]
        room.services.out.dismiss(earlier, Refused(Reason.REPLACED))
    if len(room.knocking) >= MOST_KNOCKS:
        raise Refused(Reason.FULL)
    room.knocking[peer] = person
    room.services.out.send(peer, protocol.Knocked())
    room.announce(now)


def _knocker(room: Room, person_id: int) -> Peer | None:
    return next((peer for peer, who in room.knocking.items() if who.id == person_id), None)


def _let_in(room: Room, peer: Peer, person: Person, now: float) -> None:
    seating = room.seating
    if seating.find(person.key):
        raise Refused(Reason.NOT_NOW, "they have come in from another address")
    free = seating.free_seats() if person.plays and room.current is None else []
    if person.version == 1 and not (free and room.state.seats[free[0]].bot is None):
        raise Refused(Reason.FULL)
    if not free:
        _make_room_to_watch(room)
    room.knocking.pop(peer, None)
    seating.add(person)
    if free:
        seating.move(person, free[0])
    room.arrive(peer, person, now)


def _make_room_to_watch(room: Room) -> None:
    """At the limit, the first watcher who is not connected loses their place."""
    watchers, here = room.seating.watchers(), room.attendance.here
    if len(watchers) >= MOST_WATCHERS:
        gone = [p for p in watchers if p.id not in here and p.id != room.state.host]
        if not gone:
            raise Refused(Reason.FULL)
        room.send_away(gone[0], Reason.FULL)
