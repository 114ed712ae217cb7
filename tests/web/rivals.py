"""Players without a browser, for a phone to play against."""

import json
from contextlib import suppress

from goblin_bluff.cards import RANK_OF
from goblin_bluff.online.invite import fresh_code
from tests.support.servers import Wire, until

QUICK = {"speed": 4, "set_aside": True, "call_seconds": 30, "turn_seconds": 300}
"""Short games, in which no timer runs out on a slow machine."""


def hasty_picks(decision):
    """As many cards as may be played, and no call."""
    is_play = decision["kind"] == "play"
    return decision["options"][: decision["most"]] if is_play else decision["default"]


class Rival(Wire):
    """A connection that keeps the latest message of each type."""

    def __init__(self, server, code, hello="join", **how):
        super().__init__(server.url, code, hello, max_queue=None, **how)
        self._latest, self._answered = {}, None
        until(lambda: self.last("lobby"), "a place")

    def last(self, kind):
        with suppress(TimeoutError):
            while news := json.loads(self.socket.recv(0)):
                self._latest[news["type"]] = news
        return self._latest.get(kind)

    def asked(self):
        """The decision that it has yet to answer, if any."""
        news = self.last("updated")
        decision = news and news["update"]["decision"]
        return decision if decision and (news["match"], decision["id"]) != self._answered else None

    def answer(self, picks):
        self._answered = match, decision = self.last("updated")["match"], self.asked()["id"]
        self.say("move", token=self.token, match=match, decision=decision, picks=picks)

    def hurry(self):
        if decision := self.asked():
            self.answer(hasty_picks(decision))


def open_table(server, **options):
    """A new table's code, and its host, Ann."""
    code = fresh_code()
    return code, Rival(server, code, "create", options=QUICK | options)


def give_all_but_one_card(host, taker):
    """At a table for two, play until `taker` holds 51 cards."""
    host.say("start")
    while True:
        mover = until(lambda: next((each for each in (host, taker) if each.asked()), None))
        view, cards = mover.last("updated")["update"]["view"], mover.asked()["options"]
        if view["counts"][1] == 51:
            return
        if view["placed"]:
            mover.answer(["call" if mover is host and view["counts"][0] == 1 else "pass"])
        elif mover is host:
            mover.answer(cards[: min(4, len(cards) - 1)])
        else:
            mover.answer([next(card for card in cards if RANK_OF[card] != view["rank"])])
