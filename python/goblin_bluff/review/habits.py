"""A player's habits over many matches, and the one that the Royal Judge would exploit."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Any, Final, NamedTuple

from msgspec import Struct

from goblin_bluff.cards import RANK_OF

Plain = Mapping[str, Any]

FEWEST_CLAIMS: Final = 30
"""With fewer claims judged than this, nothing is said of a player's habits."""
SURE: Final = 2.0
"""How many standard errors past its mark a share must be to count as a habit."""


@dataclass
class Share:
    hits: int = 0
    tries: int = 0

    def note(self, hit: bool) -> None:
        self.hits += hit
        self.tries += 1

    @property
    def value(self) -> float:
        return self.hits / max(self.tries, 1)

    def errors_above(self, mark: float) -> float:
        return (self.value - mark) * sqrt(self.tries / (mark * (1 - mark)))


class Verdict(Struct, frozen=True):
    """``words`` are translated, and then ``percent`` is filled in."""

    words: str
    percent: int = 0


class _Habit(NamedTuple):
    """A share that is well above ``mark``, or with ``side`` -1 well below it."""

    share: str
    side: int
    mark: float
    words: str


_HABITS: Final = (
    _Habit("calls", -1, 0.12, "You call only {percent}% of claims. I would smuggle all night."),
    _Habit(
        "right_calls",
        -1,
        0.5,
        "Only {percent}% of your calls are right. I would tell the truth, and let you lose.",
    ),
    _Habit(
        "smuggles",
        -1,
        0.12,
        "With a sack to fill and the truth in hand, you lie only {percent}% of the time. I would "
        "seldom need to doubt you.",
    ),
    _Habit(
        "smuggles",
        1,
        0.5,
        "With the truth in hand, you still lie {percent}% of the time. I would call.",
    ),
    _Habit(
        "idle_lies",
        1,
        0.1,
        "Where a lie earns nothing, you choose one {percent}% of the time. I would call more.",
    ),
    _Habit(
        "lies_after_lies",
        1,
        0.5,
        "After a lie that passed, you choose another {percent}% of the time. I would wait for it.",
    ),
    _Habit(
        "calls_holding_none",
        -1,
        0.06,
        "You call only {percent}% of the ranks that you lack, so each call shows me your hand.",
    ),
)


class Habits:
    """It reads one seat's events as plain data, so it serves for online matches too."""

    def __init__(self) -> None:
        self._shares: dict[str, Share] = defaultdict(Share)

    def study(self, events: Iterable[Plain], seat: int) -> None:
        """Count a match of either game."""
        reader = _Reader(self._shares, seat)
        for event in events:
            reader.hear(event)

    def shares(self) -> dict[str, dict[str, int]]:
        """How many lies passed and how many calls were right, each as ``hits`` of ``tries``."""
        return {name: vars(self._shares[name]) for name in ("lies_passed", "right_calls")}

    def verdict(self) -> Verdict:
        if self._shares["calls"].tries < FEWEST_CLAIMS:
            return Verdict("Play a few more duels. I am taking notes.")
        habit = max(_HABITS, key=self._evidence)
        if self._evidence(habit) < SURE:
            return Verdict("I find no habit in you that I could use. How tiresome.")
        return Verdict(habit.words, round(100 * self._shares[habit.share].value))

    def _evidence(self, habit: _Habit) -> float:
        return habit.side * self._shares[habit.share].errors_above(habit.mark)


class _Reader:
    def __init__(self, shares: Mapping[str, Share], seat: int) -> None:
        self._shares, self._seat = shares, seat
        self._hand: set[str] = set()
        self._sacks = self._lying = self._got_away = self._holds_claim = False

    def hear(self, event: Plain) -> None:
        shares, own = self._shares, event.get("seat") == self._seat
        match event:
            case {"type": "sack_opened"}:
                self._sacks = True
            case {"type": "hand_dealt", "cards": [*cards]}:
                self._hand = set(cards)
            case {"type": "card_drawn", "card": str(card)}:
                self._hand.add(card)
            case {"type": "card_placed", "rank": int(rank), "card": card}:
                self._holds_claim = rank in map(RANK_OF.get, self._hand)
                self._lying = own and RANK_OF.get(card) != rank
                if own:
                    self._placed(card)
            case {"type": "cards_played", "rank": int(rank), "cards": cards}:
                self._lying = own and any(RANK_OF.get(card) != rank for card in cards or ())
            case {"type": "claim_believed" | "claim_passed"}:
                self._answered(called=False, judged=own and event["type"] == "claim_believed")
            case {"type": "card_revealed", "lie": bool(lie)}:
                self._answered(called=True, judged=not own)
                if not own:
                    shares["right_calls"].note(lie)
            case {"type": "cards_revealed", "lie": bool(lie), "caller": caller}:
                self._answered(called=True, judged=False)
                if caller == self._seat:
                    shares["right_calls"].note(lie)

    def _placed(self, card: str) -> None:
        if self._holds_claim:
            self._shares["smuggles" if self._sacks else "idle_lies"].note(self._lying)
            if self._got_away:
                self._shares["lies_after_lies"].note(self._lying)
        self._hand.discard(card)
        self._got_away = False

    def _answered(self, *, called: bool, judged: bool) -> None:
        if self._lying:
            self._shares["lies_passed"].note(not called)
            self._got_away = not called
        if judged:
            self._shares["calls"].note(called)
            if not self._holds_claim:
                self._shares["calls_holding_none"].note(called)
