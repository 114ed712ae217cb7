"""The review overlay's source: a match gone over from the player's seat."""

from typing import Any

from goblin_bluff.menus.reviewing import review_of
from goblin_bluff.session.current import session
from godot import Node, exposed


@exposed
class Reviewer(Node):
    def review(self, match_id: str) -> dict[str, Any]:
        return review_of(session(), match_id)
