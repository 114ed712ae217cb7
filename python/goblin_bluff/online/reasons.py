"""Every way of being turned down, each with its name on the wire and its words for a player."""

from collections.abc import Callable
from enum import StrEnum
from typing import Self


class Reason(StrEnum):
    """Clients show their own, translated ``text`` for a reason, and never a server's."""

    text: str

    def __new__(cls, value: str, text: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.text = text
        return member

    # Found by the client.
    MISTYPED = "mistyped", "That code is mistyped. Check it letter by letter."
    SEVERAL_CODES = "several_codes", "That text has more than one code. Paste only the right one."
    NO_SERVER = "no_server", "A short code needs a server. Set its address, or paste the invite."
    BAD_ADDRESS = "bad_address", "That is not an address. Try one like 192.0.2.7 or example.org."
    UNREACHABLE = "unreachable", "The host cannot be reached. Check the address and the network."
    UNTRUSTED = "untrusted", "The server's certificate is not trusted, so nothing was sent to it."
    STRANGER = "stranger", "Something answers at that address, but it is not Goblin Bluff."
    LOST = "lost", "The connection is lost. Your seat is kept for as long as the table stands."
    OLD_SERVER = "old_server", "That table runs an earlier Goblin Bluff. Ask its host to update."
    CANNOT_HOST = "cannot_host", "This computer cannot host a table."

    # Sent before the server hangs up.
    VERSION = "version", "The host runs another version of Goblin Bluff. You both need the same."
    NO_TABLE = "no_table", "No table has that code. Check it for a slip, or ask for a new one."
    FULL = "full", "That table is full."
    STARTED = "started", "That table has already started its match."
    BARRED = "barred", "The host has not let you in to that table."
    CODE_TAKEN = "code_taken", "Another table has that code. Try again."
    SEAT_GONE = "seat_gone", "That table has closed, or your seat at it is gone."
    BAD_NAME = "bad_name", "A name needs 1 to 16 letters that can be shown."
    BAD_OPTIONS = "bad_options", "The host does not offer a table with those options."
    WRONG_CODES = "wrong_codes", "Too many wrong codes. Wait a minute, then try again."
    TOO_MANY = "too_many", "Your network has too many tables or connections open. Try again later."
    BUSY = "busy", "The server is full. Try again later."
    MALFORMED = "malformed", "The host could not read a message from this game."
    TOO_FAST = "too_fast", "This game sent the host too many messages."
    REPLACED = "replaced", "Your seat was taken up in another window."
    REMOVED = "removed", "The host has removed you from the table."
    LEFT = "left", "You have left the table."
    HOST_LEFT = "host_left", "The host has gone, and the table with them."
    EXPIRED = "expired", "The table stood idle for too long, and has closed."
    FAULT = "fault", "The table met a fault on the server, and has closed."

    # Sent in answer to a request that changed nothing.
    STALE = "stale", "That decision is no longer open."
    ILLEGAL = "illegal", "That move is not allowed."
    CREDENTIAL = "credential", "That credential is not this seat's."
    NOT_HOST = "not_host", "Only the host can do that."
    KING_TAKEN = "king_taken", "Somebody else has picked that King."
    OLD_CLIENT = "old_client", "A guest's game is too old for that. They must update, or leave."
    NOT_NOW = "not_now", "That cannot be done now."


def reason_named(name: str) -> Reason:
    """The reason that a server gave. One that this game does not know is from another version."""
    return next((reason for reason in Reason if reason == name), Reason.VERSION)


class Refused(Exception):
    """Something was turned down, and nothing changed. ``detail`` is for logs and developers."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(f"{reason.text} ({detail})" if detail else reason.text)
        self.reason = reason
        self.detail = detail[:200]

    def explained(self, translate: Callable[[str], str]) -> str:
        """For a player to read."""
        text = translate(self.reason.text)
        return f"{text} ({self.detail})" if self.detail else text
