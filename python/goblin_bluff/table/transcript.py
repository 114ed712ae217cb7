"""A match in words, for `demo`, `replay` and golden files."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from msgspec.structs import asdict

from goblin_bluff.cards import RANK_NAMES
from goblin_bluff.game import Event, Fact
from goblin_bluff.game.events import snake_case

SEAT_FIELDS: Final = {"seat", "starter", "loser", "winner", "winners", "caller", "callers"}
"""Fields of an event that hold seats, and so are told as players' names."""


def transcript(facts: Iterable[Fact], names: Sequence[str]) -> Iterator[str]:
    """A line for each fact worth telling, secrets included."""
    for fact in facts:
        event = fact.secret or fact.public
        for told in (event, *getattr(event, "asides", ())):
            if told is not None and told.TELLING != "":
                yield _tell(told, names)


def _tell(event: Event, names: Sequence[str]) -> str:
    words = {field: _word(field, value, names) for field, value in asdict(event).items()}
    if event.TELLING is not None:
        return event.TELLING.format_map(words)
    title = snake_case(type(event).__name__).replace("_", " ").capitalize()
    return f"{title}: {', '.join(f'{field} {word}' for field, word in words.items())}."


def _word(field: str, value: object, names: Sequence[str]) -> str:
    if isinstance(value, tuple):
        joint, empty = (" and ", "nobody") if field in SEAT_FIELDS else (" ", "nothing")
        return joint.join(_word(field, item, names) for item in value) or empty
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and field in SEAT_FIELDS:
        return names[value]
    if isinstance(value, int) and field == "rank":
        return RANK_NAMES[value]
    return str(value)
