"""Starts a session's lessons."""

from functools import cache
from typing import Any

from goblin_bluff.lesson.link import LessonLink
from goblin_bluff.lesson.script import lesson
from goblin_bluff.session.current import Session, session
from goblin_bluff.session.plain_data import plain


class Tutor:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._link: LessonLink | None = None

    def start(self, game: str) -> None:
        """Leave any match, which stays saved, for the lesson in ``game``."""
        self._session.join(LessonLink(lesson(game), self._session.library, self._follow))
        self._session.choices.remember("lesson", {"offered": True, "begun": True})

    def _follow(self, link: LessonLink) -> None:
        self._link = link

    def cue(self) -> dict[str, Any]:
        """The lesson on the table as the coach needs it; empty if there is none."""
        link = self._link
        if link is None or link is not self._session.director.link:
            return {}
        return {
            "welcome": link.lesson.welcome,
            "farewell": link.lesson.farewell,
            "sequel": link.lesson.sequel,
            "step": plain(link.step) or {},
            "number": link.steps_taken + 1,
            "steps": len(link.lesson.steps),
        }


@cache
def tutor() -> Tutor:
    return Tutor(session())
