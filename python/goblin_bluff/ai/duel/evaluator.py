"""What each card and each answer is worth in a duel with sacks, as a chance of winning."""

from functools import cache, partial
from typing import Final, NamedTuple

from goblin_bluff.ai.duel import race
from goblin_bluff.ai.duel.sack_reader import SackReader
from goblin_bluff.cards import RANK_OF, RESET, Card

KEEPING: Final = 0.35
"""A high card that is kept may be smuggled later: the share of its extra gain that it is worth."""
VARIETY: Final = 0.015
"""The worth, in HP, of the only card of its rank: it may spare a forced lie."""
_TINY: Final = 1e-9


class Change(NamedTuple):
    """What one way for a play to go would do, as this seat sees it."""

    hurt: float = 0
    """HP that this seat loses."""
    dealt: float = 0
    sack: int | None = None
    """This seat's total afterwards, if it changes."""
    rival: float = 0
    """What is added to the rival's progress towards a spill."""
    extra: float = 0
    """The worth of anything else that it brings, in HP."""


class Option(NamedTuple):
    """A card that could be played, and what the play is then worth."""

    card: Card
    lie: bool
    believed: float
    called: float
    call: float
    """The chance of being called."""

    @property
    def worth(self) -> float:
        return self.believed + self.call * (self.called - self.believed)


class Answers(NamedTuple):
    """What each answer to the rival's claim is worth, if it is true and if it is a lie."""

    believed_truth: float
    believed_lie: float
    called_truth: float
    called_lie: float

    def best(self, lie: float, truth: float) -> float:
        """The worth of the better answer, given the weights of a lie and of the truth."""
        believed = lie * self.believed_lie + truth * self.believed_truth
        return max(believed, lie * self.called_lie + truth * self.called_truth)

    @property
    def needed(self) -> float:
        """The chance of a lie at which the two answers are worth the same."""
        risked = max(self.believed_truth - self.called_truth, 0) + _TINY
        return risked / (risked + max(self.called_lie - self.believed_lie, 0) + _TINY)


class Evaluator:
    """Weighs the present play. A subclass may know of other rules, or want other things."""

    def __init__(self, reader: SackReader) -> None:
        self.reader = reader

    def options(self) -> list[Option]:
        """One for each card in hand but the Reset Card."""
        sight, rival = self.reader.sight, self.reader.smuggling.progress
        cards = [card for card in sight.hand if card != RESET]
        heart, call, options = self.heart(), self.reader.call_chances()[sight.claim], []
        worth = cache(partial(self.worth, rival_progress=rival, own_turn=False))
        for card in cards:
            believed, called = self._if_played(card)
            loss = heart * self._missed(card)
            passed, shown = (worth(c) - loss * self._goes_on(c) for c in (believed, called))
            options.append(Option(card, RANK_OF[card] != sight.claim, passed, shown, call))
        return options

    def answers(self) -> Answers:
        """For the claim that the rival has just placed."""
        sight, suspicion = self.reader.sight, self.reader.smuggling.suspicion
        own, rival = sight.seat, 1 - sight.seat
        spilled = self.worth(Change(hurt=sight.sacks[rival].damage), 0)
        passed = self.worth(Change(), suspicion.progress_if_passed)
        return Answers(
            self.worth(Change(), suspicion.progress_if_true),
            passed + suspicion.spills_if_lie * (spilled - passed),
            self.worth(Change(hurt=sight.damage[rival]), suspicion.progress_if_true),
            self.worth(Change(dealt=sight.damage[own]), suspicion.progress_if_lie),
        )

    def after_reset(self) -> float:
        """The worth of playing the Reset Card, which empties both sacks and keeps the turn."""
        return self.worth(Change(sack=0), 0)

    def heart(self) -> float:
        """What one HP is worth just now."""
        rival = self.reader.smuggling.progress
        won = self.worth(Change(dealt=1), rival, own_turn=False)
        return max(won - self.worth(Change(hurt=1), rival, own_turn=False), _TINY) / 2

    def worth(self, change: Change, rival_progress: float, *, own_turn: bool = True) -> float:
        """The chance of winning after ``change``."""
        sight = self.reader.sight
        seat = sight.seat
        own, rival = sight.hp[seat] - change.hurt, sight.hp[1 - seat] - change.dealt
        if own <= 0 or rival <= 0:
            return float(own > 0)
        mine, his = sight.sacks[seat], sight.sacks[1 - seat]
        own -= rival_progress * his.damage
        rival -= self.own_progress(change) * mine.damage
        step, hit = self._race()
        if own_turn:
            return race.winning(own / step, rival / step, hit)
        return 1 - race.winning(rival / step, own / step, hit)

    def warm_up(self) -> None:
        """Solve the race now, at the deal. It takes longer than a frame of the match may."""
        race.table_for(self._race()[1])

    def own_progress(self, change: Change) -> float:
        """How far this seat would be towards its next spill."""
        sight = self.reader.sight
        limit = sight.sacks[sight.seat].limit
        total = sight.sack if change.sack is None else change.sack
        return race.progress(limit, self.reader.gains(sight.seat))[min(total, limit - 1)]

    def _race(self) -> tuple[float, int]:
        """The HP that one step of the race stands for, and the steps that a call costs."""
        sight = self.reader.sight
        step = min(sack.damage for sack in sight.sacks.values()) / 2
        return step, min(max(round(sum(sight.damage) / 2 / step), 1), race.STEPS // 3)

    def _if_played(self, card: Card) -> tuple[Change, Change]:
        """What ``card`` would do if it were believed, and if it were called."""
        sight = self.reader.sight
        if RANK_OF[card] == sight.claim:
            return Change(), Change(dealt=sight.damage[sight.seat])
        sack, total = sight.sacks[sight.seat], sight.sack + RANK_OF[card]
        passed = Change(sack=total) if total < sack.limit else Change(dealt=sack.damage, sack=0)
        return passed, Change(hurt=sight.damage[1 - sight.seat])

    def _goes_on(self, change: Change) -> bool:
        sight = self.reader.sight
        return change.hurt < sight.hp[sight.seat] and change.dealt < sight.hp[1 - sight.seat]

    def _missed(self, card: Card) -> float:
        """What it costs, in HP, not to have ``card`` on later turns."""
        sight, rank = self.reader.sight, RANK_OF[card]
        gains, sack = self.reader.gains(sight.seat), sight.sacks[sight.seat]
        extra = max(gains[rank - sight.ranks.start] - sum(gains) / len(gains), 0)
        later = KEEPING * sack.damage * min(extra / sack.limit, 1 / 3)
        return later + VARIETY * (sight.held(rank) == 1)
