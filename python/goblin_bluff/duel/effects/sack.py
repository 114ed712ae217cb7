"""Smuggler's sack: believed lies fill it in secret, and when it spills the rival pays."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from goblin_bluff.cards import Card, Rank
from goblin_bluff.duel.effect import Board, Effect, EffectSpec
from goblin_bluff.duel.play import Hit, Play
from goblin_bluff.game import WATCHER, Event, View


class SackOpened(Event, frozen=True):
    """``seat`` has a sack that spills at ``limit``, for ``damage``."""

    TELLING: ClassVar[str] = ""
    seat: int
    limit: int
    damage: int


class SackFilled(Event, frozen=True):
    """The hearer's own sack has gained. It reaches nobody else."""

    TELLING: ClassVar[str] = "The sack gains {gain} and holds {total}."
    gain: int
    total: int
    card: Card | None = None
    """What went in; ``None`` for a charm's own gift."""


class SackSpilled(Event, frozen=True):
    """A ``LieShown`` follows for each of the ``count`` things in the sack, and then the hit."""

    SECONDS: ClassVar[float] = 1.3
    TELLING: ClassVar[str] = "{seat}'s sack spills, with {total} in it."
    seat: int
    total: int
    count: int
    limit: int


class LieShown(Event, frozen=True):
    """One thing out of a spilled sack: ``seat`` had claimed ``rank`` and played ``card``.

    ``seen`` is true if the card counts as revealed from now on: it is still in the discard, and
    had not been shown. Where a charm filled the sack by itself, ``charm`` names it, with no card.
    """

    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = "Out of the sack: {card}, claimed as {rank}, worth {worth}."
    seat: int
    rank: Rank | None
    card: Card | None
    worth: int
    seen: bool
    charm: str = ""


class Goods(Struct, frozen=True, gc=False):
    """One thing in a sack, with the fields of a ``LieShown``."""

    seat: int
    rank: Rank | None
    card: Card | None
    worth: int
    charm: str = ""


class Prospect(Struct, frozen=True, gc=False):
    """What playing ``card`` would add to the sack, if it were believed."""

    card: Card
    gain: int
    spills: bool


class SackView(View, frozen=True):
    """The viewer's own sack. Of the rival's there is no view."""

    limit: int
    total: int
    goods: tuple[Goods, ...]
    prospects: tuple[Prospect, ...]
    """One for each card in hand, while the viewer is choosing which to play."""


class ShutSackView(View, frozen=True):
    """All that a watcher knows of a sack: that ``seat`` has one."""

    seat: int


@dataclass(frozen=True, slots=True)
class Item:
    """Goods, and the play that they come from, if any."""

    goods: Goods
    play: Play | None = None


class Sack(Effect):
    """One seat's sack. It spills at the end of a play, and so once a play at most."""

    NAME = "sack"
    seat: int

    class Settings(Effect.Settings, frozen=True):
        limit: Annotated[int, Meta(ge=1)] = 21
        damage: Annotated[int, Meta(ge=1)] = 1

    def __init__(self, board: Board, spec: EffectSpec) -> None:
        super().__init__(board, spec)
        settings: Sack.Settings = self.settings_in(spec)
        self.limit, self.damage = settings.limit, settings.damage
        self.items: tuple[Item, ...] = ()
        self.spilled: tuple[Item, ...] = ()
        """What came out last, for effects that act on the damage of a spill."""

    @classmethod
    def for_both(cls, limit: int, damage: int) -> tuple[EffectSpec, EffectSpec]:
        return cls.spec(0, limit=limit, damage=damage), cls.spec(1, limit=limit, damage=damage)

    @property
    def total(self) -> int:
        return sum(item.goods.worth for item in self.items)

    @property
    def overflow(self) -> int:
        """How far the last spill was over the limit."""
        return sum(item.goods.worth for item in self.spilled) - self.limit

    @property
    def goods(self) -> tuple[Goods, ...]:
        return tuple(item.goods for item in self.items)

    def add(self, item: Item) -> SackFilled:
        """Put ``item`` in, and return the event that tells its owner."""
        self.items += (item,)
        return SackFilled(item.goods.worth, self.total, item.goods.card)

    def add_card(self, play: Play) -> SackFilled:
        goods = Goods(play.seat, play.claim, play.card, play.worth)
        return self.add(Item(goods, play))

    def on_deal(self) -> None:
        self.board.announce(SackOpened(self.seat, self.limit, self.damage))

    def on_belief(self, play: Play) -> None:
        if play.seat == self.seat and play.lie:
            play.asides.append(self.add_card(play))

    def on_end_of_play(self, play: Play) -> None:
        if self.total >= self.limit:
            self.spill()

    def on_reset(self) -> None:
        self.items = ()

    def spill(self) -> None:
        board = self.board
        if not board.both_alive:
            return
        board.announce(SackSpilled(self.seat, self.total, len(self.items), self.limit))
        self.spilled, self.items = self.items, ()
        for item in self.spilled:
            goods, seen = item.goods, False
            if item.play is not None:
                item.play.show("card")
                seen = board.count_as_seen(item.play)
            board.announce(
                LieShown(goods.seat, goods.rank, goods.card, goods.worth, seen, goods.charm)
            )
        board.hit(Hit(1 - self.seat, self.damage, "spill"))

    def view(self, seat: int) -> SackView | ShutSackView | None:
        if seat == WATCHER:
            return ShutSackView(self.seat)
        if seat != self.seat:
            return None
        play = self.board.play
        prospects = []
        if play is not None and play.seat == seat and not play.card:
            prospects = [self._prospect(play.claim, card) for card in self.board.piles.ranked(seat)]
        return SackView(self.limit, self.total, self.goods, tuple(prospects))

    def _prospect(self, claim: Rank, card: Card) -> Prospect:
        """Try the play out, so that every other effect has its say."""
        trial, before = Play(self.seat, claim), self.total
        trial.put(card)
        with self.board.rehearsal():
            self.board.believe(trial)
            return Prospect(card, self.total - before, self.total >= self.limit)
