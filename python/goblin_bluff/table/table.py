"""Runs a match for any mix of people and bots, against a clock that the caller supplies."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct

from goblin_bluff.ai import Bot
from goblin_bluff.game import WATCHER, Decision, Fact, Match, Move
from goblin_bluff.table.update import Beat, Update

GRACE_SECONDS: Final = 1.5
"""Added to a limit set by the rules: the player's own machine times those, and answers first."""

Shows = list[tuple[int, tuple[Beat, ...]]]
"""Seats, each with the beats that it is to be shown."""


class Timers(Struct, frozen=True):
    """Seconds that people get before the default move is made for them; ``None`` waits."""

    usual: float | None = None
    by_kind: Mapping[str, float] = {}
    slack: float = 0.0
    """Allowed beyond the time that is shown, for an answer to cross a network."""
    ready: float = 0.0
    """Allowed before a game of speed, for a player to say that he is ready."""

    def allow(self, decision: Decision) -> float | None:
        if decision.limit is not None:
            return self.ready + decision.limit + GRACE_SECONDS
        return self.by_kind.get(decision.kind, self.usual)


class Table:
    """Seats without a bot are people's, and each gets an :class:`Update` after every move.

    Rulings are made at once. The table only works out when their show will be over, so that
    bots and timers start from that moment.
    """

    def __init__(
        self, match: Match, bots: Mapping[int, Bot], now: float, timers: Timers | None = None
    ) -> None:
        """Seat ``bots`` at a new or a resumed ``match``, and tell them all that has happened."""
        self.match = match
        self.timers = timers or Timers()
        self.speed = 1.0
        """The player's presentation speed, on top of the pace in the rules."""
        self.repeats_views = True
        """If not, a move that only seals one of several answers yields updates with no view."""
        self._bots: dict[int, Bot] = {}
        self._people = [seat for seat in range(match.rules.seats) if seat not in bots]
        self._beats_sent = {seat: len(match.events(seat)) for seat in self._people}
        self._show_ends = self._bots_due = now
        for seat, bot in bots.items():
            self.stand_in(seat, bot)

    def open(self, now: float) -> list[Update]:
        """The first update of each person: the deal of a new match, a snapshot of a resumed one."""
        if self.match.moves:
            self._start_waiting(now)
            return [self.snapshot(seat, now) for seat in self._people]
        self._beats_sent = dict.fromkeys(self._people, 0)
        return self._publish(self.match.facts, now)

    def admit_watchers(self) -> None:
        """From now on there is an update for ``WATCHER`` too, which serves all who watch."""
        if WATCHER not in self._people:
            self._people.append(WATCHER)
            self._beats_sent[WATCHER] = len(self.match.events(WATCHER))

    def snapshot(self, seat: int, now: float) -> Update:
        """How things stand for ``seat``, with nothing to show first."""
        return self._updates([(seat, ())], now)[0]

    def submit(self, move: Move, now: float) -> list[Update]:
        """Make ``move``, or raise a ``Refusal`` and change nothing."""
        facts = self.match.play(move)
        for seat, bot in self._bots.items():
            for fact in facts:
                if (event := fact.heard_by(seat)) is not None:
                    bot.observe(event)
        if not facts and self.match.pending:
            shows: Shows = [(seat, ()) for seat in self._people]
            return self._updates(shows, now, views=self.repeats_views)
        return self._publish(facts, now)

    def advance(self, now: float) -> list[Update]:
        """Do one small piece of what is due: a slice of thought, a bot's move or a timeout."""
        for decision in self.match.pending.values():
            bot = self._bots.get(decision.seat)
            due = self._due(decision)
            if bot is not None and not bot.ponder(decision):
                break
            if due is not None and due <= now:
                move = bot.decide(decision) if bot else decision.answer(*decision.default)
                return self.submit(move, now)
        return []

    def next_due(self) -> float | None:
        """When :meth:`advance` must next be called; ``None`` while only people can move on."""
        times = [due for d in self.match.pending.values() if (due := self._due(d)) is not None]
        return min(times, default=None)

    def allowed(self, decision: Decision) -> float | None:
        """The seconds that a person has for an open ``decision``; ``None`` if there is no timer."""
        seconds = self.timers.allow(decision)
        return None if seconds is None else seconds + self.match.game.extra_seconds(decision)

    def skip(self, now: float) -> None:
        """End the show and the bots' thinking time now. Only for a table with one person."""
        self._show_ends = min(self._show_ends, now)
        self._bots_due = min(self._bots_due, now)

    def restart_timers(self, now: float) -> None:
        """Give everyone their whole time again, after the table has stood still."""
        self._start_waiting(now)

    def stand_in(self, seat: int, bot: Bot | None) -> None:
        """Let a new ``bot`` play ``seat``, or with ``None`` give the seat back to its person."""
        if bot is None:
            self._bots.pop(seat, None)
            return
        for event in self.match.events(seat):
            bot.observe(event)
        self._bots[seat] = bot

    def _scaled(self, seconds: float) -> float:
        return seconds / (self.match.rules.pace.speed * self.speed)

    def _start_waiting(self, show_ends: float) -> None:
        self._show_ends = show_ends
        self._bots_due = show_ends + self._scaled(self.match.rules.pace.think)

    def _due(self, decision: Decision) -> float | None:
        if decision.seat in self._bots:
            return self._bots_due
        allowed = self.allowed(decision)
        return None if allowed is None else self._show_ends + allowed + self.timers.slack

    def _publish(self, facts: Sequence[Fact], now: float) -> list[Update]:
        # The public event sets the time for every seat, so a beat's length tells no secret.
        pace = self.match.rules.pace
        timed = [(fact, self._scaled(fact.public.seconds(pace))) for fact in facts if fact.public]
        whole, backlog = sum(seconds for _, seconds in timed), max(0.0, self._show_ends - now)
        if backlog and whole:
            # Somebody skipped ahead to move. What the others have yet to see comes out of this
            # move's time, or the shows would pile up and put off every timer.
            share = max(0.0, 1 - backlog / whole)
            timed = [(fact, seconds * share) for fact, seconds in timed]
        self._start_waiting(now + max(whole, backlog))
        shows = []
        for seat in self._people:
            first = self._beats_sent[seat] + 1
            self._beats_sent[seat] += len(timed)
            beats = [Beat(n, fact.heard_by(seat), s) for n, (fact, s) in enumerate(timed, first)]
            shows.append((seat, tuple(beats)))
        return self._updates(shows, now)

    def _updates(self, shows: Shows, now: float, *, views: bool = True) -> list[Update]:
        """An update for each seat and its beats. One that is not asked sees another's timer."""
        match, elapsed = self.match, max(0.0, now - self._show_ends)
        asked: dict[int, tuple[Decision | None, float | None]] = {}
        onlooker: tuple[None, float | None] = None, None
        for decision in reversed(match.pending.values()):
            allowed = self.allowed(decision)
            limit = None if allowed is None else max(0.0, allowed - elapsed)
            asked[decision.seat] = decision, limit
            if decision.seat not in self._bots:
                onlooker = None, limit
        waiting = tuple([decision.seat for decision in match.pending.values()])
        updates = []
        for seat, beats in shows:
            own, limit = asked.get(seat, onlooker)
            view = match.view(seat) if views else None
            updates.append(Update(seat, beats, view, own, waiting, limit, match.outcome))
        return updates
