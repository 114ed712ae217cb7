"""Turns commands into moves, and a table's updates into signals."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from goblin_bluff.game import Decision, Move, Refusal
from goblin_bluff.session.link import Link
from goblin_bluff.table import Beat, Playback, Update

Emit = Callable[..., None]
"""Takes a signal's name and its arguments, as plain data."""


def plain(value: object) -> Any:
    """``value`` as the dictionaries, lists, strings and numbers that scenes take."""
    return msgspec.to_builtins(value)


class Director:
    """Shows one seat's match. Its clock runs only while a screen is watching."""

    def __init__(self) -> None:
        self.link: Link | None = None
        self.emit: Emit = lambda *_signal: None
        self._rewind()

    def join(self, link: Link) -> None:
        """Make ``link`` the current match. It waits for :meth:`watch`."""
        self.link = link
        self._rewind()
        self.emit("match_started", plain(link.intro))

    def leave(self) -> None:
        if self.link is not None:
            self.link.close()
        self.link = None
        self._rewind()

    def watch(self) -> None:
        """The screen is ready: let the match run."""
        self._watched = True

    def tick(self, seconds: float) -> None:
        """Let time pass, and emit whatever falls due."""
        link = self.link
        if link is None or not self._watched:
            return
        self._now += seconds
        for update in link.poll(self._now):
            if update.beats or update.decision != self._open:
                self._close_decision()
            self._playback.push(update, self._now)
        for cue in self._playback.advance(self._now):
            if self.link is not link:  # a scene left the match from inside a signal
                return
            if isinstance(cue, Beat):
                self.heard.append(plain(cue.event))
                self.emit("beat_released", self.heard[-1], cue.seconds)
            else:
                self._settle(cue)

    def answer(self, decision: int, picks: Sequence[str], millis: int = 0) -> None:
        """Answer the open decision. A click that names any other is late, and is dropped."""
        asked, link = self._open, self.link
        if asked is None or link is None or asked.id != decision:
            return
        move = Move(asked.seat, decision, tuple(picks), millis)
        try:
            asked.check(move)
            link.submit(move, self._now)
        except Refusal as refusal:
            self.emit("move_refused", str(refusal))
            self.emit("decision_opened", plain(asked))
        else:
            self._answered = decision
            self._close_decision()

    def skip(self) -> None:
        """Cut the show short. It never answers a decision."""
        if self.link is None or self._open is not None or not self._watched:
            return
        self.link.skip(self._now)
        self._playback.skip(self._now, table_skips_too=self.link.intro.local)
        self.emit("show_skipped")

    def _rewind(self) -> None:
        self.heard: list[dict[str, Any]] = []
        """Every event shown since the match was joined."""
        self._playback = Playback()
        self._now = 0.0
        self._watched = self._finished = False
        self._open: Decision | None = None
        self._answered = 0

    def _close_decision(self) -> None:
        if self._open is not None:
            self._open = None
            self.emit("decision_closed")

    def _settle(self, update: Update) -> None:
        self.emit("view_settled", plain(update.view))
        self.emit("waiting_changed", list(update.waiting), update.limit or 0.0)
        decision = update.decision
        if decision is not None and decision != self._open and decision.id != self._answered:
            self._open = decision
            self.emit("decision_opened", plain(decision))
        if update.outcome is not None and not self._finished:
            self._finished = True
            self.emit("match_finished", plain(update.outcome))
