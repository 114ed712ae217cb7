"""One online table through all its life: the lobby, its matches, and the changes between them."""

from collections.abc import Sequence

from msgspec import Struct

from goblin_bluff.content import Library
from goblin_bluff.game import WATCHER
from goblin_bluff.online import protocol, version1
from goblin_bluff.online.attendance import Attendance
from goblin_bluff.online.limits import Buckets, Limits
from goblin_bluff.online.match import OnlineMatch
from goblin_bluff.online.options import Options
from goblin_bluff.online.outbox import Outbox, Peer
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.seating import KINGS, Seating
from goblin_bluff.online.state import Deal, Person, State
from goblin_bluff.table.dealing import rematch_rules
from goblin_bluff.table.score import score_after


class Services(Struct, frozen=True):
    """What the tables of one server share."""

    library: Library
    limits: Limits
    out: Outbox


class Room:
    """It does no I/O and reads no clock. While no player is here, its match stands still.

    ``admission`` decides who comes in, and ``requests`` what they may ask of it.
    """

    def __init__(
        self, code: str, state: State, services: Services, now: float, steps: Sequence[bytes] = ()
    ) -> None:
        """A table with everyone away. Raises if its options, or its deal and ``steps``, fail."""
        self.code = code
        self.state = state
        self.services = services
        self.seating = Seating(state, services.library)
        self.attendance = Attendance(state, now)
        self.current: OnlineMatch | None = None
        """The match on the table, in play or over; ``None`` in the lobby."""
        self.knocking: dict[Peer, Person] = {}
        """Those who wait for the host to let them in."""
        self.closed: Reason | None = None
        self.heard_at = now
        """When a player or the host last sent anything."""
        self.emotes = Buckets(services.limits.emotes)
        self._out = services.out
        # A table keeps its rules and staging, whatever becomes of the files they came from.
        if state.deal is None:
            self.rules = self.seating.options.rules(services.library)
            self._staging = self.seating.options.staging(services.library)
        else:
            current = self._run(state.deal, steps)
            self.rules, self._staging = current.match.rules, current.intro.staging
            self._note_result()

    @property
    def is_over(self) -> bool:
        return self.current is not None and self.current.match.outcome is not None

    @property
    def is_in_play(self) -> bool:
        return self.current is not None and self.current.match.outcome is None

    def hear(self, peer: Peer, now: float) -> None:
        """Put off the table's expiry, unless ``peer`` only watches."""
        assert peer.id is not None
        if peer.id == self.state.host or self.seating.seat_of(peer.id) != WATCHER:
            self.heard_at = now

    def arrive(self, peer: Peer, person: Person, now: float) -> None:
        """Make ``peer`` the connection of ``person``, and tell it how things stand."""
        attendance, was_running = self.attendance, self.attendance.has_player()
        if earlier := attendance.forget(person):
            self._out.dismiss(earlier, Refused(Reason.REPLACED))
        attendance.here[person.id] = peer
        peer.id, peer.seat = person.id, self.seating.seat_of(person.id)
        self._draw_consequences()
        if not was_running and attendance.has_player():
            self._restart_countdowns(now)
        self.hear(peer, now)
        self._publish(now)
        if self.current is not None:
            self.current.catch_up(peer, now)
        if self._rematch_is_agreed():
            self.settle(now)

    def drop(self, peer: Peer, now: float) -> None:
        """The connection of ``peer`` is gone, but its person keeps their place."""
        if self.knocking.pop(peer, None) is None:
            assert peer.id is not None
            del self.attendance.here[peer.id]
            self.attendance.away_until[peer.id] = now + self.services.limits.away_seconds
        self.announce(now)

    def send_away(self, person: Person, reason: Reason) -> None:
        """A match on the table keeps the seat of ``person``, and a bot plays it."""
        if peer := self.attendance.forget(person):
            self._out.dismiss(peer, Refused(reason))
        seat = self.seating.seat_of(person.id)
        if self.current is None or seat == WATCHER:
            self.seating.remove(person)
        else:
            person.left, person.rematch = True, False
            self.current.hold(seat)

    def configure(self, options: Options) -> None:
        """Change the lobby's options, or raise ``Refused`` and change nothing."""
        library = self.services.library
        rules, staging = options.rules(library), options.staging(library)
        awaited = self.attendance.awaited()
        old = [p.name for p in self.seating.seated() if p.version == 1 and p.id in awaited]
        if old and not version1.knows(rules):
            raise Refused(Reason.OLD_CLIENT, ", ".join(old))
        self.seating.configure(options, rules.seats)
        self.rules, self._staging = rules, staging

    def reopen(self) -> None:
        """Put the match away, and go back to the lobby."""
        if self.current is not None:
            self.rules = rematch_rules(self.current.match)
            self.state.played = self.current.deal.number
        self.current = self.state.deal = None
        for person in self.state.people.copy():
            person.rematch = False
            if person.left:
                self.seating.remove(person)

    def deal(self, now: float) -> None:
        """Begin the next match. Watchers who wait for a seat come before bots."""
        self.reopen()
        state, seating, attendance = self.state, self.seating, self.attendance
        held = [p.id for p in seating.seated() if attendance.presence(p) == "held"]
        seating.seat_waiting(attendance.here, held)
        for number, occupant in enumerate(seating.occupants()):
            if occupant is None:
                seating.seat_bot(number, None)
        for person_id, peer in attendance.here.items():
            peer.seat = seating.seat_of(person_id)
        players = map(seating.options.as_dealt, seating.players())
        state.deal = Deal.fresh(state.played + 1, self.rules, players, self._staging)
        current = self._run(state.deal)
        self._publish(now)
        current.open(now)

    def settle(self, now: float) -> None:
        """After any change: do what follows from it, store the table and tell everyone."""
        self._note_result()
        self._draw_consequences()
        if self._rematch_is_agreed():
            self.deal(now)
        elif self.closed is None:
            self._publish(now)

    def advance(self, now: float) -> None:
        """Do one small piece of what is due."""
        away = self.attendance.away_until
        if now >= self.heard_at + self.services.limits.idle_seconds:
            self.close(Reason.EXPIRED)
        elif not self.attendance.has_player():
            return
        elif overdue := [person_id for person_id, until in away.items() if until <= now]:
            for person_id in overdue:
                del away[person_id]
                if self.current and (seat := self.seating.seat_of(person_id)) != WATCHER:
                    self.current.hold(seat)
            self.settle(now)
        elif self.current is not None and not self.is_over:
            self.current.advance(now)
            if self.is_over:
                self.settle(now)

    def next_due(self) -> float:
        """When :meth:`advance` must next be called."""
        due = self.heard_at + self.services.limits.idle_seconds
        if not self.attendance.has_player():
            return due
        if self.current is not None and (move_due := self.current.table.next_due()) is not None:
            due = min(due, move_due)
        return min(due, *away.values()) if (away := self.attendance.away_until) else due

    def close(self, reason: Reason) -> None:
        for peer in [*self.attendance.here.values(), *self.knocking]:
            self._out.dismiss(peer, Refused(reason))
        self.attendance.here.clear()
        self.knocking.clear()
        self._out.save(self.code, None)
        self.closed = reason

    def announce(self, now: float) -> None:
        """Send everyone the lobby as it stands."""
        state, seating, status = self.state, self.seating, self.attendance.status
        seats = tuple(status(occupant, now) for occupant in seating.occupants())
        watchers = tuple(status(watcher, now) for watcher in seating.watchers())
        knocking = tuple(protocol.Knock(p.id, p.name) for p in self.knocking.values())
        bots = seating.options.bots(self.services.library)
        for person_id, peer in self.attendance.here.items():
            lobby = protocol.Lobby(
                seat=seating.seat_of(person_id),
                host=seating.seat_of(state.host),
                started=self.current is not None,
                title=self._staging.title,
                options=seating.options.fields,
                bots=bots,
                seats=seats,
                id=person_id,
                host_id=state.host,
                over=self.is_over,
                watchers=watchers,
                kings=KINGS,
                score=state.score,
                knocking=knocking if person_id == state.host else (),
            )
            self._out.send(peer, lobby)

    def _publish(self, now: float) -> None:
        self._out.save(self.code, protocol.encode(self.state))
        self.announce(now)

    def _note_result(self) -> None:
        state, current = self.state, self.current
        if current is not None and self.is_over and state.played < current.deal.number:
            state.played = current.deal.number
            state.score = score_after(state.score, current.intro.players, current.match)

    def _draw_consequences(self) -> None:
        """Fill the lobby's seats, replace a host who has gone, and end what nobody plays."""
        state, seating = self.state, self.seating
        has_host = any(person.id == state.host and not person.left for person in state.people)
        if has_host and not seating.seated():
            self.reopen()
        if self.current is None:
            seating.seat_waiting(self.attendance.here)
        seated, awaited = [person.id for person in seating.seated()], self.attendance.awaited()
        heirs = [person_id for person_id in awaited if person_id in seated]
        if not has_host and not seated:
            self.close(Reason.HOST_LEFT)
        elif not has_host or (heirs and state.host not in awaited):
            state.host = (heirs or seated)[0]

    def _rematch_is_agreed(self) -> bool:
        if not (self.is_over and self.attendance.has_player()):
            return False
        awaited = self.attendance.awaited()
        return all(person.rematch for person in self.seating.seated() if person.id in awaited)

    def _run(self, deal: Deal, steps: Sequence[bytes] = ()) -> OnlineMatch:
        timers, peers = self.seating.options.timers(), self.attendance.here.values()
        self.current = OnlineMatch(deal, steps, timers, peers, self.services.library, self._out)
        for seat, who in enumerate(self.seating.occupants()):
            if isinstance(who, Person) and self.attendance.presence(who) in ("held", "left"):
                self.current.hold(seat)
        return self.current

    def _restart_countdowns(self, now: float) -> None:
        """The table has stood still, so everyone gets their whole time again."""
        until = now + self.services.limits.away_seconds
        self.attendance.away_until = dict.fromkeys(self.attendance.away_until, until)
        if self.current is not None:
            self.current.table.restart_timers(now)
