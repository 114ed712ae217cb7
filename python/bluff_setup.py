"""The node behind Bluff's set-up screen."""

from typing import Any

from goblin_bluff.ai.bluff import LEVELS, STAND_IN
from goblin_bluff.session.bluff_choice import CAST, rival
from goblin_bluff.session.current import session
from goblin_bluff.session.director import plain
from godot import Node, exposed


@exposed
class BluffSetup(Node):
    def levels(self) -> list[str]:
        """From the weakest up."""
        return list(LEVELS)

    def cast(self) -> list[dict[str, Any]]:
        """The computer players of a full table, at the usual level."""
        return [plain(rival(place, STAND_IN, session().library)) for place in range(len(CAST))]
