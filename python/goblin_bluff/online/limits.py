"""What a server allows. docs/hosting.md states the same figures."""

from typing import Final

from msgspec import Struct

MOST_MESSAGE_BYTES: Final = 2048
MOST_UNREAD_BYTES: Final = 1024 * 1024
"""A client with this much waiting for it is cut off. It is also the most that a client reads."""
MOST_BARRED: Final = 32
"""How many removed guests one table remembers."""
MOST_WATCHERS: Final = 8
MOST_KNOCKS: Final = 4
"""How many may wait at one table for its host to let them in."""


class Rate(Struct, frozen=True):
    """Allows ``burst`` at once, and ``per_second`` in the long run."""

    burst: float
    per_second: float


class Limits(Struct, frozen=True, kw_only=True):
    """A *client* is an IPv4 address or an IPv6 /64, as seen from before any proxy."""

    tables: int = 2000
    connections: int = 10_000
    client_connections: int = 64
    client_tables: Rate = Rate(12, 1 / 60)
    wrong_codes: Rate = Rate(10, 1 / 60)
    """Different ones: a stale link that a whole household tries counts once."""
    client_arrivals: Rate = Rate(120, 2)
    client_pages: Rate = Rate(1500, 50)
    """Plain HTTP requests. A full table of phones in one home loads the page at once."""
    messages: Rate = Rate(60, 20)
    traffic: Rate = Rate(32 * 1024, 8 * 1024)
    """Bytes from one connection, so that pings and fragments are bounded too."""
    emotes: Rate = Rate(3, 1 / 3)
    hello_seconds: float = 10
    ping_seconds: float = 20
    pong_seconds: float = 10
    away_seconds: float = 20
    idle_seconds: float = 30 * 60


class Bucket:
    """A token bucket, which starts full."""

    __slots__ = ("_level", "_rate", "_then")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._level = rate.burst
        self._then = now

    def level(self, now: float) -> float:
        return min(self._rate.burst, self._level + (now - self._then) * self._rate.per_second)

    def is_full(self, now: float) -> bool:
        return self.level(now) >= self._rate.burst

    def take(self, now: float, amount: float = 1) -> bool:
        """Spend ``amount``, if there is that much."""
        level = self.level(now) - amount
        if level < 0:
            return False
        self._level, self._then = level, now
        return True


class Buckets:
    """A bucket for each client. A full one is as good as none, so only the others are kept."""

    _LEAST_SWEPT: Final = 1024

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}
        self._sweep_at = self._LEAST_SWEPT

    def __len__(self) -> int:
        return len(self._buckets)

    def is_spent(self, client: str, now: float) -> bool:
        return client in self._buckets and self._buckets[client].level(now) < 1

    def take(self, client: str, now: float) -> bool:
        if len(self._buckets) >= self._sweep_at:
            self._buckets = {c: b for c, b in self._buckets.items() if not b.is_full(now)}
            self._sweep_at = max(self._LEAST_SWEPT, 2 * len(self._buckets))
        return self._buckets.setdefault(client, Bucket(self._rate, now)).take(now)
