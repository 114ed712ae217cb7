"""A game's only link with the world: luck, questions and announcements."""

from collections.abc import Iterable

from goblin_bluff.game.chance import Chance
from goblin_bluff.game.events import Event, Fact
from goblin_bluff.game.moves import Decision


class Umpire:
    """Keeps the books of one match. A game shares its umpire with any game it holds."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.facts: list[Fact] = []
        self._asked = 0

    def ask(
        self,
        seat: int,
        kind: str,
        options: Iterable[str],
        default: tuple[str, ...] | None = None,
        least: int = 1,
        most: int = 1,
        limit: float | None = None,
    ) -> Decision:
        """A new decision for the script to yield. It defaults to the first ``least`` options."""
        offered = tuple(options)
        fallback = offered[:least] if default is None else default
        self._asked += 1
        return Decision(self._asked, seat, kind, offered, fallback, least, most, limit)

    def announce(self, event: Event) -> None:
        """Tell every seat."""
        self.facts.append(Fact(event))

    def confide(self, seat: int, secret: Event, others: Event) -> None:
        """Tell ``seat`` the ``secret``, and the other seats only ``others``."""
        self.facts.append(Fact(others, secret, seat))

    def note(self, event: Event) -> None:
        """Write in the record, and tell nobody."""
        self.facts.append(Fact(secret=event))
