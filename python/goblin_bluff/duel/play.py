"""What effects read and change: a King's numbers, the play in progress and a hit."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from goblin_bluff.cards import RANK_OF, Card, Rank
from goblin_bluff.game import Event

PLACE: Final = "place"
JUDGE: Final = "judge"
BELIEVE: Final = "believe"
CALL: Final = "call"
SIDE_MATCH_DAMAGE: Final = 1

Cause = Literal["caught", "wrong_call", "spill", "side_match", "effect"]
Shown = Literal["nothing", "rank", "card"]


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    """The numbers that one seat starts with."""

    hp: Annotated[int, Meta(ge=1)]
    max_hp: Annotated[int, Meta(ge=1)]
    hand: Annotated[int, Meta(ge=1)]
    damage: Annotated[int, Meta(ge=1)]
    """What the other King loses when a call goes this one's way."""

    def __post_init__(self) -> None:
        if self.hp > self.max_hp:
            raise ValueError(f"a King cannot start with {self.hp} HP of {self.max_hp}")


@dataclass
class King:
    """One seat's numbers as they stand; see :class:`Side`."""

    hp: int
    max_hp: int
    hand: int
    damage: int


class PastPlay(Struct, frozen=True, gc=False):
    """A line of the history: ``seat`` claimed ``rank``."""

    seat: int
    rank: Rank
    called: bool
    lie: bool | None
    """``None`` while the viewer does not know, as are ``real`` and ``card``."""
    real: Rank | None
    """The real card's rank. A Square shows that without its suit."""
    card: Card | None
    shown: bool
    """Whether the other King knows it too: it was called, spilled or part of a Square."""
    notes: tuple[object, ...]
    """Public events that effects have set beside it."""


@dataclass(slots=True)
class Play:
    """One claim, from its announcement to the end of its consequences."""

    seat: int
    claim: Rank
    card: Card = ""
    """Empty until it is placed."""
    shuffles: int = -1
    """How often the discard had been shuffled back when the card was placed."""
    lie: bool = False
    """How a call would be ruled. An effect may overturn it."""
    worth: int = 0
    """What the card adds to a sack: its rank, unless an effect changes that."""
    stakes: int = 1
    """Multiplies the damage of a call."""
    answers: tuple[str, ...] = (BELIEVE, CALL)
    """What the judge may say. Left with one, he is not asked."""
    called: bool = False
    shown: Shown = "nothing"
    """How much of the real card everyone has seen. Change it with :meth:`show`."""
    asides: list[Event] = field(default_factory=list)
    """What only the player hears, inside the beat of the belief, so that timing tells nothing."""
    notes: list[Event] = field(default_factory=list)
    """Public events that the history keeps beside this play."""
    lines: dict[int, PastPlay] = field(default_factory=dict)
    """Once it is over, its line in the history of each viewer who has looked."""

    @property
    def judge(self) -> int:
        return 1 - self.seat

    @property
    def loser(self) -> int:
        """Who pays for a call."""
        return self.seat if self.lie else self.judge

    def put(self, card: Card) -> None:
        self.card, self.worth = card, RANK_OF[card]
        self.lie = RANK_OF[card] != self.claim

    def show(self, how_much: Shown) -> None:
        self.shown = how_much
        self.lines.clear()

    def write_line(self, viewer: int) -> PastPlay:
        """This play as ``viewer`` knows it. It is kept, since every later view repeats it."""
        known = "card" if viewer == self.seat else self.shown
        line = self.lines[viewer] = PastPlay(
            seat=self.seat,
            rank=self.claim,
            called=self.called,
            lie=None if known == "nothing" else self.lie,
            real=None if known == "nothing" else RANK_OF[self.card],
            card=self.card if known == "card" else None,
            shown=self.shown != "nothing",
            notes=tuple(self.notes),
        )
        return line


@dataclass(slots=True)
class Hit:
    """Damage that ``seat`` is about to take."""

    seat: int
    amount: int
    cause: Cause
