"""The Lesson node: it gives the coach his lines."""

from typing import Any

from goblin_bluff.lesson import tutor
from goblin_bluff.session.current import session
from godot import Node, exposed


@exposed
class Lesson(Node):
    def cue(self) -> dict[str, Any]:
        return tutor().cue()

    def match_in_the_way(self) -> str:
        """What a lesson would interrupt: "local", "online", or "" for nothing worth keeping."""
        link = session().director.link
        if link is None or tutor().cue():
            return ""
        return "local" if link.can_wait() else "online"
