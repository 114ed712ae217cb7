"""This player's visit to an online table: all that the Lobby node does, without Godot."""

import time
from collections.abc import Iterable
from functools import cache
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from goblin_bluff.online import protocol
from goblin_bluff.online.client import Client, Dropped, Ended, Report
from goblin_bluff.online.hosting import LOOPBACK, Host, listening_interface, own_addresses
from goblin_bluff.online.invite import DEFAULT_PORT, Address, Invite, fresh_code
from goblin_bluff.online.options import Options
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.session.current import Session, session
from goblin_bluff.session.director import Emit, plain
from goblin_bluff.session.online_link import RemoteLink, vet_lobby
from goblin_bluff.session.online_ticket import Ticket, Tickets

PORTS: Final = (*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0)
_SEAT_MAY_BE_KEPT: Final = {
    Reason.LOST,
    Reason.UNREACHABLE,
    Reason.UNTRUSTED,
    Reason.STRANGER,
    Reason.VERSION,
    Reason.BUSY,
    Reason.TOO_MANY,
    Reason.REPLACED,
    Reason.CANNOT_HOST,
}


class Visit:
    """Commands raise ``Refused`` for what is wrong at once; the rest comes from :meth:`tick`."""

    def __init__(self, game: Session) -> None:
        self.emit: Emit = lambda *_signal: None
        self._game = game
        self._tickets = Tickets(game.folder, game.notify)
        self._ticket: Ticket | None = None
        self._hello: protocol.Hello | None = None
        self._host: Host | None = None
        self._client: Client | None = None
        self._link: RemoteLink | None = None
        self._recap: list[dict[str, Any]] = []
        self._lobby: protocol.Lobby | None = None
        self._lobby_at = 0.0
        self._connected = False

    def create(self, fields: dict[str, Any], name: str, server: str) -> None:
        """Open a table on ``server``, or on this computer if that is empty."""
        try:
            options = msgspec.convert(fields, Options)
        except msgspec.ValidationError as error:
            raise Refused(Reason.BAD_OPTIONS, str(error)) from None
        options.rules(self._game.library)
        token, name = protocol.fresh_token(), protocol.clean_name(name)
        address = Address.parse(server).url if server else ""
        hosted_at = "" if server else own_addresses()[0]
        ticket = Ticket(address=address, code=fresh_code(), token=token, hosted_at=hosted_at)
        self._begin(ticket, protocol.Create(protocol.VERSION, token, name, options), PORTS)

    def join(self, text: str, name: str, server: str) -> None:
        """Take a seat by an invite. One who types their own table's code gets their seat back."""
        invite, name = Invite.parse(text, server), protocol.clean_name(name)
        ticket = Ticket(address=invite.address.url, code=invite.code, token=protocol.fresh_token())
        kept = self._tickets.kept()
        if kept and not kept.hosted_at and replace(kept, token=ticket.token) == ticket:
            ticket = kept
        self._begin(ticket, protocol.Join(protocol.VERSION, ticket.token, name))

    def can_return(self) -> bool:
        return self._ticket is None and self._tickets.kept() is not None

    def come_back(self) -> None:
        """Return to the seat that was kept, hosting its table again if this game did."""
        if (ticket := self._tickets.kept()) is None:
            raise Refused(Reason.SEAT_GONE)
        port = Address.parse(ticket.address).port
        self._begin(ticket, protocol.Resume(protocol.VERSION, ticket.token), [port])

    def advertise(self, text: str) -> None:
        """Put another address in the invite. Without a port of its own, it keeps the table's."""
        if (ticket := self._ticket) is None or not ticket.hosted_at:
            raise Refused(Reason.NOT_HOST)
        address = Address.parse(text)
        has_port = text.count(":") > address.host.count(":")
        self._ticket = replace(ticket, hosted_at=address.url if has_port else address.host)
        self._tickets.keep(self._ticket)
        self.emit("table_changed", self.table())

    def ask(self, request: protocol.Request) -> None:
        if self._client is not None:
            self._client.send(request)

    def leave(self) -> None:
        """Give up the seat. If this game is the table's server, the table closes."""
        if self._client is not None and self._host is None:
            self._client.leave()
            self._client = None
        self._end(forget=self._lobby is not None)

    def table(self) -> dict[str, Any]:
        """The lobby as it stands now, and how to invite to it. Empty while there is none."""
        if self._lobby is None or self._ticket is None:
            return {}
        table: dict[str, Any] = plain(self._lobby)
        for seat in table["seats"]:
            left = (seat["seconds"] or 0.0) - (time.monotonic() - self._lobby_at)
            seat["seconds"] = max(0.0, left)
        ticket, invite = self._ticket, self._ticket.invite()
        long_code = invite.long_code if ticket.hosted_at else None
        return table | {
            "connected": self._connected,
            "hosting": bool(ticket.hosted_at),
            "address": str(invite.address),
            "code": long_code or invite.short_code,
            "invite": long_code or str(invite),
        }

    def match_is_decided(self) -> bool:
        """Whether the match on show has its outcome, and so can be shown to its end regardless."""
        link = self._game.director.link
        return isinstance(link, RemoteLink) and link.decided

    def tick(self) -> Refused | None:
        """Take in the threads' reports, once a frame. If the visit ends, return why."""
        try:
            if self._host is not None:
                self._follow(self._host)
            while self._client is not None and (report := self._client.collect()):
                self._hear(*report)
        except Refused as why:
            seated = self._lobby is not None or isinstance(self._hello, protocol.Resume)
            self._end(forget=seated and why.reason not in _SEAT_MAY_BE_KEPT)
            return why
        director, link = self._game.director, self._link
        if self._recap and link is not None and len(director.heard) == link.beats_received:
            director.heard = self._recap  # The review needs what was missed while away, too.
        return None

    def _begin(self, ticket: Ticket, hello: protocol.Hello, ports: Iterable[int] = ()) -> None:
        self.leave()
        self._ticket, self._hello = ticket, hello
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
            case protocol.Recap() if link is not None and report.match == link.number:
                self._recap = report.events
            case protocol.Dealt() if link is None or report.match != link.number:
                self._sit_down(report)
            case protocol.Lobby():
                self._note_lobby(report, arrived)
            case protocol.Emoted(seat, emote) if emote in protocol.EMOTES:
                self.emit("emote_shown", seat, emote)
            case Dropped():
                self._connected = False
                self.emit("table_changed", self.table())
            case Ended(reason):
                raise Refused(reason)

    def _note_lobby(self, lobby: protocol.Lobby, arrived: float) -> None:
        vet_lobby(lobby)
        if self._lobby is None and self._ticket is not None:
            self._tickets.keep(self._ticket)
        self._lobby, self._lobby_at, self._connected = lobby, arrived, True
        self.emit("table_changed", self.table())

    def _sit_down(self, dealt: protocol.Dealt) -> None:
        assert self._ticket is not None
        if self._link is None:
            self._game.leave()
        self._link = RemoteLink(dealt, self._ticket.token, self.ask, self._on_link_closed)
        self._recap = []
        self._game.director.join(self._link)

    def _on_link_closed(self) -> None:
        if self._game.director.link is self._link:
            self.leave()

    def _end(self, *, forget: bool) -> None:
        for thread in filter(None, (self._client, self._host)):
            thread.stop()
        if forget and self._ticket is not None:
            self._tickets.forget(self._ticket)
        self._ticket = self._hello = self._host = self._client = self._link = self._lobby = None


def check_details(name: str, server: str) -> None:
    """Raise ``Refused`` unless a table could be asked for with them."""
    protocol.clean_name(name)
    if server:
        Address.parse(server)


@cache
def visit() -> Visit:
    return Visit(session())
