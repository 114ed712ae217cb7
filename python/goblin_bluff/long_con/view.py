"""A run as its player may know it: what screens draw, and all that a simulated player is given."""

from typing import Literal

from msgspec import Struct

from goblin_bluff.duel.effects.charms.held import Label
from goblin_bluff.game import View
from goblin_bluff.long_con.book import Book, Change, Feat
from goblin_bluff.long_con.matches import rival_holds
from goblin_bluff.long_con.state import Bonus, Door, Gift, Lie, Payout, Rival
from goblin_bluff.side_matches import side_match

Refusal = Literal["", "poor", "full", "healthy", "frail"]
Values = dict[str, int | str]


class RivalView(Struct, frozen=True):
    king: str
    name: str
    epithet: str
    hp: int
    boss: bool
    holds: tuple[Label, ...]
    """His law if he is a boss, then his charms, then his tricks."""
    purse: int
    prize: Label | None


class DoorView(Struct, frozen=True):
    """``rule`` is translated, and then filled in from ``values``, as everywhere in this module."""

    kind: str
    """``rival``, ``boss``, ``peddler``, ``bed``, ``side_match`` or ``encounter``."""
    id: str
    name: str
    rule: str
    values: Values
    rival: RivalView | None


class Option(Struct, frozen=True):
    """Something that the player can choose, unless it has a ``refusal``."""

    id: str
    kind: str
    words: str = ""
    rule: str = ""
    values: Values = {}
    refusal: Refusal = ""
    price: int = 0
    """What it costs; or, for a sale, what it pays."""
    item: Label | None = None
    """What is bought, sold, taken or given up."""
    door: DoorView | None = None


class RouteStep(Struct, frozen=True):
    act: int
    kind: str
    """``duel``, ``boss`` or ``stop``."""
    door: DoorView | None
    """The one that was taken; ``None`` for a step still to come."""


class PayoutView(Struct, frozen=True):
    rival: RivalView
    lies: tuple[Lie, ...]
    bonuses: tuple[Bonus, ...]
    total: int
    left: bool


class FeatView(Struct, frozen=True):
    id: str
    name: str
    rule: str
    values: Values
    charms: tuple[Label, ...]
    kits: tuple[str, ...]


class Ending(Struct, frozen=True):
    won: bool
    abandoned: bool
    best_lie: Lie | None


class RunView(View, frozen=True):
    place: str
    """``doors``, ``peddler``, ``bed``, ``encounter``, ``bet``, ``payout``, ``aftermath`` or
    ``ended``; or ``duel`` or ``side_match`` while a match is to be played."""
    options: tuple[Option, ...]
    hearts: int
    max_hearts: int
    coins: int
    charms: tuple[Label, ...]
    tricks: tuple[Label, ...]
    charm_slots: int
    trick_slots: int
    seed: str
    difficulty: int
    kit: str
    act: int
    """From 0, as an index of ``arenas``."""
    arenas: tuple[str, ...]
    route: tuple[RouteStep, ...]
    door: DoorView | None
    """The last one taken."""
    story: str
    """Of the encounter, while the player is at one."""
    payout: PayoutView | None
    change: Change | None
    """In an aftermath, what happened."""
    gift: Label | None
    """In an aftermath, what is on offer."""
    ending: Ending | None
    feats: tuple[FeatView, ...]
    """Those that this run has met."""


def label(book: Book, gift: Gift) -> Label:
    return book.wares[gift.kind][gift.id].label


def rival_view(book: Book, rival: Rival) -> RivalView:
    king, prize = book.kings[rival.king], label(book, rival.prize) if rival.prize else None
    holds = tuple(held.label for held in rival_holds(book, rival))
    return RivalView(
        rival.king, king.name, king.epithet, rival.hp, rival.boss, holds, rival.purse, prize
    )


def door_view(book: Book, door: Door) -> DoorView:
    rival, numbers = rival_view(book, door.rival) if door.rival else None, book.numbers
    values: Values = {}
    match door.kind:
        case "peddler":
            name, rule = "The Peddler", "He sells charms, tricks and a heart, and buys charms back."
        case "bed":
            name, rule = "A Bed", "Sleep and heal {hearts}, or search it for {coins} coins."
            values = {"hearts": numbers.bed_heals, "coins": numbers.bed_coins}
        case "side_match":
            name, rule = side_match(door.name).TITLE, "A side match, for {coins} coins or a charm."
            values = {"coins": numbers.stake}
        case "encounter":
            name, rule = book.encounters[door.name].name, "A goblin with a proposal."
        case _:
            name, rule = book.kings[door.name].name, book.kings[door.name].epithet
    return DoorView(door.kind, door.name, name, rule, values, rival)


def payout_view(book: Book, payout: Payout) -> PayoutView:
    rival = rival_view(book, payout.rival)
    return PayoutView(rival, payout.lies, payout.bonuses, payout.total, payout.left)


def feat_view(book: Book, name: str, feat: Feat) -> FeatView:
    charms = tuple(book.wares["charm"][charm].label for charm in feat.charms)
    return FeatView(name, feat.name, feat.rule, {"at_least": feat.at_least}, charms, feat.kits)
