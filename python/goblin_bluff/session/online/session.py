"""This player's stay at an online table: all that the Lobby node does, without Godot."""

import time
from collections.abc import Iterable
from functools import cache
from typing import Any, Final

from msgspec.structs import replace

from goblin_bluff.online import protocol
from goblin_bluff.online.client import Client, Dropped, Ended, Report
from goblin_bluff.online.hosting import Host
from goblin_bluff.online.invite import DEFAULT_PORT, Address, Invite, fresh_code
from goblin_bluff.online.invite_search import find_invite
from goblin_bluff.online.names import clean_name
from goblin_bluff.online.options import Options
from goblin_bluff.online.reach import LOOPBACK, listening_interface, own_addresses
from goblin_bluff.online.reasons import Reason, Refused, reason_named
from goblin_bluff.online.seating import KINGS
from goblin_bluff.session.current import Session, session
from goblin_bluff.session.director import Emit
from goblin_bluff.session.online.link import RemoteLink
from goblin_bluff.session.online.table_data import invitation, lobby_data, vet_lobby
from goblin_bluff.session.online.ticket import Ticket, Tickets, tickets

PORTS: Final = (*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0)
KING_CHOICE: Final = "online_king"
_SEAT_MAY_BE_KEPT: Final = {
    Reason.LOST,
    Reason.UNREACHABLE,
    Reason.UNTRUSTED,
    Reason.STRANGER,
    Reason.VERSION,
    Reason.OLD_SERVER,
    Reason.BUSY,
    Reason.FULL,
    Reason.TOO_MANY,
    Reason.WRONG_CODES,
    Reason.REPLACED,
    Reason.CANNOT_HOST,
}
_NOT_WORTH_TELLING: Final = {Reason.STALE, Reason.ILLEGAL, Reason.NOT_NOW}
"""A request gets these when it crosses with a change that the screen is about to show."""


class OnlineSession:
    """Commands raise ``Refused`` for what is wrong at once; the rest comes from :meth:`tick`."""

    def __init__(self, game: Session, tickets: Tickets) -> None:
        self.emit: Emit = lambda *_signal: None
        self._game = game
        self._tickets = tickets
        self._ticket: Ticket | None = None
        self._hello: protocol.Hello | None = None
        self._host: Host | None = None
        self._client: Client | None = None
        self._link: RemoteLink | None = None
        self._lobby: protocol.Lobby | None = None
        self._lobby_at = 0.0
        self._connected = self._returning = False

    def create(self, fields: dict[str, Any], name: str, server: str, seated: bool = True) -> None:
        """Open a table on ``server``, or on this computer if that is empty."""
        options, name = self._checked(fields), clean_name(name)
        ticket = Ticket(
            address=Address.parse(server).url if server else "",
            code=fresh_code(),
            token=protocol.fresh_token(),
            hosted_at="" if server else own_addresses()[0],
            name=name,
        )
        hello = protocol.VERSION, ticket.token, name, self._king(), not seated
        self._begin(ticket, protocol.Create(*hello, options=options), PORTS)

    def join(self, text: str, name: str, server: str) -> None:
        """Come to the table whose invite is in ``text``. One who has a seat there gets it back."""
        invite, name = find_invite(text, server), clean_name(name)
        place, kept = (invite.address.url, invite.code), self._tickets.kept()
        is_known = kept and not kept.hosted_at and (kept.address, kept.code) == place
        token = kept.token if kept and is_known else protocol.fresh_token()
        ticket = Ticket(address=place[0], code=place[1], token=token, name=name)
        self._begin(ticket, protocol.Join(protocol.VERSION, token, name, self._king()))

    def can_return(self) -> bool:
        return self._ticket is None and self._tickets.kept() is not None

    def come_back(self) -> None:
        """Return to the table that was kept, hosting it again if this game did."""
        if (ticket := self._tickets.kept()) is None:
            raise Refused(Reason.SEAT_GONE)
        hello: protocol.Hello = protocol.Resume(protocol.VERSION, ticket.token)
        if ticket.name:  # Only a join leads back to a table that one has left.
            hello = protocol.Join(protocol.VERSION, ticket.token, ticket.name, self._king())
        self._begin(ticket, hello, [Address.parse(ticket.address).port])
        self._returning = True

    def advertise(self, text: str) -> None:
        """Put another address in the invite. A bare host keeps the table's port."""
        if (ticket := self._ticket) is None or not ticket.hosted_at:
            raise Refused(Reason.NOT_HOST)
        address = Address.parse(text)
        is_bare = text.count(":") == address.host.count(":")
        self._ticket = replace(ticket, hosted_at=address.host if is_bare else address.url)
        self._tickets.keep(self._ticket)
        self.emit("table_changed", self.table())

    def configure(self, fields: dict[str, Any]) -> None:
        self.ask(protocol.Configure(self._checked(fields)))

    def pick_king(self, king: str) -> None:
        """Ask to be ``king`` here, and wish for him at later tables."""
        self._game.choices.remember(KING_CHOICE, {"king": king})
        self.ask(protocol.PickKing(king))

    def ask(self, request: protocol.Request) -> None:
        if self._client is not None:
            self._client.send(request)

    def leave(self) -> None:
        """Give up the seat. If the table stands without this player, the way back is kept."""
        lobby, ticket = self._lobby, self._ticket
        goes_on = self._host is None and lobby is not None and _has_company(lobby)
        if ticket is not None and goes_on:
            self._tickets.keep(ticket)
        if self._client is not None and self._host is None:
            self._client.leave()
            self._client = None
        self._end(forget=lobby is not None and not goes_on)

    def table(self) -> dict[str, Any]:
        """The lobby as it stands now, and how to invite to it. Empty while there is none."""
        if self._lobby is None or self._ticket is None:
            return {}
        table = lobby_data(self._lobby, time.monotonic() - self._lobby_at)
        return table | invitation(self._ticket) | {"connected": self._connected}

    def match_is_decided(self) -> bool:
        """Whether the match on show has its outcome, and so can be shown to its end regardless."""
        return self._link is not None and self._link.outcome is not None

    def leave_match(self) -> None:
        """Close the match on show, and stay at its table."""
        self._link = None
        self._game.leave()

    def tick(self) -> Refused | None:
        """Take in the threads' reports, once a frame. If the stay ends, return why."""
        try:
            if self._host is not None:
                self._follow(self._host)
            while self._client is not None and (report := self._client.collect()):
                self._hear(*report)
        except Refused as why:
            had_place = self._lobby is not None or self._returning
            self._end(forget=had_place and why.reason not in _SEAT_MAY_BE_KEPT)
            return Refused(Reason.SEAT_GONE) if had_place and why.reason is Reason.NO_TABLE else why
        director, link = self._game.director, self._link
        if link is not None and link.outcome and len(director.heard) == link.beats_received:
            director.heard = link.events  # The review needs what was missed while away, too.
        return None

    def _checked(self, fields: dict[str, Any]) -> dict[str, Any]:
        Options(fields).rules(self._game.library)
        return fields

    def _king(self) -> str | None:
        wished = self._game.choices.recall(KING_CHOICE).get("king")
        return next((king for king in KINGS if king == wished), None)

    def _begin(self, ticket: Ticket, hello: protocol.Hello, ports: Iterable[int] = ()) -> None:
        self.leave()
        self._ticket, self._hello, self._link = ticket, hello, None
        if ticket.hosted_at:
            folder = self._tickets.journal_of(ticket)
            self._host = Host(folder, ticket.code, ports, self._game.library)
            self._host.start()
        else:
            self._connect(Address.parse(ticket.address))

    def _follow(self, host: Host) -> None:
        if host.failure is not None:
            raise host.failure
        if host.port is not None and self._client is None:
            self._connect(Address(listening_interface() or LOOPBACK, host.port))

    def _connect(self, address: Address) -> None:
        assert self._ticket is not None
        assert self._hello is not None
        self._ticket = replace(self._ticket, address=address.url)
        self._client = Client(Invite(address, self._ticket.code), self._hello)
        self._client.start()

    def _hear(self, arrived: float, report: Report) -> None:
        link = self._link
        match report:
            case protocol.Updated() if link is not None and report.match == link.number:
                link.receive(report.update, arrived)
                link.keep(self._game.matches)
            case protocol.Recap() if link is not None and report.match == link.number:
                link.events = report.events
            case protocol.Dealt() if link is None or report.match != link.number:
                self._sit_down(report)
            case protocol.Lobby():
                self._note_lobby(report, arrived)
            case protocol.Knocked():
                self.emit("knocked")
            case protocol.Emoted(_, emote, person) if emote in protocol.EMOTES:
                self.emit("person_emoted", person, emote)
            case protocol.Declined() if reason_named(report.reason) not in _NOT_WORTH_TELLING:
                self.emit("request_declined", reason_named(report.reason).text)
            case Dropped():
                self._connected = False
                self.emit("table_changed", self.table())
            case Ended(reason):
                raise Refused(reason)

    def _note_lobby(self, lobby: protocol.Lobby, arrived: float) -> None:
        vet_lobby(lobby)
        earlier = self._lobby
        if self._ticket is not None and (earlier is None or earlier.over != lobby.over):
            self._tickets.keep(self._ticket)
        self._lobby, self._lobby_at, self._connected = lobby, arrived, True
        self.emit("table_changed", self.table())

    def _sit_down(self, dealt: protocol.Dealt) -> None:
        assert self._ticket is not None
        self._link = RemoteLink(dealt, self._ticket.token, self.ask, self._on_link_closed)
        self._game.join(self._link)

    def _on_link_closed(self) -> None:
        if self._game.director.link is self._link:
            self._link = None
            self.leave()

    def _end(self, *, forget: bool) -> None:
        for thread in filter(None, (self._client, self._host)):
            thread.stop()
        if forget and self._ticket is not None:
            self._tickets.forget(self._ticket)
        self._ticket = self._hello = self._host = self._client = self._lobby = None
        self._returning = False


def _has_company(lobby: protocol.Lobby) -> bool:
    others = (seat for seat in lobby.seats if seat.id not in (0, lobby.id))
    return lobby.host_id != lobby.id or any(seat.presence != "left" for seat in others)


def check_details(name: str, server: str) -> None:
    """Raise ``Refused`` unless a table could be asked for with them."""
    clean_name(name)
    if server:
        Address.parse(server)


@cache
def online_session() -> OnlineSession:
    return OnlineSession(session(), tickets())
