"""What the benchmarks of the duellists share."""

from collections.abc import Iterable
from typing import Annotated, Final

import typer

from goblin_bluff.content import Library
from goblin_bluff.simulation import Series

RULESETS: Final = ("classic", "quick", "marathon")
TARGETS: Final = {
    "always-call": (0.67, 0.69, 0.78),
    "never-call": (0.95, 0.95, 0.98),
    "coin-flip": (0.72, 0.74, 0.83),
    "seen-two": (0.83, 0.79, 0.88),
    "holds-one": (0.66, 0.66, 0.75),
}
"""The share of matches that the Royal Judge must win against each habit, by ruleset."""

Matches = Annotated[int, typer.Option(min=2, max=1_000_000, help="Matches a pairing.")]


def against(
    player: str, rivals: Iterable[str], rulesets: Iterable[str], seed: int, library: Library
) -> list[Series]:
    """A series for ``player`` with each rival under each ruleset."""
    rules = [library.variant(ruleset).rules() for ruleset in rulesets]
    return [Series(each, (player, rival), seed, library) for rival in rivals for each in rules]
