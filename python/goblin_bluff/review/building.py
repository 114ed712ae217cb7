"""Builds a review, from a record or from nothing but a seat's events."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from statistics import fmean
from typing import Any, Final, Protocol, cast

import msgspec

from goblin_bluff.catalogue import GAMES
from goblin_bluff.content import Library
from goblin_bluff.game import Event
from goblin_bluff.game.events import snake_case
from goblin_bluff.review.audit import Audit, audit
from goblin_bluff.review.step import Grade, Phrase, Review, Source, Step, say
from goblin_bluff.table import Player, Record

_MARKS: Final = {Grade.SOUND: 1.0, Grade.CLOSE: 0.5, Grade.MISTAKE: 0.0}
_VERDICTS: Final = (
    (0.9, "Fit for the Royal Bench"),
    (0.75, "A sharp pair of eyes"),
    (0.55, "More right than wrong"),
    (0.0, "The goblins saw more than you"),
)


class ReviewError(LookupError):
    """A match that cannot be reviewed. The message is the reason, in words fit for a player."""


class Reviewer(Protocol):
    """What ``review/<game>.py`` defines."""

    def review(self, source: Source) -> tuple[Sequence[Step], Sequence[Phrase]]:
        """A step for each play, and the notes of the summary."""


def from_record(record: Record, seat: int, library: Library) -> Review:
    """The review for ``seat``. Bots give their reasons only once the match is over."""
    reviewer, match = _reviewer(record.game), record.replay()
    audits = {
        other: audit(record, other, player.bot, library)
        for other, player in enumerate(record.players)
        if player.bot is not None and other != seat and match.outcome is not None
    }
    reasons = {other: found.reasons for other, found in audits.items() if found}
    steps, notes = reviewer.review(Source(seat, match.events(seat), reasons))
    return _summed_up(seat, record.players, steps, [*notes, *_fair_play(audits)])


def from_events(
    game: str, seat: int, players: Sequence[Player], heard: Iterable[Mapping[str, Any]]
) -> Review:
    """The review for a seat that has no record, from the plain data of all that it ``heard``."""
    reviewer = _reviewer(game)
    kinds = {
        snake_case(kind.__name__): kind
        for kind in Event.__subclasses__()
        if kind.__module__.startswith(f"goblin_bluff.{game}.")
    }
    try:
        events = list(_typed(heard, kinds))
        steps, notes = reviewer.review(Source(seat, events))
    except (ValueError, LookupError, msgspec.ValidationError) as error:
        raise ReviewError("You missed part of this match, so it cannot be reviewed.") from error
    return _summed_up(seat, players, steps, notes)


def _typed(heard: Iterable[Mapping[str, Any]], kinds: Mapping[str, type[Event]]) -> Iterator[Event]:
    """The events of those ``kinds``, each followed by any asides that rode inside it."""
    for plain in heard:
        if plain["type"] in kinds:
            yield msgspec.convert(plain, kinds[plain["type"]])
            yield from _typed(plain.get("asides", ()), kinds)


def _reviewer(game: str) -> Reviewer:
    module = f"{__package__}.{game}"
    if game not in GAMES or not find_spec(module):
        raise ReviewError("This kind of match has no review.")
    return cast(Reviewer, import_module(module))


def _fair_play(audits: Mapping[int, Audit | None]) -> Iterator[Phrase]:
    passed = [found for found in audits.values() if found]
    if passed:
        yield say(
            "Fair play: replayed with only what its seat could see, the computer made the same "
            "{count} decisions.",
            count=sum(found.decisions for found in passed),
        )
    for seat, found in audits.items():
        if found is None:
            yield say("{name} plays differently now, so his thoughts are lost.", name=seat)


def _summed_up(
    seat: int, players: Sequence[Player], steps: Sequence[Step], notes: Sequence[Phrase]
) -> Review:
    counts = Counter(step.grade for step in steps if step.grade)
    score, verdict = None, "You had no claim to judge"
    if counts:
        marks = [(_MARKS[step.grade], step.weight) for step in steps if step.grade]
        score = fmean(*zip(*marks, strict=True))
        verdict = next(words for least, words in _VERDICTS if score >= least)
    grades = {grade: counts[grade] for grade in Grade}
    return Review(seat, tuple(players), tuple(steps), grades, score, say(verdict), tuple(notes))
