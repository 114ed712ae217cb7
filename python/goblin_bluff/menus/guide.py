"""What the coach suggests on the title: one next thing, from a first duel to a game night."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from goblin_bluff.session.current import Session
from goblin_bluff.storage import layout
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
"""It is offered all through the first launch, until it is answered or any lesson is begun."""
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


class Guide:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._first_launch = not session.choices.recall(LESSON.id)

    def suggestion(self) -> Suggestion | None:
        """The first thing that the player has neither done nor answered, if any is left."""
        answered = self._session.choices.recall(REMEMBERED_AS)
        return next((each for each in self._not_done() if each.id not in answered), None)

    def note_answer(self, suggested: str) -> None:
        """Yes or no, it is not suggested again."""
        choices = self._session.choices
        choices.remember(REMEMBERED_AS, choices.recall(REMEMBERED_AS) | {suggested: True})

    def _not_done(self) -> Iterator[Suggestion]:
        choices, index = self._session.choices, self._session.matches.index
        if self._first_launch and not choices.recall(LESSON.id).get("begun"):
            choices.remember(LESSON.id, {"offered": True})
            yield LESSON
        duels = index.summaries(Filter((FINISHED,), "duel"), most=_LATEST_LOOKED_AT).values()
        if not duels:
            yield _FIRST_DUEL
        if not any(duel.staging.ruleset == _SMUGGLER.duel["ruleset"] for duel in duels):
            yield _SMUGGLER
        if not (self._session.folder / layout.RUN).exists():
            yield _LONG_CON
        if not index.summaries(Filter((ONLINE,)), most=1):
            yield _FRIENDS
