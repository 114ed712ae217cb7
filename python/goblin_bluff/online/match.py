"""One match at an online table: it runs the table, journals each move and tells everyone."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from goblin_bluff.ai import Bot
from goblin_bluff.ai.roster import create_bot, roster
from goblin_bluff.content import Library
from goblin_bluff.game import WATCHER, IllegalMove, Move, StaleMove
from goblin_bluff.online import protocol
from goblin_bluff.online.outbox import Outbox, Peer
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.state import Deal
from goblin_bluff.table import Intro, Table, Timers, Update

OPENING_SECONDS: Final = 2.0
"""Given to the players' screens to lay the table, before the first beat is counted."""


@lru_cache(maxsize=256)
def _shared(picks: tuple[str, ...]) -> tuple[str, ...]:
    """One copy of a common answer for all tables, since a match keeps every move in memory."""
    return picks


class OnlineMatch:
    """Whatever moves the match on, a person, a bot or a timer, is appended to the outbox."""

    def __init__(
        self,
        deal: Deal,
        steps: Sequence[bytes],
        timers: Timers,
        peers: Collection[Peer],
        library: Library,
        out: Outbox,
    ) -> None:
        """Go on from ``steps``. ``peers`` is a live view of who is connected.

        Raises ``RecordError`` unless the steps replay to the very events that they hold.
        """
        record = deal.record(steps)
        self.deal = deal
        self.match = record.replay()
        self.intro = Intro(record.game, 0, record.players, record.staging, local=False)
        self._peers = peers
        self._library = library
        self._out = out
        bots = {n: self._bot(n, p.bot) for n, p in enumerate(record.players) if p.bot is not None}
        self.table = Table(self.match, bots, 0.0, timers)
        self.table.repeats_views = False
        self._chance_noted = len(self.match.chance.outcomes)
        self._facts_noted = len(self.match.facts)

    def open(self, now: float) -> None:
        """Show the deal to everyone who is here."""
        for peer in self._peers:
            self._introduce(peer)
        self._publish(self.table.open(now + OPENING_SECONDS))

    def catch_up(self, peer: Peer, now: float) -> None:
        """Tell one who has come after the deal how things stand, and give them back any seat."""
        self.table.stand_in(peer.seat, None)
        self._introduce(peer)
        number = self.deal.number
        self._out.send(peer, protocol.Recap(number, self.match.events(peer.seat)))
        self._out.send(peer, protocol.Updated(number, self.table.snapshot(peer.seat, now)))

    def hold(self, seat: int) -> None:
        """Have a bot play a person's ``seat``."""
        self.table.stand_in(seat, self._bot(seat, roster(self.intro.game).STAND_IN))

    def submit(self, seat: int, answer: protocol.Answer, now: float) -> None:
        """Make the move of ``seat``, or raise ``Refused`` and change nothing."""
        move = Move(seat, answer.decision, _shared(answer.picks), answer.millis)
        try:
            updates = self.table.submit(move, now)
        except StaleMove:
            raise Refused(Reason.STALE) from None
        except IllegalMove as error:
            raise Refused(Reason.ILLEGAL, str(error)) from None
        self._note_last_move()
        self._publish(updates, seat, answer.decision)

    def advance(self, now: float) -> None:
        """A slice of a bot's thought, a bot's move or a timeout."""
        made = len(self.match.moves)
        updates = self.table.advance(now)
        if len(self.match.moves) > made:
            self._note_last_move()
            self._publish(updates)

    def _bot(self, seat: int, name: str) -> Bot:
        return create_bot(self.intro.game, name, seat, self.match.seed, self._library)

    def _note_last_move(self) -> None:
        match = self.match
        chance, facts = match.chance.outcomes, match.facts
        step = match.moves[-1], chance[self._chance_noted :], facts[self._facts_noted :]
        self._chance_noted, self._facts_noted = len(chance), len(facts)
        self._out.append(self.deal.key, protocol.encode((*step, match.outcome)))

    def _introduce(self, peer: Peer) -> None:
        if peer.seat == WATCHER:
            self.table.admit_watchers()
        self._out.send(peer, protocol.Dealt(self.deal.number, replace(self.intro, seat=peer.seat)))

    def _publish(self, updates: list[Update], mover: int | None = None, decision: int = 0) -> None:
        by_seat, number = {update.seat: update for update in updates}, self.deal.number
        for peer in self._peers:
            ack = decision if peer.seat == mover else 0
            self._out.send(peer, protocol.Updated(number, by_seat[peer.seat], ack))
