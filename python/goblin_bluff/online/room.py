"""One online table through all its life: the lobby, its matches and their rematches."""

from collections.abc import Sequence
from hmac import compare_digest
from typing import assert_never

from msgspec import Struct

from goblin_bluff.content import Library
from goblin_bluff.online import protocol
from goblin_bluff.online.limits import MOST_BARRED, Buckets, Limits
from goblin_bluff.online.options import Options
from goblin_bluff.online.outbox import Caller, Outbox
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.seating import Seat, Seating
from goblin_bluff.online.sitting import Deal, Sitting
from goblin_bluff.table.dealing import rematch_rules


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
    barred: tuple[str, ...] = ()
    """The clients of the latest guests whom the host removed. Without accounts, that is who."""


class Room:
    """It does no I/O and reads no clock. While nobody is here, its match stands still."""

    def __init__(
        self, code: str, state: State, house: House, now: float, steps: Sequence[bytes] = ()
    ) -> None:
        """A table with everyone away. Raises if its options, or its deal and ``steps``, fail."""
        self.code = code
        self.state = state
        self.seating = Seating(state.seats, now)
        self.sitting: Sitting | None = None
        self.closed: Reason | None = None
        self._house = house
        self._out = house.out
        self._heard_at = now
        self._emotes = Buckets(house.limits.emotes)
        # A table keeps its rules and dress, whatever becomes of their files.
        if state.deal is None:
            self._rules = state.options.rules(house.library)
            self._staging = state.options.staging(house.library)
        else:
            sitting = self._sit(state.deal, steps)
            self._rules, self._staging = sitting.match.rules, sitting.intro.staging

    @property
    def finished(self) -> int | None:
        """The number of the table's match, once that is over."""
        return self.sitting.deal.number if self.sitting and self.sitting.match.outcome else None

    def admit(self, name: str, token: str, client: str) -> int:
        """The seat of a new person, who should now :meth:`arrive`."""
        if self.sitting is not None:
            raise Refused(Reason.STARTED)
        if client in self.state.barred:
            raise Refused(Reason.BARRED)
        seat = self.seating.add(name, token)
        self._save()
        return seat

    def arrive(self, caller: Caller, seat: int, now: float) -> None:
        """Put ``caller`` in ``seat``, and tell them how things stand."""
        seating = self.seating
        if not seating.here:
            self._wake(now)
        if earlier := seating.here.get(seat):
            self._out.dismiss(earlier, Refused(Reason.REPLACED))
        seating.here[seat], caller.seat = caller, seat
        seating.away_until.pop(seat, None)
        self._heard_at = now
        self._announce(now)
        if self.sitting is not None:
            self.sitting.rejoin(seat, now)
        if self.state.host not in seating.awaited() or self._rematch_is_agreed():
            self._settle(now)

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
            self.sitting.advance(now)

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
        if not (answer.token.isascii() and compare_digest(answer.token, caller.token)):
            raise Refused(Reason.CREDENTIAL)
        if self.sitting is None or answer.match != self.sitting.deal.number:
            raise Refused(Reason.STALE)
        self.sitting.submit(seat, answer, now)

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
            self._remove(request.seat)
        elif seats[request.seat].key:
            raise Refused(Reason.NOT_NOW, "a person has that seat")
        else:
            self._seat_bot(request.seat, request.bot)

    def _seat_bot(self, number: int, bot: str | None) -> None:
        seats = self.state.seats
        others = [seat.player for n, seat in enumerate(seats) if seat.player and n != number]
        seats[number] = Seat(self.state.options.bot(bot, others, self._house.library))

    def _remove(self, seat: int) -> None:
        """One who is not connected is not barred: that is how a lost seat is made free again."""
        if guest := self.seating.here.get(seat):
            self.state.barred = (*self.state.barred, guest.client)[-MOST_BARRED:]
        self._vacate(seat, Reason.REMOVED)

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
        if state.host not in (awaited := seating.awaited()):
            state.host = (awaited or seating.people())[0]
        if self._rematch_is_agreed():
            self._deal(now)
        self._save()
        self._announce(now)

    def _rematch_is_agreed(self) -> bool:
        seating = self.seating
        votes = (seating.seats[seat].rematch for seat in seating.awaited())
        return bool(self.finished and seating.here) and all(votes)

    def _deal(self, now: float) -> None:
        for number, seat in enumerate(self.state.seats):
            seat.rematch = False
            if self.seating.presence(number) in ("empty", "left"):
                self._seat_bot(number, None)
        last = self.sitting
        rules = rematch_rules(last.match) if last else self._rules
        number = last.deal.number + 1 if last else 1
        self.state.deal = Deal.fresh(number, rules, self.seating.players(), self._staging)
        self._sit(self.state.deal).open(now)

    def _sit(self, deal: Deal, steps: Sequence[bytes] = ()) -> Sitting:
        seating, timers = self.seating, self.state.options.timers()
        self.sitting = Sitting(deal, steps, timers, seating.here, self._house.library, self._out)
        for seat in range(len(seating.seats)):
            if seating.presence(seat) in ("held", "left"):
                self.sitting.hold(seat)
        return self.sitting

    def _wake(self, now: float) -> None:
        """The first person is back, so every countdown starts afresh."""
        until = now + self._house.limits.away_seconds
        self.seating.away_until = dict.fromkeys(self.seating.away_until, until)
        if self.sitting is not None:
            self.sitting.table.restart_timers(now)

    def _announce(self, now: float) -> None:
        options = self.state.options
        title, bots = self._staging.title, options.bots(self._house.library)
        seats, started = self.seating.statuses(now), self.sitting is not None
        for seat, caller in self.seating.here.items():
            lobby = protocol.Lobby(seat, self.state.host, started, title, options, bots, seats)
            self._out.send(caller, lobby)

    def _save(self) -> None:
        self._out.save(self.code, protocol.encode(self.state))
