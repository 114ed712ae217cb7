"""The messages, as JSON objects with a ``type``. docs/protocol.md describes each."""

import secrets
from typing import Annotated, Any, Final, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from goblin_bluff.game.events import snake_case
from goblin_bluff.online.invite import Token
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.options.base import ContentId, Id
from goblin_bluff.table import Intro, Update
from goblin_bluff.table.score import Score

VERSION: Final = 2
"""The newest. The server also speaks version 1, through ``version1``."""

SeatNumber = Annotated[int, Meta(ge=0, le=5)]
Place = Annotated[int, Meta(ge=-1, le=5)]
"""A seat, or ``WATCHER``."""
EmoteName = Literal["hello", "trust_me", "liar", "laugh", "oops", "hurry", "well_played", "thanks"]
EMOTES: Final[tuple[str, ...]] = get_args(EmoteName)
Presence = Literal["empty", "bot", "here", "away", "held", "left"]


class Message(Struct, frozen=True, tag=snake_case, gc=False):
    """Unknown fields are ignored, so a later release may add some within the same version."""


class Join(Message, frozen=True):
    """Come to a table. ``king`` is a wish, and with ``watch`` no seat is wanted."""

    version: int
    token: Token
    name: str
    king: Id | None = None
    watch: bool = False


class Create(Join, frozen=True, kw_only=True):
    """Open a table, and join it as its host."""

    options: dict[str, Any] = {}


class Resume(Message, frozen=True):
    """Return to the place that ``token`` has."""

    version: int
    token: Token


class Answer(Message, frozen=True, tag="move"):
    """Answer a decision."""

    token: str
    match: int
    decision: int
    picks: tuple[str, ...]
    millis: int = 0


class SeatBot(Message, frozen=True):
    seat: SeatNumber
    bot: ContentId


class ClearSeat(Message, frozen=True):
    seat: SeatNumber


class Start(Message, frozen=True):
    pass


class Rematch(Message, frozen=True):
    match: int


class Emote(Message, frozen=True):
    emote: EmoteName


class Leave(Message, frozen=True):
    pass


class Reopen(Message, frozen=True):
    """Put the finished match away, so that the table can be changed."""


class Configure(Message, frozen=True):
    """Replace all the options."""

    options: dict[str, Any]


class Sit(Message, frozen=True):
    """Move the person ``id``, or else oneself, to a seat or among the watchers.

    A null ``seat`` is any that is free, now or at a later deal.
    """

    seat: Place | None
    id: int | None = None


class PickKing(Message, frozen=True):
    king: Id


class Remove(Message, frozen=True):
    """Send the person ``id`` away, whether seated, watching or knocking."""

    id: int


class Admit(Message, frozen=True):
    """Let in the person ``id``, who is knocking."""

    id: int


class Status(Struct, frozen=True, gc=False):
    """A seat, or a watcher."""

    presence: Presence
    name: str
    character: str
    bot: str | None
    seconds: float | None
    """How long is left, while the seat is ``away``, until a bot holds it."""
    rematch: bool
    id: int
    """The person's, for as long as they are at the table; 0 for a bot or an empty seat."""
    plays: bool
    """Whether the person wants a seat. A watcher who does gets one as soon as possible."""
    version: int
    """Of the protocol that the person speaks."""


class Knock(Struct, frozen=True, gc=False):
    id: int
    name: str


class Lobby(Message, frozen=True):
    """Who is at the table. Sent whenever that changes, in any phase."""

    seat: Place
    host: Place
    started: bool
    title: str
    options: dict[str, Any]
    bots: dict[str, str]
    """The computer players on offer: their names in words, by id."""
    seats: tuple[Status, ...]
    id: int
    host_id: int
    over: bool
    """Whether the match that has ``started`` has ended."""
    watchers: tuple[Status, ...]
    kings: tuple[str, ...]
    score: Score
    knocking: tuple[Knock, ...]
    """Those who wait to be let in. Only the host is told."""


class Knocked(Message, frozen=True):
    """The host has been asked to let this person in. ``lobby`` or ``closed`` follows."""


class Dealt(Message, frozen=True):
    """A match begins, or is rejoined. An update follows."""

    match: int
    intro: Intro


class Updated(Message, frozen=True, omit_defaults=True):
    """One for every move. Its view is null if that is as it was in the last."""

    match: int
    update: Update
    ack: int = 0
    """The decision whose move, sent by this seat, is now made and on disk."""


class Recap(Message, frozen=True):
    """Every event so far, for one who comes to a match after its deal."""

    match: int
    events: list[Any]


class Emoted(Message, frozen=True):
    seat: Place
    emote: str
    id: int


class Declined(Message, frozen=True):
    reason: str
    text: str


class Closed(Message, frozen=True):
    """The last message of a connection. Its shape is the same in every version."""

    reason: str
    text: str


Hello = Create | Join | Resume
HostRequest = SeatBot | ClearSeat | Start | Reopen | Configure | Remove | Admit
Request = Answer | Rematch | Emote | Leave | Sit | PickKing | HostRequest
News = Lobby | Knocked | Dealt | Updated | Recap | Emoted | Declined | Closed


class _Versioned(Struct):
    version: int


class _Typed(Struct):
    type: str


encode: Final = msgspec.json.Encoder().encode
_VERSIONED: Final = msgspec.json.Decoder(_Versioned)
_TYPED: Final = msgspec.json.Decoder(_Typed)
_HELLO: Final[msgspec.json.Decoder[Hello]] = msgspec.json.Decoder(Hello)
_REQUEST: Final[msgspec.json.Decoder[Request]] = msgspec.json.Decoder(Request)
_NEWS: Final[msgspec.json.Decoder[News]] = msgspec.json.Decoder(News)
_NEWS_TYPES: Final = {kind.__struct_config__.tag for kind in get_args(News)}
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)


def read_hello(data: bytes | str) -> Hello:
    """A connection's first message. The version is judged first: another layout is no fault."""
    try:
        if not 1 <= _VERSIONED.decode(data).version <= VERSION:
            raise Refused(Reason.VERSION, f"this server speaks versions 1 to {VERSION}")
        return _HELLO.decode(data)
    except _UNREADABLE as error:
        raise _refusal(error) from None


def read_request(data: bytes | str) -> Request:
    try:
        return _REQUEST.decode(data)
    except _UNREADABLE as error:
        raise _refusal(error) from None


def read_news(data: bytes | str) -> News | None:
    """``None`` for a type of message that a later release has added."""
    try:
        return _NEWS.decode(data) if _TYPED.decode(data).type in _NEWS_TYPES else None
    except _UNREADABLE as error:
        raise Refused(Reason.STRANGER, str(error)) from None


def fresh_token() -> str:
    """A seat's credential. The client makes it, so it has it even if the reply is lost."""
    return secrets.token_hex(16)


def _refusal(error: Exception) -> Refused:
    reason = Reason.BAD_OPTIONS if "`$.options" in str(error) else Reason.MALFORMED
    return Refused(reason, str(error))
