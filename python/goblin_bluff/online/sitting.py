"""One match at an online table: it runs the table, journals each move and tells each seat."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, Self

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from goblin_bluff.ai import Bot
from goblin_bluff.ai.roster import create_bot, roster
from goblin_bluff.content import Library
from goblin_bluff.game import IllegalMove, Match, Move, Outcome, Rules, StaleMove
from goblin_bluff.online import protocol
from goblin_bluff.online.outbox import Caller, Outbox
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.table import Intro, Player, Record, Staging, Table, Timers, Update
from goblin_bluff.table.dealing import fresh_seed

OPENING_SECONDS: Final = 2.0
"""Given to the players' screens to lay the table, before the first beat is counted."""

_STEP: Final = msgspec.json.Decoder(tuple[Move, tuple[int, ...], list[Any], Outcome | None])
"""A move, with the chance outcomes, the facts and the outcome that it led to."""


class Deal(Struct, frozen=True):
    """A match before its first move. With its steps, it makes a whole record."""

    key: int
    """What its steps are filed under."""
    number: int
    """Which match of its table it is, from 1."""
    opening: Raw
    """A ``Record``, left encoded, as it is written far more often than it is read."""

    @classmethod
    def fresh(cls, number: int, rules: Rules, players: Iterable[Player], staging: Staging) -> Self:
        opening = Record.of(Match(rules, fresh_seed()), tuple(players), staging)
        return cls(secrets.randbits(63), number, Raw(protocol.encode(opening)))

    def record(self, steps: Iterable[bytes]) -> Record:
        record = msgspec.json.decode(self.opening, type=Record)
        moves, chance, facts, outcome = [], list(record.chance), record.facts, record.outcome
        for step in steps:
            move, luck, news, outcome = _STEP.decode(step)
            moves.append(move)
            chance += luck
            facts += news
        return replace(record, moves=tuple(moves), chance=tuple(chance), outcome=outcome)


@lru_cache(maxsize=256)
def _shared(picks: tuple[str, ...]) -> tuple[str, ...]:
    """One copy of a common answer for all tables, since a match keeps every move in memory."""
    return picks


class Sitting:
    """Whatever moves the match on, a person, a bot or a timer, is appended to the outbox."""

    def __init__(
        self,
        deal: Deal,
        steps: Sequence[bytes],
        timers: Timers,
        here: Mapping[int, Caller],
        library: Library,
        out: Outbox,
    ) -> None:
        """Go on from ``steps``, for whoever is ``here`` from one moment to the next.

        Raises ``RecordError`` unless the steps replay to the very events that they hold.
        """
        record = deal.record(steps)
        self.deal = deal
        self.match = record.replay()
        self.intro = Intro(record.game, 0, record.players, record.staging, local=False)
        self._here = here
        self._library = library
        self._out = out
        bots = {n: self._bot(n, p.bot) for n, p in enumerate(record.players) if p.bot is not None}
        self.table = Table(self.match, bots, 0.0, timers)
        self.table.repeats_views = False
        self._chance_noted = len(self.match.chance.outcomes)
        self._facts_noted = len(self.match.facts)
        self._need_recap: set[int] = set()

    def open(self, now: float) -> None:
        """Show the deal to everyone who is here."""
        for seat in self._here:
            self._introduce(seat)
        self._publish(self.table.open(now + OPENING_SECONDS))

    def rejoin(self, seat: int, now: float) -> None:
        """Give ``seat`` back to its person, and tell them how things stand."""
        self.table.stand_in(seat, None)
        self._introduce(seat)
        self._need_recap.add(seat)
        self._publish([self.table.snapshot(seat, now)])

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

    def _introduce(self, seat: int) -> None:
        dealt = protocol.Dealt(self.deal.number, replace(self.intro, seat=seat))
        self._out.send(self._here[seat], dealt)

    def _publish(self, updates: list[Update], mover: int | None = None, decision: int = 0) -> None:
        here, send, number = self._here, self._out.send, self.deal.number
        for update in updates:
            seat = update.seat
            if caller := here.get(seat):
                send(caller, protocol.Updated(number, update, decision if seat == mover else 0))
                if update.outcome is not None and seat in self._need_recap:
                    send(caller, protocol.Recap(number, self.match.events(seat)))
