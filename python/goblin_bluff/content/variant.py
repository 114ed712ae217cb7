"""A ruleset with modifiers applied."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from math import ceil
from typing import TypeVar

from goblin_bluff.content.entry import ContentError
from goblin_bluff.content.modifier import Modifier
from goblin_bluff.content.ruleset import Ruleset
from goblin_bluff.duel import DuelRules
from goblin_bluff.duel.effects.sack import Sack
from goblin_bluff.game import Pace
from goblin_bluff.side_matches import DEFAULT

Number = TypeVar("Number", int, float)


def _factor(values: Iterable[Number]) -> Number | int:
    """The one value that is not 1. Modifiers without a conflict agree on it."""
    return next((value for value in values if value != 1), 1)


def _scaled(amount: int, factor: float) -> int:
    """Rounded up, as the decimal that was written: in floats, 50 times 1.1 is more than 55."""
    return ceil(amount * Fraction(str(factor)))


class Variant:
    """Raises ``ContentError``, with the reason, for modifiers that exclude each other."""

    def __init__(self, ruleset: Ruleset, modifiers: Sequence[Modifier] = ()) -> None:
        for one, other in combinations(modifiers, 2):
            if reason := one.conflict(other):
                raise ContentError(reason)
        self._ruleset = ruleset
        self._modifiers = modifiers
        self.title = " · ".join(entry.name for entry in (ruleset, *modifiers))
        self.bursts = _factor(modifier.goblin_bursts for modifier in modifiers)
        self.comedy = max((modifier.comedy for modifier in modifiers), default=1.0)

    def rules(self, side_matches: Sequence[str] = (DEFAULT,)) -> DuelRules:
        """The duel's rules, where chance picks any side match from ``side_matches``."""
        ruleset, modifiers = self._ruleset, self._modifiers
        speed = float(_factor(modifier.speed for modifier in modifiers))
        sacks = Sack.for_both(ruleset.sack, ruleset.spill_damage) if ruleset.sack else ()
        return DuelRules(
            deck=ruleset.deck,
            hand=ruleset.hand,
            hp=_scaled(ruleset.hp, _factor(m.hp_factor for m in modifiers)),
            damage=_scaled(ruleset.damage, _factor(m.damage_factor for m in modifiers)),
            own_claim_one_in=ruleset.own_claim_one_in,
            own_claim_rate=ruleset.own_claim_rate,
            effects=sacks,
            side_matches=tuple(side_matches) if all(m.side_matches for m in modifiers) else (),
            grudge=any(modifier.grudge for modifier in modifiers),
            pace=Pace(ruleset.think_seconds, ruleset.reveal_seconds, speed),
        )
