"""All the content and numbers of a run. A save embeds them, so it outlives changes to the files."""

from collections.abc import Container, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.content import Library, Personality
from goblin_bluff.content.charm import Charm, Trick
from goblin_bluff.duel.effects.charms import Held

Ware = Literal["charm", "trick"]


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Strength(_Data, frozen=True):
    """A rival's HP, how many charms and tricks he carries, and what beating him pays."""

    hp: int
    charms: int = 0
    tricks: int = 0
    purse: int = 0


class Act(_Data, frozen=True):
    arena: str
    duels: tuple[Strength, ...]
    """The last is the boss."""


class Difficulty(_Data, frozen=True):
    """Each adds its numbers to those of the ones before it."""

    name: str
    rule: str
    hearts: int = 0
    markup: int = 0
    """A percentage on the Peddler's prices."""
    rival_hp: int = 0
    boss_hp: int = 0
    rival_charms: int = 0
    boss_charms: int = 0
    rival_tricks: int = 0


class King(_Data, frozen=True):
    """What a King brings as a rival. ``tell`` is one of his fidgets."""

    law: Held
    charms: tuple[str, ...]
    tricks: tuple[str, ...]
    tell: int | None = None
    name: str = ""
    epithet: str = ""


class Change(_Data, frozen=True):
    """What something does to the player, and the words for it."""

    told: str = ""
    coins: int = 0
    hearts: int = 0
    max_hearts: int = 0
    gift: Ware | None = None
    """One at random."""
    build: str = ""
    """The build that a given charm comes from. ``same`` is that of the charm given up."""


class Reply(_Data, frozen=True):
    """A choice in an encounter. Its ``rule`` names its cost and its outcomes' numbers by key."""

    words: str
    rule: str
    outcomes: tuple[Change, ...]
    """One of them happens, each equally likely."""
    cost: int = 0
    takes_charm: bool = False
    """It is offered once for each charm that the player could give up."""


class Encounter(_Data, frozen=True):
    name: str
    story: str
    replies: tuple[Reply, ...]


class Kit(_Data, frozen=True):
    name: str
    description: str
    coins: int = 0
    hearts: int = 0
    """Added to the usual number."""
    charms: tuple[str, ...] = ()
    tricks: tuple[str, ...] = ()


class Feat(_Data, frozen=True):
    """It is earned when the run's record called ``measure`` reaches ``at_least``."""

    name: str
    rule: str
    measure: str
    at_least: int = 1
    charms: tuple[str, ...] = ()
    kits: tuple[str, ...] = ()


class Numbers(_Data, frozen=True):
    hearts: int
    charm_slots: int
    trick_slots: int
    hand: int
    sack: int
    own_claim_rate: float
    max_plays: int
    side_matches: tuple[str, ...]
    boss_heals: int
    shelf: dict[Ware, int]
    heart_price: int
    heart_rise: int
    restock_price: int
    restock_rise: int
    resale_percent: int
    bed_heals: int
    bed_coins: int
    stake: int
    bet_side_matches: tuple[str, ...]


class Book(_Data, frozen=True):
    numbers: Numbers
    acts: tuple[Act, ...]
    last_boss: str
    """The King behind the last door, who is met nowhere else."""
    difficulties: tuple[Difficulty, ...]
    kings: dict[str, King]
    encounters: dict[str, Encounter]
    kits: dict[str, Kit]
    feats: dict[str, Feat]
    wares: dict[Ware, dict[str, Held]] = {}
    locked: frozenset[str] = frozenset()
    """The charms that are not offered in this run."""

    @classmethod
    def of(cls, library: Library, unearned: Iterable[str] = ()) -> Self:
        """The charms and tricks of ``library``, less those that ``unearned`` feats would open."""
        book = msgspec.convert(_files(), cls)
        kings = {}
        for name, king in book.kings.items():
            personality = library.get(Personality, name)
            kings[name] = replace(king, name=personality.name, epithet=personality.epithet)
        wares: dict[Ware, dict[str, Held]] = {
            "charm": {name: each.held(name) for name, each in library.all(Charm).items()},
            "trick": {name: each.held(name) for name, each in library.all(Trick).items()},
        }
        locked = frozenset(charm for feat in unearned for charm in book.feats[feat].charms)
        return replace(book, kings=kings, wares=wares, locked=locked)

    def locked_kits(self, earned: Container[str]) -> dict[str, str]:
        """The kits that wait for a feat, each with that feat."""
        unearned = ((name, feat) for name, feat in self.feats.items() if name not in earned)
        return {kit: name for name, feat in unearned for kit in feat.kits}

    def hardship(self, difficulty: int, key: str) -> int:
        """The sum of a ``Difficulty`` field, over the difficulties from 1 to ``difficulty``."""
        return sum(getattr(each, key) for each in self.difficulties[:difficulty])


@cache
def _files() -> dict[str, Any]:
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    return {
        key: part for path in paths for key, part in msgspec.yaml.decode(path.read_bytes()).items()
    }
