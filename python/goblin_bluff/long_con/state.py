"""Where a run stands. With its book, this is all that a save needs."""

from typing import Literal

from msgspec import Struct

from goblin_bluff.cards import Card, Rank
from goblin_bluff.game.events import snake_case
from goblin_bluff.long_con.book import Change, Ware

DoorKind = Literal["rival", "boss", "peddler", "bed", "side_match", "encounter"]


class Gift(Struct, frozen=True):
    kind: Ware
    id: str


class Rival(Struct, frozen=True):
    king: str
    hp: int
    boss: bool
    charms: tuple[str, ...]
    tricks: tuple[str, ...]
    purse: int
    prize: Gift | None


class Door(Struct, frozen=True):
    kind: DoorKind
    name: str = ""
    """The encounter, the side match or the King behind it."""
    rival: Rival | None = None


class Lie(Struct, frozen=True):
    """A lie that was believed. ``coins`` is the value of its card."""

    card: Card
    claim: Rank
    coins: int
    rival: str


class Bonus(Struct, frozen=True):
    """A line of the payout besides the lies: from the ``purse``, a ``boss`` or a ``charm``."""

    source: str
    coins: int = 0
    hearts: int = 0
    charm: str = ""


class _Place(Struct, frozen=True, tag=snake_case):
    pass


class Doors(_Place, frozen=True):
    doors: tuple[Door, ...]


class Peddler(_Place, frozen=True):
    shelf: tuple[Gift | None, ...]
    """``None`` where something has been bought."""
    restocks: int = 0
    hearts_sold: int = 0


class Bed(_Place, frozen=True):
    pass


class Encounter(_Place, frozen=True):
    name: str


class Bet(_Place, frozen=True):
    """A side match is on offer, against the King ``rival``."""

    name: str
    rival: str


class SideMatch(_Place, frozen=True):
    bet: Bet
    stake: Literal["coins", "heart"]


class Duel(_Place, frozen=True):
    rival: Rival


class Payout(_Place, frozen=True):
    """It has been paid already. A rival who ``left`` at the play limit pays nothing."""

    rival: Rival
    lies: tuple[Lie, ...]
    bonuses: tuple[Bonus, ...]
    left: bool = False

    @property
    def total(self) -> int:
        return sum(lie.coins for lie in self.lies) + sum(bonus.coins for bonus in self.bonuses)


class Aftermath(_Place, frozen=True):
    """What a choice or a bet led to, which has happened already, and anything still on offer."""

    change: Change
    gift: Gift | None = None


class Ended(_Place, frozen=True):
    won: bool
    abandoned: bool = False


Place = Doors | Peddler | Bed | Encounter | Bet | SideMatch | Duel | Payout | Aftermath | Ended


class State(Struct, kw_only=True):
    seed: str
    difficulty: int
    kit: str
    hearts: int
    max_hearts: int
    coins: int
    held: dict[Ware, list[str]]
    place: Place
    route: list[Door] = []
    """The doors taken, ending with that of the present place."""
    found: set[Gift] = set()
    """Every charm and trick that has been offered, or carried by a rival who was met."""
    offered: set[Gift] = set()
    taken: set[Gift] = set()
    records: dict[str, int] = {}
    """The counts and bests that feats are measured by."""
    best_lie: Lie | None = None

    def note_best(self, measure: str, value: int) -> None:
        self.records[measure] = max(value, self.records.get(measure, 0))

    def count(self, measure: str, times: int = 1) -> None:
        self.records[measure] = self.records.get(measure, 0) + times

    def gain(self, *, coins: int = 0, hearts: int = 0, max_hearts: int = 0) -> None:
        self.coins += coins
        self.max_hearts += max_hearts
        self.hearts = min(self.hearts + hearts, self.max_hearts)
        self.note_best("most_coins", self.coins)
