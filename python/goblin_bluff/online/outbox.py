"""Holds back what players are told until what it rests on is on disk."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from goblin_bluff.online.protocol import Closed, Message, encode
from goblin_bluff.online.reasons import Refused


class Line(Protocol):
    """A connection, as far as tables care. Neither call blocks or raises."""

    def post(self, data: bytes) -> None: ...

    def hang_up(self) -> None: ...


@dataclass(slots=True, eq=False)
class Caller:
    """Who is on a line, and where they sit."""

    line: Line
    client: str
    code: str
    """The table that was asked for, which need not exist."""
    seat: int | None = None
    token: str = ""
    dismissed: bool = False


@dataclass(slots=True)
class Batch:
    """One transaction, and the messages that wait for it."""

    tables: dict[str, bytes | None] = field(default_factory=dict)
    """The new state of each changed table; ``None`` for one that has closed."""
    steps: list[tuple[int, bytes]] = field(default_factory=list)
    mail: list[tuple[Line, bytes | None]] = field(default_factory=list)

    def deliver(self) -> None:
        for line, data in self.mail:
            if data is None:
                line.hang_up()
            else:
                line.post(data)


class Outbox:
    """Everything that tables write or send passes through here, and keeps its order."""

    def __init__(self, on_filled: Callable[[], None] = lambda: None) -> None:
        self._on_filled = on_filled
        self._batch: Batch | None = None

    def save(self, code: str, state: bytes | None) -> None:
        self._open().tables[code] = state

    def append(self, match_key: int, step: bytes) -> None:
        self._open().steps.append((match_key, step))

    def send(self, caller: Caller, message: Message) -> None:
        (self._batch or self._open()).mail.append((caller.line, encode(message)))

    def dismiss(self, caller: Caller, why: Refused) -> None:
        """Say ``why``, and hang up. Nothing more that ``caller`` sends is heard."""
        caller.dismissed, caller.seat = True, None
        self.send(caller, Closed(why.reason.value, str(why)))
        self._open().mail.append((caller.line, None))

    def take(self) -> Batch:
        """All that has gathered. Commit it to the journal, and only then deliver it."""
        batch, self._batch = self._batch or Batch(), None
        return batch

    def _open(self) -> Batch:
        if self._batch is None:
            self._batch = Batch()
            self._on_filled()
        return self._batch
