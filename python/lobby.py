"""The Lobby node: online tables. It is placed in the scenes that need it, not loaded at launch."""

from collections.abc import Callable
from typing import Any

from goblin_bluff.game import WATCHER
from goblin_bluff.online import protocol
from goblin_bluff.online.invite_search import shortened
from goblin_bluff.online.reach import own_addresses
from goblin_bluff.online.reasons import Refused
from goblin_bluff.session.online.session import OnlineSession, check_details, online_session
from godot import Node, exposed, signal


@exposed
class Lobby(Node):
    """A command that returns text returns "" if it is under way, or else what is wrong."""

    table_changed = signal(table=dict)
    """Somebody came, went or voted, or this game's own connection broke or was mended."""
    person_emoted = signal(id=int, emote=str)
    knocked = signal()
    """The host has been asked to let this player in."""
    request_declined = signal(problem=str)
    """``problem`` is not yet translated."""
    visit_ended = signal(reason=str, problem=str)
    """The table refused this player, closed, or is out of reach. ``problem`` is translated."""

    def _process(self, _delta: float) -> None:
        if why := self._session().tick():
            self.emit_signal("visit_ended", why.reason.value, why.explained(self.tr))

    def check(self, player: str, server: str) -> str:
        return self._attempt(check_details, player, server)

    def invite_in(self, text: str) -> str:
        return shortened(text)

    def can_return(self) -> bool:
        return online_session().can_return()

    def advertise(self, address: str) -> str:
        return self._attempt(self._session().advertise, address)

    def addresses(self) -> list[str]:
        return own_addresses()

    def table(self) -> dict[str, Any]:
        return online_session().table()

    def match_is_decided(self) -> bool:
        return online_session().match_is_decided()

    def seat_bot(self, seat: int, bot: str) -> None:
        online_session().ask(protocol.SeatBot(seat, bot))

    def clear_seat(self, seat: int) -> None:
        online_session().ask(protocol.ClearSeat(seat))

    def configure(self, options: dict[str, Any]) -> str:
        return self._attempt(self._session().configure, options)

    def sit(self, person: int, seat: int) -> None:
        online_session().ask(protocol.Sit(seat, person))

    def set_plays(self, person: int, plays: bool) -> None:
        online_session().ask(protocol.Sit(None if plays else WATCHER, person))

    def pick_king(self, king: str) -> None:
        online_session().pick_king(king)

    def admit(self, person: int) -> None:
        online_session().ask(protocol.Admit(person))

    def remove(self, person: int) -> None:
        online_session().ask(protocol.Remove(person))

    def reopen(self) -> None:
        online_session().ask(protocol.Reopen())

    def leave_match(self) -> None:
        online_session().leave_match()

    def start_match(self) -> None:
        online_session().ask(protocol.Start())

    def send_emote(self, emote: Any) -> None:
        online_session().ask(protocol.Emote(emote))

    def leave(self) -> None:
        online_session().leave()

    def _session(self) -> OnlineSession:
        """The session outlasts the scenes, so whichever Lobby node drives it gets its signals."""
        online_session().emit = self.emit_signal
        return online_session()

    def _attempt(self, command: Callable[..., None], *arguments: object) -> str:
        try:
            command(*arguments)
        except Refused as why:
            return why.explained(self.tr)
        return ""
