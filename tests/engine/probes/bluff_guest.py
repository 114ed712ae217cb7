"""Seats the screen at a table of people, as a server would, for Bluff's probes."""

from goblin_bluff.ai.bluff import LEVELS
from goblin_bluff.bluff import BluffRules, Stack
from goblin_bluff.cards import deck_of
from goblin_bluff.catalogue import rules_from
from goblin_bluff.game import WATCHER, Match
from goblin_bluff.session.current import session
from goblin_bluff.table import Intro, Player, Staging, Table, Timers
from godot import Node, exposed

SEAT = 2
NAMES = ("Pass", "{claim} [b]%s", "Guest", "W" * 24, "Ann", "Bartholomew")
KINGS = ("greg", "steve", "mike", "harold", "judge", "goblin-king")


class GuestLink:
    def __init__(self, rules, seat=SEAT, level="easy", turn_seconds=None, speed=3.0):
        players = tuple(map(Player, NAMES[: rules.seats], KINGS))
        self.intro = Intro("bluff", seat, players, Staging(bursts=0), local=False)
        others = {n: LEVELS[level](n, n) for n in range(rules.seats) if n != seat}
        self._table = Table(
            Match(rules, 1), others, 0.0, Timers(turn_seconds, {"challenge": 4.0}, 0.4)
        )
        self._table.speed = speed
        if seat == WATCHER:
            self._table.admit_watchers()
        self._inbox = self._table.open(0.0)

    def poll(self, now):
        updates, self._inbox = self._inbox + self._table.advance(now), []
        return updates

    def submit(self, move, now):
        self._inbox += self._table.submit(move, now)

    def skip(self, now):
        pass

    def can_wait(self):
        return False

    def record(self):
        return None

    def close(self):
        pass


@exposed
class BluffGuest(Node):
    def join(self, rules: dict, options: dict) -> None:
        session().director.join(GuestLink(rules_from("bluff", rules), **options))

    def join_four(self) -> None:
        session().director.join(GuestLink(BluffRules(starter=1, max_plays=12)))

    def join_with_fifty_cards(self) -> None:
        first, second, *rest = deck_of()
        stack = Stack(((first,), (second,), tuple(rest)))
        session().director.join(GuestLink(BluffRules(seats=3, starter=SEAT, stack=stack)))
