"""Why a side match is played and what losing it costs, as both seats are told."""

from msgspec import Struct


class Stakes(Struct, frozen=True, kw_only=True):
    """Only what is shown: whoever starts the side match also collects from its loser.

    ``reason`` and ``cost`` are English sentences, which scenes translate and then fill in from
    ``values``. The tuples have an entry for each seat, or are empty where no hearts are at stake.
    """

    reason: str
    cost: str = ""
    """What is at stake besides ``damage``, such as "The loser pays {coins} coins."."""
    values: dict[str, int] = {}
    hp: tuple[int, ...] = ()
    max_hp: tuple[int, ...] = ()
    damage: tuple[int, ...] = ()
    """The hearts that each seat would lose."""
