"""What the coach suggests on the title: one next thing, from a first duel to a game night."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from goblin_bluff.lesson import Tutor
from goblin_bluff.session.current import Session
from goblin_bluff.storage.match_index import FINISHED, ONLINE, Filter

REMEMBERED_AS: Final = "guide"
_LATEST_LOOKED_AT: Final = 20


class Suggestion(Struct, frozen=True):
    """Accepting it starts the ``lesson`` or the ``duel``, or else opens the ``screen``."""

    id: str
    words: str
    accept: str
    lesson: str = ""
    duel: dict[str, str] = {}
    screen: str = ""


LESSON: Final = Suggestion("lesson", "New here? Learn to lie in a minute.", "Teach Me", "duel")
_FIRST_DUEL: Final = Suggestion(
    "first-duel",
    "A quick duel, then? Steve hates the truth.",
    "Deal Me In",
    duel={"opponent": "steve", "ruleset": "quick"},
)
_SMUGGLER: Final = Suggestion(
    "smuggler",
    "In Smuggler, a lie that is believed pays.",
    "Try It",
    duel={"opponent": "greg", "ruleset": "smuggler"},
)
_LONG_CON: Final = Suggestion(
    "long-con", "Ready to cheat for a living?", "Show Me", screen="long_con"
)
_FRIENDS: Final = Suggestion(
    "friends", "Friends can join you from their phones.", "Show Me", screen="friends"
)


def suggestion(session: Session, tutor: Tutor) -> Suggestion | None:
    """The first thing that the player has neither done nor answered, if any is left."""
    if tutor.offer():
        return LESSON
    answered = session.choices.recall(REMEMBERED_AS)
    return next((each for each in _not_done(session) if each.id not in answered), None)


def note_answer(session: Session, tutor: Tutor, suggested: str) -> None:
    """Yes or no, it is not suggested again."""
    if suggested == LESSON.id:
        tutor.decline()
    else:
        answered = session.choices.recall(REMEMBERED_AS)
        session.choices.remember(REMEMBERED_AS, answered | {suggested: True})


def _not_done(session: Session) -> Iterator[Suggestion]:
    index = session.matches.index
    duels = index.summaries(Filter((FINISHED,), "duel"), most=_LATEST_LOOKED_AT).values()
    if not duels:
        yield _FIRST_DUEL
    if not any(duel.staging.title.startswith("Smuggler") for duel in duels):
        yield _SMUGGLER
    if not (session.folder / "run.json").exists():
        yield _LONG_CON
    if not index.summaries(Filter((ONLINE,)), most=1):
        yield _FRIENDS
