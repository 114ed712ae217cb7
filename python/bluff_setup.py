"""The node behind Bluff's set-up screen."""

from typing import Any

from goblin_bluff.ai.bluff import LEVELS, STAND_IN
from goblin_bluff.options import BluffOptions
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
        """Every King who may sit down, with his ``id``, at the usual level."""
        library = session().library
        return [
            plain(rival(king, STAND_IN, library)) | {"id": king, "bot": STAND_IN} for king in CAST
        ]

    def unused(self, choice: dict[str, Any]) -> list[str]:
        """The options that the rest of ``choice`` leaves without effect."""
        return BluffOptions.among(choice).unused()
