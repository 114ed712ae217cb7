"""What each request does to a table, and who may make it when."""

from hmac import compare_digest
from typing import assert_never

from goblin_bluff.game import WATCHER
from goblin_bluff.online import admission, protocol
from goblin_bluff.online.limits import MOST_WATCHERS
from goblin_bluff.online.options import Options
from goblin_bluff.online.outbox import Peer
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.room import Room
from goblin_bluff.online.seating import KINGS
from goblin_bluff.online.state import Person, Seat


def handle(room: Room, peer: Peer, request: protocol.Request, now: float) -> None:
    """Do what ``peer`` asks, or raise ``Refused`` and change nothing."""
    room.hear(peer, now)
    if isinstance(request, protocol.Answer):
        _move(room, peer, request, now)
        return
    person = room.seating.person(peer.id or 0)
    assert person is not None
    if isinstance(request, protocol.HostRequest) and person.id != room.state.host:
        raise Refused(Reason.NOT_HOST)
    match request:
        case protocol.Emote():
            _emote(room, person, request.emote, now)
        case protocol.Start():
            _require(not room.is_in_play, "the table has started")
            _require(room.attendance.has_player(), "nobody with a seat is here")
            room.deal(now)
        case protocol.Admit():
            admission.admit(room, request.id, now)
        case _:
            _change(room, person, request)
            room.settle(now)


def _change(
    room: Room,
    person: Person,
    request: protocol.Rematch
    | protocol.Leave
    | protocol.PickKing
    | protocol.Sit
    | protocol.Remove
    | protocol.Reopen
    | protocol.Configure
    | protocol.SeatBot
    | protocol.ClearSeat,
) -> None:
    match request:
        case protocol.Rematch(number):
            has_ended = number == room.state.played > 0 and not room.is_in_play
            _require(has_ended, "that is not the match that has just ended")
            person.rematch = True
        case protocol.Leave():
            room.send_away(person, Reason.LEFT)
        case protocol.PickKing(king):
            _pick_king(room, person, king)
        case protocol.Sit():
            _sit(room, person, request)
        case protocol.Remove(person_id):
            admission.remove(room, person_id)
        case protocol.Reopen():
            _require(not room.is_in_play, "the match is not over")
            room.reopen()
        case protocol.Configure(options):
            _require(room.current is None, "the table has started")
            room.configure(Options(options))
        case protocol.SeatBot(number, bot):
            _require(not _lobby_seat(room, number).person, "a person has that seat")
            room.seating.seat_bot(number, bot)
        case protocol.ClearSeat(number):
            if guest := _lobby_seat(room, number).person:
                admission.remove(room, guest)
            room.state.seats[number] = Seat()
        case _:
            assert_never(request)


def _move(room: Room, peer: Peer, answer: protocol.Answer, now: float) -> None:
    if not (answer.token.isascii() and compare_digest(answer.token, peer.token)):
        raise Refused(Reason.CREDENTIAL)
    if room.current is None or answer.match != room.current.deal.number:
        raise Refused(Reason.STALE)
    room.current.submit(peer.seat, answer, now)
    if room.is_over:
        room.settle(now)


def _emote(room: Room, person: Person, emote: str, now: float) -> None:
    if room.emotes.take(str(person.id), now):
        emoted = protocol.Emoted(room.seating.seat_of(person.id), emote, person.id)
        for listener in room.attendance.here.values():
            room.services.out.send(listener, emoted)


def _pick_king(room: Room, person: Person, king: str) -> None:
    is_seated = room.seating.seat_of(person.id) != WATCHER
    _require(not (is_seated and room.is_in_play), "the match is not over")
    if king not in KINGS:
        raise Refused(Reason.BAD_OPTIONS, f"no King is called {king!r}")
    if not room.seating.may_be(person, king):
        raise Refused(Reason.KING_TAKEN)
    room.seating.crown(person, king)


def _sit(room: Room, asker: Person, request: protocol.Sit) -> None:
    """Anyone may move themselves to where no person is. Only the host moves others."""
    seating, number = room.seating, request.seat
    person = asker if request.id is None else seating.person(request.id)
    if person is None:
        raise Refused(Reason.NOT_NOW, "nobody has that id")
    was_watching = seating.seat_of(person.id) == WATCHER
    if person is not asker and asker.id != room.state.host:
        raise Refused(Reason.NOT_HOST)
    if number is None or (was_watching and (number == WATCHER or room.current is not None)):
        person.plays = number != WATCHER  # One who waits is seated as soon as that can be.
        return
    target = _lobby_seat(room, 0 if number == WATCHER else number)
    displaced = None if number == WATCHER else seating.person(target.person)
    if displaced not in (None, person) and asker.id != room.state.host:
        raise Refused(Reason.NOT_HOST)
    unseated = person if number == WATCHER else displaced if was_watching else None
    if unseated is not None and unseated.version == 1:
        raise Refused(Reason.OLD_CLIENT, unseated.name)
    if number == WATCHER and len(seating.watchers()) >= MOST_WATCHERS:
        raise Refused(Reason.FULL)
    seating.move(person, number)
    person.plays = number != WATCHER


def _lobby_seat(room: Room, number: int) -> Seat:
    _require(room.current is None, "the table has started")
    _require(number < len(room.state.seats), "there is no such seat")
    return room.state.seats[number]


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refused(Reason.NOT_NOW, otherwise)
