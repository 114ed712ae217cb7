"""Holds back what players are told until what it rests on is on disk."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from goblin_bluff.game import WATCHER
from goblin_bluff.online.protocol import Closed, Message, encode
from goblin_bluff.online.reasons import Refused
from goblin_bluff.online.version1 import Translator


class Socket(Protocol):
    """A connection, as far as tables care. Neither call blocks or raises."""

    def post(self, data: bytes) -> None: ...

    def hang_up(self) -> None: ...


@dataclass(slots=True, eq=False)
class Peer:
    """The other end of one connection."""

    socket: Socket
    client: str
    code: str
    """The table that was asked for, which need not exist."""
    id: int | None = None
    """Its person at that table, once the hello has been accepted."""
    seat: int = WATCHER
    """Its seat in the match on the table."""
    token: str = ""
    translator: Translator | None = None
    """Set if it speaks version 1."""
    dismissed: bool = False


@dataclass(slots=True)
class Batch:
    """One transaction, and the messages that wait for it."""

    tables: dict[str, bytes | None] = field(default_factory=dict)
    """The new state of each changed table; ``None`` for one that has closed."""
    steps: list[tuple[int, bytes]] = field(default_factory=list)
    mail: list[tuple[Socket, bytes | None]] = field(default_factory=list)
    """Messages in order; ``None`` hangs up."""

    def deliver(self) -> None:
        for socket, data in self.mail:
            if data is None:
                socket.hang_up()
            else:
                socket.post(data)


class Outbox:
    """Everything that tables write or send passes through here, and keeps its order."""

    def __init__(self, on_filled: Callable[[], None] = lambda: None) -> None:
        self._on_filled = on_filled
        self._batch: Batch | None = None

    def save(self, code: str, state: bytes | None) -> None:
        self._open().tables[code] = state

    def append(self, match_key: int, step: bytes) -> None:
        self._open().steps.append((match_key, step))

    def send(self, peer: Peer, message: Message) -> None:
        for said in peer.translator.translate(message) if peer.translator else (message,):
            self._open().mail.append((peer.socket, encode(said)))

    def dismiss(self, peer: Peer, why: Refused) -> None:
        """Say ``why``, and hang up. Nothing more that ``peer`` sends is heard."""
        peer.dismissed, peer.id = True, None
        self.send(peer, Closed(why.reason.value, str(why)))
        self._open().mail.append((peer.socket, None))

    def take(self) -> Batch:
        """All that has gathered. Commit it to the journal, and only then deliver it."""
        batch, self._batch = self._batch or Batch(), None
        return batch

    def _open(self) -> Batch:
        if self._batch is None:
            self._batch = Batch()
            self._on_filled()
        return self._batch
