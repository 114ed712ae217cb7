"""One online table through all its life: the lobby, its matches and their rematches."""

from collections.abc import Sequence
from hmac import compare_digest
from typing import Self, assert_never

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.game import IllegalMove, Move, StaleMove
from goblin_bluff.online import protocol
from goblin_bluff.online.limits import Buckets, Limits
from goblin_bluff.online.options import Options
from goblin_bluff.online.outbox import Caller, Outbox
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.seating import Seat, Seating
from goblin_bluff.online.sitting import Deal, Sitting, shared
from goblin_bluff.table import Staging, Update


class House(Struct, frozen=True):
    """What the tables of one server share."""

    library: Library
    limits: Limits
    out: Outbox


class State(Struct):
    """What the journal keeps of a table, besides the steps of its match."""

    options: Options
    seats: list[Seat]
    host: int = 0
    deal: Deal | None = None


class Room:
    """It does no I/O and reads no clock. While nobody is here, its match stands still."""

    def __init__(self, code: str, state: State, house: House, now: float) -> None:
        self.code = code
        self.state = state
        self.seating = Seating(state.seats)
        self.sitting: Sitting | None = None
        self.closed: Reason | None = None
        self._house = house
        self._out = house.out
        self._heard_at = now
        self._emotes = Buckets(house.limits.emotes)
        self._need_recap: set[int] = set()

    @classmethod
    def restore(
        cls, code: str, stored: bytes, steps: Sequence[bytes], house: House, now: float
    ) -> Self:
        """A table from the journal, with everyone away. Raises if it cannot be resumed."""
        state = msgspec.json.decode(stored, type=State)
        room = cls(code, state, house, now)
        room.seating.away_until = dict.fromkeys(room.seating.people(), now)
        if state.deal is None:
            state.options.rules(house.library)
        else:
            timers = state.options.timers()
            room.sitting = Sitting.resume(state.deal, steps, timers, house.library, house.out)
            room._hold_absent_seats()
        return room

    @property
    def finished(self) -> int | None:
        """The number of the table's match, once that is over."""
        return self.sitting.deal.number if self.sitting and self.sitting.match.outcome else None

    def admit(self, name: str, token: str) -> int:
        """The seat of a new person, who should now :meth:`arrive`."""
        if self.sitting is not None:
            raise Refused(Reason.STARTED)
        seat = self.seating.add(name, token)
        self._save()
        return seat

    def arrive(self, caller: Caller, seat: int, now: float) -> None:
        """Put ``caller`` in ``seat``, and tell them how things stand."""
        seating, sitting = self.seating, self.sitting
        if not seating.here:
            self._wake(now)
        if earlier := seating.here.get(seat):
            self._out.dismiss(earlier, Refused(Reason.REPLACED))
        seating.here[seat], caller.seat = caller, seat
        seating.away_until.pop(seat, None)
        self._heard_at = now
        self._announce(now)
        if sitting is not None:
            sitting.release(seat)
            self._introduce(sitting, seat)
            self._need_recap.add(seat)
            self._publish(sitting, [sitting.table.snapshot(seat, now)])

    def drop(self, seat: int, now: float) -> None:
        """The connection of ``seat`` is gone, but the seat is kept."""
        del self.seating.here[seat]
        self.seating.away_until[seat] = now + self._house.limits.away_seconds
        self._announce(now)

    def handle(self, caller: Caller, seat: int, request: protocol.Request, now: float) -> None:
        """Do what ``seat`` asks, or raise ``Refused`` and change nothing."""
        self._heard_at = now
        match request:
            case protocol.Answer():
                self._move(caller, seat, request, now)
                return
            case protocol.Emote(emote):
                if self._emotes.take(str(seat), now):
                    for listener in self.seating.here.values():
                        self._out.send(listener, protocol.Emoted(seat, emote))
                return
            case protocol.SeatBot() | protocol.ClearSeat() | protocol.Start():
                self._arrange(seat, request, now)
            case protocol.Rematch(number):
                if number != self.finished:
                    raise Refused(Reason.NOT_NOW, "that is not the match that has just ended")
                self.state.seats[seat].rematch = True
            case protocol.Leave():
                self._vacate(seat, Reason.LEFT)
            case _:
                assert_never(request)
        self._settle(now)

    def advance(self, now: float) -> None:
        """Do one small piece of what is due."""
        away = self.seating.away_until
        if now >= self._heard_at + self._house.limits.idle_seconds:
            self.close(Reason.EXPIRED)
        elif not self.seating.here:
            return
        elif overdue := [seat for seat, until in away.items() if until <= now]:
            for seat in overdue:
                del away[seat]
                if self.sitting is not None:
                    self.sitting.hold(seat)
            self._settle(now)
        elif self.sitting is not None:
            self._publish(self.sitting, self.sitting.advance(now))

    def next_due(self) -> float:
        """When :meth:`advance` must next be called."""
        due = self._heard_at + self._house.limits.idle_seconds
        if not self.seating.here:
            return due
        if self.sitting is not None and (move_due := self.sitting.table.next_due()) is not None:
            due = min(due, move_due)
        return min(due, *away.values()) if (away := self.seating.away_until) else due

    def close(self, reason: Reason) -> None:
        for caller in self.seating.here.values():
            self._out.dismiss(caller, Refused(reason))
        self.seating.here.clear()
        self._out.save(self.code, None)
        self.closed = reason

    def _move(self, caller: Caller, seat: int, answer: protocol.Answer, now: float) -> None:
        sitting = self.sitting
        if not (answer.token.isascii() and compare_digest(answer.token, caller.token)):
            raise Refused(Reason.CREDENTIAL)
        if sitting is None or answer.match != sitting.deal.number:
            raise Refused(Reason.STALE)
        move = Move(seat, answer.decision, shared(answer.picks), answer.millis)
        try:
            updates = sitting.submit(move, now)
        except StaleMove:
            raise Refused(Reason.STALE) from None
        except IllegalMove as error:
            raise Refused(Reason.ILLEGAL, str(error)) from None
        self._publish(sitting, updates, seat, answer.decision)

    def _arrange(
        self, seat: int, request: protocol.SeatBot | protocol.ClearSeat | protocol.Start, now: float
    ) -> None:
        seats = self.state.seats
        if seat != self.state.host:
            raise Refused(Reason.NOT_HOST)
        if self.sitting is not None:
            raise Refused(Reason.NOT_NOW, "the table has started")
        if isinstance(request, protocol.Start):
            self._deal(now)
        elif request.seat == seat or request.seat >= len(seats):
            raise Refused(Reason.NOT_NOW, "that seat cannot be changed")
        elif isinstance(request, protocol.ClearSeat):
            self._vacate(request.seat, Reason.REMOVED)
        elif seats[request.seat].key:
            raise Refused(Reason.NOT_NOW, "a person has that seat")
        else:
            self._seat_bot(request.seat, request.bot)

    def _seat_bot(self, number: int, bot: str | None) -> None:
        seats = self.state.seats
        others = [seat.player for n, seat in enumerate(seats) if seat.player and n != number]
        seats[number] = Seat(self.state.options.bot(bot, others, self._house.library))

    def _vacate(self, seat: int, reason: Reason) -> None:
        if caller := self.seating.here.pop(seat, None):
            self._out.dismiss(caller, Refused(reason))
        self.seating.away_until.pop(seat, None)
        self.state.seats[seat] = Seat(self.state.seats[seat].player if self.sitting else None)
        if self.sitting is not None:
            self.sitting.hold(seat)

    def _settle(self, now: float) -> None:
        """Draw what follows from a change of seats, then keep it and tell it."""
        seating, state = self.seating, self.state
        if not seating.people():
            self.close(Reason.LEFT)
            return
        awaited = [*seating.here, *seating.away_until]
        if state.host not in awaited:
            state.host = (awaited or seating.people())[0]
        if self.finished and seating.here and all(state.seats[n].rematch for n in awaited):
            self._deal(now)
        self._save()
        self._announce(now)

    def _deal(self, now: float) -> None:
        state, options, library = self.state, self.state.options, self._house.library
        for number, seat in enumerate(state.seats):
            seat.rematch = False
            if self.seating.presence(number) in ("empty", "left"):
                self._seat_bot(number, None)
        if last := self.sitting:
            starter = (last.match.game.starter + 1) % len(state.seats)
            rules, number = replace(last.match.rules, starter=starter), last.deal.number + 1
        else:
            rules, number = options.rules(library), 1
        players, staging = tuple(self.seating.players()), self._staging()
        sitting = self.sitting = Sitting.begin(
            number, rules, players, staging, options.timers(), library, self._out
        )
        state.deal = sitting.deal
        self._need_recap.clear()
        self._hold_absent_seats()
        for present in self.seating.here:
            self._introduce(sitting, present)
        self._publish(sitting, sitting.open(now))

    def _staging(self) -> Staging:
        """Once dealt, a table keeps its own rules and dress, whatever becomes of their files."""
        if self.sitting is not None:
            return self.sitting.intro.staging
        return self.state.options.staging(self._house.library)

    def _hold_absent_seats(self) -> None:
        for seat in range(len(self.state.seats)):
            if self.sitting is not None and self.seating.presence(seat) in ("held", "left"):
                self.sitting.hold(seat)

    def _wake(self, now: float) -> None:
        """The first person is back, so every countdown starts afresh."""
        until = now + self._house.limits.away_seconds
        self.seating.away_until = dict.fromkeys(self.seating.away_until, until)
        if self.sitting is not None:
            self.sitting.table.restart_timers(now)

    def _introduce(self, sitting: Sitting, seat: int) -> None:
        dealt = protocol.Dealt(sitting.deal.number, replace(sitting.intro, seat=seat))
        self._out.send(self.seating.here[seat], dealt)

    def _publish(
        self, sitting: Sitting, updates: list[Update], mover: int | None = None, decision: int = 0
    ) -> None:
        here, send, number = self.seating.here, self._out.send, sitting.deal.number
        for update in updates:
            seat = update.seat
            if caller := here.get(seat):
                send(caller, protocol.Updated(number, update, decision if seat == mover else 0))
                if update.outcome is not None and seat in self._need_recap:
                    send(caller, protocol.Recap(number, sitting.match.events(seat)))

    def _announce(self, now: float) -> None:
        options, library = self.state.options, self._house.library
        title, bots = self._staging().title, options.bots(library)
        seats, started = self.seating.statuses(now), self.sitting is not None
        for seat, caller in self.seating.here.items():
            lobby = protocol.Lobby(seat, self.state.host, started, title, options, bots, seats)
            self._out.send(caller, lobby)

    def _save(self) -> None:
        self._out.save(self.code, protocol.encode(self.state))
