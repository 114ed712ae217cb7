"""This player's side of an online table. The network is imported only once one is asked for."""

from functools import cache
from typing import TYPE_CHECKING

from goblin_bluff.session import current
from goblin_bluff.session.online.ticket import Tickets

if TYPE_CHECKING:
    from goblin_bluff.session.online.session import OnlineSession


@cache
def tickets() -> Tickets:
    return Tickets(current.session().folder, current.session().notify)


@cache
def online_session() -> "OnlineSession":
    from goblin_bluff.session.online.session import OnlineSession

    return OnlineSession(current.session(), tickets())
