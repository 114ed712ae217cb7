"""A table in this process."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Self

from goblin_bluff.ai import Bot
from goblin_bluff.ai.roster import create_bot
from goblin_bluff.game import Match, Move
from goblin_bluff.session.plan import Plan
from goblin_bluff.table import Intro, Player, Record, Staging, Table, Timers, Update
from goblin_bluff.table.dealing import rematch_rules

if TYPE_CHECKING:
    from goblin_bluff.content import Library

SEAT: Final = 0


class Keeper:
    """Looks after a local match as it goes on. This one keeps nothing."""

    def progressed(self, link: LocalLink) -> None:
        """The match has opened, or a move has been made."""

    def for_rematch(self) -> Keeper | None:
        """Who looks after a rematch; ``None`` if there can be none."""
        return self


class LocalLink:
    """Seat 0 of an offline match. If that seat's player is a bot, the screen watches it play."""

    def __init__(
        self, match: Match, players: tuple[Player, ...], staging: Staging, library: Library
    ) -> None:
        self.intro = Intro(match.rules.GAME, SEAT, players, staging, local=True)
        self.keeper = Keeper()
        self._library = library
        self._record = Record.of(match, players, staging)
        bots = {
            seat: self._bot(match, player.bot, seat)
            for seat, player in enumerate(players)
            if player.bot is not None
        }
        autopilot = bots.pop(SEAT, None)
        self.table = Table(match, bots, now=0.0)
        self.table.stand_in(SEAT, autopilot)
        self._opened = self._retimed = False
        self._inbox: list[Update] = []

    @classmethod
    def begin(cls, plan: Plan, library: Library) -> Self:
        return cls(Match(plan.rules, plan.seed), plan.players, plan.staging, library)

    @classmethod
    def resume(cls, record: Record, library: Library) -> Self:
        return cls(record.replay(), record.players, record.staging, library)

    def record(self) -> Record:
        self._record = self._record.continued(self.table.match)
        return self._record

    def set_pace(self, speed: float, call_seconds: float) -> None:
        """Apply the player's settings. A timer changed under an open decision starts afresh."""
        table = self.table
        timed = table.match.rules.CALLS if call_seconds else ()
        timers = Timers(by_kind=dict.fromkeys(timed, call_seconds))
        self._retimed |= self._opened and any(
            decision.seat == SEAT and timers.allow(decision) != table.timers.allow(decision)
            for decision in table.match.pending.values()
        )
        table.speed, table.timers = speed, timers

    def poll(self, now: float) -> list[Update]:
        if self._retimed:
            self._retime(now)
        self._receive(self.table.advance(now) if self._opened else self.table.open(now))
        self._opened = True
        updates, self._inbox = self._inbox, []
        return updates

    def submit(self, move: Move, now: float) -> None:
        self._receive(self.table.submit(move, now))

    def skip(self, now: float) -> None:
        self.table.skip(now)

    def can_wait(self) -> bool:
        return True

    def rematch(self) -> Self | None:
        """The same table with a new deal, and the next seat starting."""
        if (keeper := self.keeper.for_rematch()) is None:
            return None
        plan = Plan(rematch_rules(self.table.match), self.intro.players, self.intro.staging)
        link = self.begin(plan, self._library)
        link.keeper = keeper
        return link

    def close(self) -> None:
        """Nothing is held open."""

    def _bot(self, match: Match, name: str, seat: int) -> Bot:
        return create_bot(match.rules.GAME, name, seat, match.seed, self._library)

    def _retime(self, now: float) -> None:
        self._retimed = False
        table = self.table
        standing = table.snapshot(SEAT, now)
        # While the show is still on, none of the time has been used.
        if standing.decision and standing.limit != table.allowed(standing.decision):
            table.restart_timers(now)
        self._inbox.append(table.snapshot(SEAT, now))

    def _receive(self, updates: list[Update]) -> None:
        if updates:
            self._inbox += updates
            self.keeper.progressed(self)
