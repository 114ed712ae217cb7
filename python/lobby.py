"""The Lobby node: online tables. It is placed in the scenes that need it, not loaded at launch."""

from collections.abc import Callable
from typing import Any

from goblin_bluff.online import protocol
from goblin_bluff.online.hosting import own_addresses
from goblin_bluff.online.reasons import Refused
from goblin_bluff.session.online import Visit, check_details, visit
from godot import Node, exposed, signal


@exposed
class Lobby(Node):
    """A command that returns text returns "" if it is under way, or else what is wrong."""

    table_changed = signal(table=dict)
    """Somebody came, went or voted, or this game's own connection broke or was mended."""
    emote_shown = signal(seat=int, emote=str)
    visit_ended = signal(reason=str, problem=str)
    """The table refused this player, closed, or is out of reach. ``problem`` is translated."""

    def _process(self, _delta: float) -> None:
        if why := self._visit().tick():
            self.emit_signal("visit_ended", why.reason.value, self._explain(why))

    def create_table(self, options: dict[str, Any], player: str, server: str) -> str:
        return self._attempt(self._visit().create, options, player, server)

    def join_table(self, invite: str, player: str, server: str) -> str:
        return self._attempt(self._visit().join, invite, player, server)

    def check(self, player: str, server: str) -> str:
        return self._attempt(check_details, player, server)

    def can_return(self) -> bool:
        return visit().can_return()

    def come_back(self) -> str:
        return self._attempt(self._visit().come_back)

    def advertise(self, address: str) -> str:
        return self._attempt(self._visit().advertise, address)

    def addresses(self) -> list[str]:
        return own_addresses()

    def table(self) -> dict[str, Any]:
        return visit().table()

    def match_is_decided(self) -> bool:
        return visit().match_is_decided()

    def seat_bot(self, seat: int, bot: str) -> None:
        visit().ask(protocol.SeatBot(seat, bot))

    def clear_seat(self, seat: int) -> None:
        visit().ask(protocol.ClearSeat(seat))

    def start_match(self) -> None:
        visit().ask(protocol.Start())

    def send_emote(self, emote: Any) -> None:
        visit().ask(protocol.Emote(emote))

    def leave(self) -> None:
        visit().leave()

    def _visit(self) -> Visit:
        """The visit outlasts the scenes, so whichever Lobby node drives it gets its signals."""
        visit().emit = self.emit_signal
        return visit()

    def _attempt(self, command: Callable[..., None], *arguments: object) -> str:
        try:
            command(*arguments)
        except Refused as why:
            return self._explain(why)
        return ""

    def _explain(self, why: Refused) -> str:
        text: str = self.tr(why.reason.text)
        return f"{text} ({why.detail})" if why.detail else text
