"""Releases one seat's beats on time, whether its table is here or across a network."""

from collections import deque

from msgspec.structs import replace

from goblin_bluff.table.update import Beat, Update


class Playback:
    """A queue of beats. When the last has had its time, the newest update takes effect."""

    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self._latest: Update | None = None
        self._free_at = 0.0
        self._due_at = 0.0

    def push(self, update: Update, now: float) -> None:
        if self._latest is None:
            self._free_at = now
        self._due_at = max(self._due_at, now) + sum(beat.seconds for beat in update.beats)
        self._beats += update.beats
        self._latest = update

    def advance(self, now: float) -> list[Beat | Update]:
        """The beats that begin now and, once all are over, the update to settle on."""
        cues: list[Beat | Update] = []
        while self._beats and self._free_at <= now:
            cues.append(beat := self._beats.popleft())
            self._free_at += beat.seconds
        if self._latest is not None and self._free_at <= now:
            update, self._latest = self._latest, None
            if update.limit is not None:
                update = replace(update, limit=max(0.0, update.limit + self._due_at - now))
            cues.append(update)
        return cues

    def skip(self, now: float, *, table_skips_too: bool) -> None:
        """Give every waiting beat no time at all. A table that goes on keeps its own timers."""
        self._beats = deque(replace(beat, seconds=0.0) for beat in self._beats)
        self._free_at = now
        if table_skips_too:
            self._due_at = min(self._due_at, now)
