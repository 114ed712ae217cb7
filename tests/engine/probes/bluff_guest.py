"""Seats the screen at seat 2 of a table of people, as a server would, for bluff_table.gd."""

from goblin_bluff.ai.bluff import LEVELS
from goblin_bluff.bluff import BluffRules, Stack
from goblin_bluff.cards import deck_of
from goblin_bluff.game import Match
from goblin_bluff.session.current import session
from goblin_bluff.table import Intro, Player, Staging, Table, Timers
from godot import Node, exposed

SEAT = 2
NAMES = ("Pass", "{claim} [b]%s", "Guest", "W" * 24)


class GuestLink:
    def __init__(self, rules):
        players = tuple(Player(name, "greg") for name in NAMES[: rules.seats])
        self.intro = Intro("bluff", SEAT, players, Staging(bursts=0), local=False)
        others = {seat: LEVELS["easy"](seat, seat) for seat in range(rules.seats) if seat != SEAT}
        self._table = Table(Match(rules, 1), others, 0.0, Timers(by_kind={"challenge": 4.0}))
        self._table.speed = 3.0
        self._inbox = self._table.open(0.0)

    def poll(self, now):
        updates, self._inbox = self._inbox + self._table.advance(now), []
        return updates

    def submit(self, move, now):
        self._inbox += self._table.submit(move, now)

    def skip(self, now):
        pass

    def close(self):
        pass


@exposed
class BluffGuest(Node):
    def join_four(self) -> None:
        session().director.join(GuestLink(BluffRules(starter=1, max_plays=12)))

    def join_with_fifty_cards(self) -> None:
        first, second, *rest = deck_of()
        stack = Stack(((first,), (second,), tuple(rest)))
        session().director.join(GuestLink(BluffRules(seats=3, starter=SEAT, stack=stack)))
