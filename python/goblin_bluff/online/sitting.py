"""One match at an online table: it runs the table, and journals each move."""

import secrets
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Final, Self

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from goblin_bluff.ai import Bot
from goblin_bluff.ai.roster import create_bot, roster
from goblin_bluff.content import Library
from goblin_bluff.game import Match, Move, Outcome, Rules
from goblin_bluff.online.outbox import Outbox
from goblin_bluff.online.protocol import encode
from goblin_bluff.table import Intro, Player, Record, Staging, Table, Timers, Update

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
    """A ``Record``, left encoded, as it is read only after a restart."""

    def record(self, steps: Iterable[bytes]) -> Record:
        record = msgspec.json.decode(self.opening, type=Record)
        moves, chance, facts, outcome = [], list(record.chance), record.facts, record.outcome
        for step in steps:
            move, luck, news, outcome = _STEP.decode(step)
            moves.append(move)
            chance += luck
            facts += news
        return replace(record, moves=tuple(moves), chance=tuple(chance), outcome=outcome)


def fresh_seed() -> str:
    """A deal's seed, from the system's randomness. No player has a say in it."""
    return secrets.token_hex(16)


@lru_cache(maxsize=256)
def shared(picks: tuple[str, ...]) -> tuple[str, ...]:
    """One copy of a common answer for all tables, since a match keeps every move in memory."""
    return picks


class Sitting:
    """Whatever moves the match on, a person, a bot or a timer, is appended to the outbox."""

    def __init__(
        self, deal: Deal, match: Match, intro: Intro, timers: Timers, library: Library, out: Outbox
    ) -> None:
        self.deal = deal
        self.match = match
        self.intro = intro
        self._library = library
        self._out = out
        bots = {n: self._bot(n, p.bot) for n, p in enumerate(intro.players) if p.bot is not None}
        self.table = Table(match, bots, 0.0, timers)
        self.table.repeats_views = False
        self._chance_noted = len(match.chance.outcomes)
        self._facts_noted = len(match.facts)

    @classmethod
    def begin(
        cls,
        number: int,
        rules: Rules,
        players: tuple[Player, ...],
        staging: Staging,
        timers: Timers,
        library: Library,
        out: Outbox,
    ) -> Self:
        match = Match(rules, fresh_seed())
        deal = Deal(secrets.randbits(63), number, Raw(encode(Record.of(match, players, staging))))
        return cls(deal, match, Intro(rules.GAME, 0, players, staging, False), timers, library, out)

    @classmethod
    def resume(
        cls, deal: Deal, steps: Sequence[bytes], timers: Timers, library: Library, out: Outbox
    ) -> Self:
        """Raises ``RecordError`` unless the steps replay to the very events that they hold."""
        record = deal.record(steps)
        intro = Intro(record.game, 0, record.players, record.staging, False)
        return cls(deal, record.replay(), intro, timers, library, out)

    def open(self, now: float) -> list[Update]:
        return self.table.open(now + OPENING_SECONDS)

    def submit(self, move: Move, now: float) -> list[Update]:
        """Make ``move``, or raise a ``Refusal`` and change nothing."""
        updates = self.table.submit(move, now)
        self._note_last_move()
        return updates

    def advance(self, now: float) -> list[Update]:
        """A slice of a bot's thought, a bot's move or a timeout."""
        made = len(self.match.moves)
        updates = self.table.advance(now)
        if len(self.match.moves) > made:
            self._note_last_move()
        return updates

    def hold(self, seat: int) -> None:
        """Have a bot play a person's ``seat``."""
        self.table.stand_in(seat, self._bot(seat, roster(self.intro.game).STAND_IN))

    def release(self, seat: int) -> None:
        self.table.stand_in(seat, None)

    def _bot(self, seat: int, name: str) -> Bot:
        return create_bot(self.intro.game, name, seat, self.match.seed, self._library)

    def _note_last_move(self) -> None:
        match = self.match
        chance, facts = match.chance.outcomes, match.facts
        step = match.moves[-1], chance[self._chance_noted :], facts[self._facts_noted :]
        self._chance_noted, self._facts_noted = len(chance), len(facts)
        self._out.append(self.deal.key, encode((*step, match.outcome)))
