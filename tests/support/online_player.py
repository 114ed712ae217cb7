"""The game's online session without Godot, driven as its nodes would drive it."""

from random import Random

from goblin_bluff.online import protocol
from goblin_bluff.session.current import Session
from goblin_bluff.session.online.session import OnlineSession
from goblin_bluff.session.online.ticket import Tickets
from tests.support.servers import PATIENCE, until
from tests.support.tables import random_picks


class Player:
    def __init__(self, folder):
        self.game = Session(folder)
        self.online = OnlineSession(self.game, Tickets(folder, self.game.notify))
        self.signals, self.decision, self._rng = [], None, Random(1)
        self.online.emit = self.game.director.emit = self._note

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.quit()

    def quit(self):
        """As when the window is closed."""
        for thread in filter(None, (self.online._client, self.online._host)):
            thread.stop()
            assert thread.wait(PATIENCE)

    def frame(self):
        if why := self.online.tick():
            self._note("visit_ended", why.reason)
        self.game.director.watch()
        self.game.director.tick(60)

    def said(self, name):
        return [signal[1:] for signal in self.signals if signal[0] == name]

    def wait(self, condition, *others):
        def is_met():
            for player in (self, *others):
                player.frame()
            return condition()

        return until(is_met)

    def seated(self):
        self.wait(lambda: self.online.table() or self.said("visit_ended"))
        assert not self.said("visit_ended")
        return self.online.table()

    def ending(self):
        """The reason that the visit ends for."""
        [(reason,)] = self.wait(lambda: self.said("visit_ended"))
        self.signals.clear()
        return reason

    def start_with(self, *others):
        for other in others:
            other.seated()
        self.online.ask(protocol.Start())
        self.wait(lambda: all(p.said("view_settled") for p in (self, *others)), *others)

    def answer(self):
        if decision := self.decision:
            self.game.director.answer(decision["id"], random_picks(decision, self._rng))

    def finish_with(self, *others):
        """Play to the end, and return the outcome that all agree on."""
        players = (self, *others)

        def is_over():
            for player in players:
                player.answer()
            return all(player.said("match_finished") for player in players)

        self.wait(is_over, *others)
        assert all(other.said("match_finished") == self.said("match_finished") for other in others)
        return self.said("match_finished")[0][0]

    def _note(self, name, *arguments):
        self.signals.append((name, *arguments))
        if name in ("decision_opened", "decision_closed"):
            self.decision = arguments[0] if arguments else None
