"""The messages, as JSON objects with a ``type``. docs/protocol.md describes each."""

import secrets
import unicodedata
from typing import Annotated, Any, Final, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from goblin_bluff.game.events import snake_case
from goblin_bluff.online.options import ContentId, Options
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.table import Intro, Update

VERSION: Final = 1
MOST_NAME_LETTERS: Final = 16

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
SeatNumber = Annotated[int, Meta(ge=0, le=5)]
EmoteName = Literal["hello", "trust_me", "liar", "laugh", "oops", "hurry", "well_played", "thanks"]
EMOTES: Final[tuple[str, ...]] = get_args(EmoteName)
Presence = Literal["empty", "bot", "here", "away", "held", "left"]

_JOINERS: Final = "\u200c\u200d"
"""Invisible, but needed to spell some scripts and emoji."""


class Message(Struct, frozen=True, tag=snake_case, gc=False):
    """Unknown fields are ignored, so a later release may add some within the same version."""


class Create(Message, frozen=True):
    version: int
    token: Token
    name: str
    options: Options


class Join(Message, frozen=True):
    version: int
    token: Token
    name: str


class Resume(Message, frozen=True):
    version: int
    token: Token


class Answer(Message, frozen=True, tag="move"):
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


class SeatStatus(Struct, frozen=True, gc=False):
    presence: Presence
    name: str
    character: str
    bot: str | None
    seconds: float | None
    """How long is left, while the seat is ``away``, until a bot holds it."""
    rematch: bool


class Lobby(Message, frozen=True):
    """Who is at the table. Sent whenever that changes, in any phase."""

    seat: SeatNumber
    host: SeatNumber
    started: bool
    title: str
    options: Options
    bots: dict[str, str]
    """The computer players on offer: their names in words, by id."""
    seats: tuple[SeatStatus, ...]


class Dealt(Message, frozen=True):
    """A match begins, or is rejoined. An update follows."""

    match: int
    intro: Intro


class Updated(Message, frozen=True, omit_defaults=True):
    """One for every move. Its view is ``None`` if that is as it was in the last."""

    match: int
    update: Update
    ack: int = 0
    """The decision whose move, sent by this seat, is now made and on disk."""


class Recap(Message, frozen=True):
    """Every event of a finished match, for a seat that missed some."""

    match: int
    events: list[Any]


class Emoted(Message, frozen=True):
    seat: SeatNumber
    emote: str


class Declined(Message, frozen=True):
    reason: str
    text: str


class Closed(Message, frozen=True):
    """The last message of a connection. Its shape is the same in every version."""

    reason: str
    text: str


Hello = Create | Join | Resume
Request = Answer | SeatBot | ClearSeat | Start | Rematch | Emote | Leave
News = Lobby | Dealt | Updated | Recap | Emoted | Declined | Closed


class _Versioned(Struct):
    version: int


encode: Final = msgspec.json.Encoder().encode
_VERSIONED: Final = msgspec.json.Decoder(_Versioned)
_HELLO: Final[msgspec.json.Decoder[Hello]] = msgspec.json.Decoder(Hello)
_REQUEST: Final[msgspec.json.Decoder[Request]] = msgspec.json.Decoder(Request)
_NEWS: Final[msgspec.json.Decoder[News]] = msgspec.json.Decoder(News)
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)


def read_hello(data: bytes | str) -> Hello:
    """A connection's first message. The version is judged first: another layout is no fault."""
    try:
        if _VERSIONED.decode(data).version != VERSION:
            raise Refused(Reason.VERSION, f"this server speaks version {VERSION}")
        return _HELLO.decode(data)
    except _UNREADABLE as error:
        reason = Reason.BAD_OPTIONS if "`$.options" in str(error) else Reason.MALFORMED
        raise Refused(reason, str(error)) from None


def read_request(data: bytes | str) -> Request:
    try:
        return _REQUEST.decode(data)
    except _UNREADABLE as error:
        raise Refused(Reason.MALFORMED, str(error)) from None


def read_news(data: bytes | str) -> News:
    try:
        return _NEWS.decode(data)
    except _UNREADABLE as error:
        raise Refused(Reason.STRANGER, str(error)) from None


def fresh_token() -> str:
    """A seat's credential. The client makes it, so it has it even if the reply is lost."""
    return secrets.token_hex(16)


def clean_name(name: str) -> str:
    """``name`` with its spaces tidied. Refuses what is blank, too long, or would move text."""
    name = " ".join(unicodedata.normalize("NFC", name).lstrip("\ufeff").split())
    kinds = [unicodedata.category(letter) for letter in name if letter not in _JOINERS]
    visible = any(kind[0] in "LNPS" for kind in kinds)
    if not visible or len(name) > MOST_NAME_LETTERS or {"Cc", "Cf", "Cs"} & set(kinds):
        raise Refused(Reason.BAD_NAME)
    return name
