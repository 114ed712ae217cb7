"""One match at a table across the network, as the director sees it."""

import re
import time
from collections.abc import Callable
from hashlib import sha256
from typing import Any, Final

from msgspec.structs import replace

from goblin_bluff.catalogue import GAMES
from goblin_bluff.game import WATCHER, Move, Outcome
from goblin_bluff.online import protocol
from goblin_bluff.online.match import OPENING_SECONDS
from goblin_bluff.online.options import OCCASION
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.options.base import ID_PATTERN
from goblin_bluff.storage.matches import Matches
from goblin_bluff.storage.seat_record import FORMAT, SeatRecord
from goblin_bluff.table import Intro, Update

FRAME_SECONDS: Final = 0.1
"""An update that has waited no longer than this is not late."""
_ID: Final = re.compile(ID_PATTERN)


class RemoteLink:
    """The server's timers do not wait for a screen, so a show that starts late is cut to fit."""

    def __init__(
        self,
        dealt: protocol.Dealt,
        token: str,
        send: Callable[[protocol.Request], None],
        on_close: Callable[[], None],
    ) -> None:
        self.intro = _vetted(dealt.intro)
        self.number = dealt.match
        self.beats_received = 0
        self.outcome: Outcome | None = None
        self.events: list[Any] = []
        """All of this seat's, with those from while it was away."""
        self._token = token
        self._send = send
        self._on_close = on_close
        self._inbox: list[tuple[float, Update]] = []
        self._view: object = None

    def receive(self, update: Update, arrived: float) -> None:
        if self._view is None and update.beats:
            arrived += OPENING_SECONDS
        self._view = update.view or self._view
        self._inbox.append((arrived, replace(update, view=self._view)))
        self.beats_received += len(update.beats)
        self.events += [beat.event for beat in update.beats]
        self.outcome = update.outcome

    def keep(self, matches: Matches) -> None:
        """Put a match that this player has played to its end among their past matches."""
        intro = self.intro
        if self.outcome is not None and intro.seat != WATCHER:
            head = FORMAT.version, intro.game, intro.players, intro.staging, self.outcome
            key = sha256(f"{self._token} {self.number}".encode()).hexdigest()[:12]
            matches.keep_online(key, SeatRecord(*head, seat=intro.seat, events=self.events))

    def poll(self, now: float) -> list[Update]:
        inbox, self._inbox = self._inbox, []
        clock, updates, shown_until = time.monotonic(), [], 0.0
        for arrived, update in inbox:
            begins = max(arrived, shown_until)
            shown_until = begins + sum(beat.seconds for beat in update.beats)
            late = clock - begins
            updates.append(_hurried(update, late) if late > FRAME_SECONDS else update)
        return updates

    def submit(self, move: Move, now: float) -> None:
        self._send(
            protocol.Answer(self._token, self.number, move.decision, move.picks, move.millis)
        )

    def skip(self, now: float) -> None:
        """Only this seat's own show is cut short."""

    def can_wait(self) -> bool:
        return False

    def set_pace(self, speed: float, call_seconds: float) -> None:
        """The host sets the pace, for everyone."""

    def record(self) -> None:
        """Only the server has one."""

    def rematch(self) -> None:
        """Vote for one. The next match is dealt when everyone has."""
        self._send(protocol.Rematch(self.number))

    def close(self) -> None:
        self._on_close()


def _hurried(update: Update, late: float) -> Update:
    """``update`` with ``late`` seconds taken from its beats, and any more from its timer."""
    whole = sum(beat.seconds for beat in update.beats)
    share = max(0.0, 1 - late / whole) if whole else 0.0
    beats = tuple(replace(beat, seconds=beat.seconds * share) for beat in update.beats)
    limit = update.limit and max(0.0, update.limit - max(0.0, late - whole))
    return replace(update, beats=beats, limit=limit)


def _vetted(intro: Intro) -> Intro:
    """Scenes are loaded by the names in an intro, so a server is not taken at its word."""
    names = [intro.staging.arena, *(player.character for player in intro.players)]
    if intro.game not in GAMES:
        raise Refused(Reason.VERSION)
    seated = WATCHER <= intro.seat < len(intro.players) and 2 <= len(intro.players) <= 6
    if not seated or not all(map(_ID.fullmatch, names)):
        raise Refused(Reason.STRANGER)
    staging = intro.staging
    bursts, comedy = min(max(staging.bursts, 0), 4), min(max(staging.comedy, 0.0), 10.0)
    staging = replace(staging, occasion=OCCASION, stage="", bursts=bursts, comedy=comedy)
    return replace(intro, staging=staging, local=False)
