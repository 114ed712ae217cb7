"""What each condition of a rule means."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Final

from goblin_bluff.cards import RANK_OF
from goblin_bluff.duel.effect import Board
from goblin_bluff.duel.effects.sack import Sack
from goblin_bluff.duel.play import Hit, Play

_SUITS: Final = {
    "clubs": "C",
    "diamonds": "D",
    "hearts": "H",
    "spades": "S",
    "red": "DH",
    "black": "CS",
}


@dataclass(slots=True)
class Moment:
    """What a rule of ``seat`` may look at. ``Rule`` allows a key only where its part is there."""

    board: Board
    seat: int
    sacks: tuple[Sack, Sack]
    caught: bool
    """Whether ``seat`` has been caught earlier in this duel."""
    _play: Play | None
    _hit: Hit | None

    @property
    def play(self) -> Play:
        assert self._play is not None
        return self._play

    @property
    def hit(self) -> Hit:
        assert self._hit is not None
        return self._hit

    @property
    def rank(self) -> int:
        return RANK_OF[self.play.card]

    @property
    def spilled_sack(self) -> Sack:
        return self.sacks[1 - self.hit.seat]

    def latest(self, seat: int | None = None) -> Iterable[Play]:
        """The plays of ``seat``, or of both Kings, from the present one backwards."""
        return (play for play in reversed(self.board.history) if seat in (None, play.seat))


def _streak(plays: Iterable[Play], alike: Callable[[Play], bool]) -> int:
    return sum(1 for _ in takewhile(alike, plays))


def _every(length: int, plays: Iterable[Play], alike: Callable[[Play], bool]) -> bool:
    """Whether the present play ends a streak of ``length``. Its plays are then spent."""
    streak = _streak(plays, alike)
    return streak > 0 and streak % length == 0


def _believed_in_a_row(now: Moment, length: int, *, lies: bool) -> bool:
    own = now.latest(now.seat) if now.play.seat == now.seat else ()
    return _every(length, own, lambda play: not play.called and play.lie == lies)


def _believed_before(now: Moment, times: int) -> bool:
    [_present, *earlier] = now.latest(1 - now.seat)
    return _streak(earlier, lambda play: not play.called) >= times


CONDITIONS: Final[dict[str, Callable[[Moment, Any], bool]]] = {
    "suit": lambda now, suit: now.play.card[1] in _SUITS[suit],
    "card_at_least": lambda now, rank: now.rank >= rank,
    "card_at_most": lambda now, rank: now.rank <= rank,
    "off_by_at_most": lambda now, ranks: abs(now.rank - now.play.claim) <= ranks,
    "claim_at_least": lambda now, rank: now.play.claim >= rank,
    "claim_at_most": lambda now, rank: now.play.claim <= rank,
    "lies_in_a_row": lambda now, length: _believed_in_a_row(now, length, lies=True),
    "truths_in_a_row": lambda now, length: _believed_in_a_row(now, length, lies=False),
    "calls_in_a_row": lambda now, length: _every(length, now.latest(), lambda play: play.called),
    "beliefs_in_a_row": lambda now, length: _every(length, now.latest(), lambda p: not p.called),
    "believed_before": _believed_before,
    "caught_before": lambda now, _: now.caught,
    "hearts_at_most": lambda now, hearts: now.board.kings[now.seat].hp <= hearts,
    "fatal": lambda now, _: now.hit.amount >= now.board.kings[now.hit.seat].hp,
    "goods_at_least": lambda now, count: len(now.spilled_sack.spilled) >= count,
    "overflow_at_most": lambda now, over: now.spilled_sack.overflow <= over,
}
"""All but ``times_a_duel``, which is counted where rules are fired."""
