"""An online table as the plain data that its scenes show."""

import re
from functools import lru_cache
from typing import Any, Final

import segno

from goblin_bluff.online import protocol
from goblin_bluff.online.invite import Address
from goblin_bluff.online.limits import MOST_KNOCKS, MOST_WATCHERS
from goblin_bluff.online.reach import interfaces, reach_of
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.options.base import ID_PATTERN
from goblin_bluff.session.online.ticket import Ticket
from goblin_bluff.session.plain_data import plain
from goblin_bluff.table.names import in_sentence
from goblin_bluff.table.score import MOST_ROWS

_ID: Final = re.compile(ID_PATTERN)


def vet_lobby(lobby: protocol.Lobby) -> None:
    """Raise ``Refused`` for a lobby that the scenes could not show."""
    everyone = [s for s in (*lobby.seats, *lobby.watchers) if s.presence != "empty"]
    kings = [*lobby.kings, *(s.character for s in everyone), *(r.character for r in lobby.score)]
    sound = (
        max(lobby.seat, lobby.host) < len(lobby.seats) <= 6,
        {lobby.id, lobby.host_id} <= {status.id for status in everyone},
        len(lobby.watchers) + len(lobby.knocking) <= 4 * (MOST_WATCHERS + MOST_KNOCKS),
        len(lobby.score) <= 4 * MOST_ROWS,
        lobby.bots and lobby.kings,
        all(map(_ID.fullmatch, kings)),
    )
    if not all(sound):
        raise Refused(Reason.STRANGER)


def lobby_data(lobby: protocol.Lobby, age: float) -> dict[str, Any]:
    """``lobby`` as it is ``age`` seconds on, with a few facts that follow from it."""
    table: dict[str, Any] = plain(lobby)
    statuses = [*table["seats"], *table["watchers"]]
    for status in statuses:
        status["seconds"] = max(0.0, (status["seconds"] or 0.0) - age)
    for named in (*statuses, *table["score"], *table["knocking"]):
        named["name"] = in_sentence(named["name"])
    taken = {seat.character for seat in lobby.seats if seat.id not in (0, lobby.id)}
    return table | {
        "people": {status["id"]: status for status in statuses if status["id"]},
        "has_player": any(seat.presence == "here" for seat in lobby.seats),
        "free_kings": [king for king in lobby.kings if king not in taken],
    }


@lru_cache(maxsize=1)
def invitation(ticket: Ticket) -> dict[str, Any]:
    """All the ways to ask a friend to the table, and who could follow them."""
    invite = ticket.invite()
    long_code = invite.long_code
    return {
        "hosting": bool(ticket.hosted_at),
        "address": invite.address.web_url if invite.address.secure else str(invite.address),
        "reach": reach_of(invite.address, interfaces()),
        "port": Address.parse(ticket.address).port,
        "code": long_code or invite.short_code,
        "invite": long_code or str(invite),
        "link": invite.link,
        "qr": [list(row) for row in segno.make_qr(invite.link, error="m").matrix],
    }
