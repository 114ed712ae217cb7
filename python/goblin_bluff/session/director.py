"""Turns commands into moves, and a table's updates into signals."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from goblin_bluff.game import Decision, Move, Refusal
from goblin_bluff.session.link import Link
from goblin_bluff.session.plain_data import plain, plain_with_names
from goblin_bluff.table import Beat, Playback, Update

Emit = Callable[..., None]
"""Takes a signal's name and its arguments, as plain data."""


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
        self.emit("match_started", plain_with_names(link.intro))

    def leave(self) -> None:
        if self.link is not None:
            self.link.close()
        self.link = None
        self._rewind()

    def watch(self) -> None:
        """The screen is ready: let the match run."""
        self._watched = True

    def hold(self, held: bool) -> None:
        """Stop a local match's clock while a scene waits for the player, or start it again."""
        self._held = held and self.link is not None and self.link.can_wait()

    def tick(self, seconds: float) -> None:
        """Let time pass, and emit whatever falls due."""
        link = self.link
        if link is None or not self._watched or self._held:
            return
        self._now += seconds
        self._collect(link)
        self._release(link)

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
            return
        if self.link is link:  # Saving the move may have shown that another copy is ahead.
            self._answered = decision
            self._close_decision()

    def skip(self) -> None:
        """Cut the show short. It never answers a decision."""
        link = self.link
        if link is None or self._open is not None or not self._watched:
            return
        self._collect(link)  # Or the table would skip a show that the screen has yet to get.
        if self.link is link:
            link.skip(self._now)
            self._playback.skip(self._now, table_skips_too=link.can_wait())
            self.emit("show_skipped")

    def _rewind(self) -> None:
        self.heard: list[dict[str, Any]] = []
        """Every event shown since the match was joined."""
        self._playback = Playback()
        self._now = 0.0
        self._watched = self._held = self._begun = self._finished = False
        self._open: Decision | None = None
        self._answered = 0

    def _close_decision(self) -> None:
        if self._open is not None:
            self._open = None
            self.emit("decision_closed")

    def _collect(self, link: Link) -> None:
        for update in link.poll(self._now):
            if self.link is link and (update.beats or update.decision != self._open):
                self._close_decision()
            if self.link is not link:
                return
            self._playback.push(update, self._now)
            if not self._begun:
                # A snapshot is drawn at once, since any beats behind it build on it.
                self._begun = True
                self._release(link)

    def _release(self, link: Link) -> None:
        if self.link is not link:
            return
        for signal in self._signals(self._playback.advance(self._now)):
            self.emit(*signal)
            if self.link is not link:  # A scene left the match from inside the signal.
                return

    def _signals(self, cues: list[Beat | Update]) -> Iterator[tuple[object, ...]]:
        for cue in cues:
            if isinstance(cue, Beat):
                self.heard.append(plain(cue.event))
                yield "beat_released", self.heard[-1], cue.seconds
                continue
            yield "view_settled", plain(cue.view)
            yield "waiting_changed", list(cue.waiting), cue.limit or 0.0
            decision = cue.decision
            if decision is not None and decision != self._open and decision.id != self._answered:
                self._open = decision
                yield "decision_opened", plain(decision)
            if cue.outcome is not None and not self._finished:
                self._finished = True
                yield "match_finished", plain(cue.outcome)
