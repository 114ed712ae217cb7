"""A server's tables without its sockets, on a clock that the test moves."""

import json
import secrets
from pathlib import Path

from goblin_bluff.content import Library
from goblin_bluff.online.hub import Hub
from goblin_bluff.online.limits import Limits
from goblin_bluff.online.outbox import Outbox, Peer
from goblin_bluff.online.room import Services

CODE = "ABCD1234"
LIBRARY = Library()
RELEASE = Path(__file__).parents[1] / "fixtures" / "release-1"


def random_picks(decision, rng):
    """A legal answer. It seldom calls, so that a match of Bluff ends soon."""
    if decision["kind"] == "challenge":
        return ["call" if rng.random() < 0.04 else "pass"]
    most = min(decision["most"], len(decision["options"]))
    return rng.sample(decision["options"], rng.randint(decision["least"], most))


class Guest:
    """One connection. It keeps every byte that it is sent."""

    def __init__(self, tables, code, client, token=None, version=2):
        self.version = version
        self.tables = tables
        self.peer = Peer(self, client, code)
        self.token = token or secrets.token_hex(16)
        self.raw, self.news, self.hung_up = [], [], False

    def post(self, data):
        self.raw.append(data)
        self.news.append(json.loads(data))

    def hang_up(self):
        self.hung_up = True

    def say(self, type, **fields):
        """Send a message, and return the reason that it was turned down for, if it was."""
        return self.say_raw(json.dumps({"type": type, **fields}).encode())

    def hello(self, type, **fields):
        return self.say(type, version=self.version, token=self.token, **fields)

    def say_raw(self, data):
        known = len(self.news)
        self.tables.hub.hear(self.peer, data, self.tables.now)
        self.tables.flush()
        return next((n["reason"] for n in self.news[known:] if "reason" in n), None)

    def move(self, *picks, **fields):
        asked = self.decision or {"id": 0, "default": []}
        usual = {"token": self.token, "match": self.last("dealt")["match"], "decision": asked["id"]}
        return self.say("move", picks=picks or asked["default"], **(usual | fields))

    def drop(self):
        self.tables.hub.part(self.peer, self.tables.now)
        self.tables.flush()

    def back(self):
        """A new connection with the same credential."""
        again = Guest(self.tables, self.peer.code, self.peer.client, self.token, self.version)
        again.hello("resume")
        return again

    def all(self, type):
        return [news for news in self.news if news["type"] == type]

    def last(self, type):
        return next((news for news in reversed(self.news) if news["type"] == type), None)

    @property
    def update(self):
        return self.last("updated")["update"]

    @property
    def view(self):
        return next(filter(None, (n["update"]["view"] for n in reversed(self.all("updated")))))

    @property
    def decision(self):
        return self.update["decision"]

    @property
    def closed(self):
        return self.last("closed")["reason"] if self.hung_up else None

    @property
    def lobby(self):
        return self.last("lobby")

    @property
    def id(self):
        return self.lobby["id"]

    @property
    def presences(self):
        return [seat["presence"] for seat in self.last("lobby")["seats"]]


class Tables:
    def __init__(self, journal=None, **limits):
        self.now = 100.0
        self.limits = Limits(**limits)
        self.restart(journal)

    def restart(self, journal):
        """Forget all that is not in `journal`."""
        self.journal, self.out = journal, Outbox()
        self.hub = Hub(Services(LIBRARY, self.limits, self.out))
        if journal:
            self.hub.restore(journal, self.now)

    def flush(self):
        batch = self.out.take()
        if self.journal:
            self.journal.commit(batch)
        batch.deliver()

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.hub.next_due()) is not None and due <= end:
            self.now = max(self.now, due)
            self.hub.advance(self.now)
            self.flush()
        self.now = end

    def create(self, code=CODE, name="Ann", client="host", version=2, watch=False, **options):
        guest = Guest(self, code, client, version=version)
        guest.hello("create", name=name, watch=watch, options=options)
        return guest

    def join(self, code=CODE, name="Bob", client="guest", version=2, token=None, **fields):
        guest = Guest(self, code, client, token, version)
        guest.hello("join", name=name, **fields)
        return guest

    def started(self, people, code=CODE, **options):
        guests = [self.create(code, **options)]
        guests += [self.join(code, f"Guest {n}") for n in range(1, people)]
        assert guests[0].say("start") is None
        return guests

    def match(self, code=CODE):
        return self.hub.rooms[code].current.match

    def play(self, guests, rng, moves=100_000):
        """Have `guests` answer at random, waiting for any bots, until the match is over."""
        while moves and not guests[0].update["outcome"]:
            if asked := [guest for guest in guests if guest.decision]:
                guest = rng.choice(asked)
                assert guest.move(*random_picks(guest.decision, rng)) is None
                moves -= 1
            else:
                self.wait(max(0, self.hub.next_due() - self.now))


def asked(guests):
    """The first of `guests` who has a decision to make."""
    return next(guest for guest in guests if guest.decision)


def show_seconds(guest):
    return sum(beat["seconds"] for beat in guest.update["beats"])


def shapes(value, place=""):
    """Each object within `value`, as its type or the key that holds it, and its keys in order."""
    if isinstance(value, list):
        return {shape for item in value for shape in shapes(item, place)}
    if not isinstance(value, dict) or place == "bots":
        return set()
    own = f"{value.get('type', place)}: {' '.join(value)}"
    return {own}.union(*(shapes(part, key) for key, part in value.items()))
