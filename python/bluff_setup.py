"""The node behind Bluff's set-up screen."""

from typing import Any

from goblin_bluff.ai.bluff import LEVELS, STAND_IN
from goblin_bluff.ai.bluff.temperament import EVEN, TEMPERAMENTS
from goblin_bluff.options import BluffOptions
from goblin_bluff.session.bluff_choice import cast_from, rival
from goblin_bluff.session.current import session
from godot import Node, exposed


@exposed
class BluffSetup(Node):
    def levels(self) -> list[str]:
        """From the weakest up."""
        return list(LEVELS)

    def cast(self, first: list[object]) -> list[dict[str, str]]:
        """Every King who may sit down, starting with those of the ids ``first``."""
        return [_described(king) for king in cast_from(first)]

    def title(self, choice: dict[str, Any]) -> str:
        return BluffOptions.among(choice).staging(session().library).title

    def unused(self, choice: dict[str, Any]) -> list[str]:
        """The options that the rest of ``choice`` leaves without effect."""
        return BluffOptions.among(choice).unused()


def _described(king: str) -> dict[str, str]:
    player = rival(king, STAND_IN, session().library)
    return {
        "id": king,
        "name": player.name,
        "character": player.character,
        "habit": TEMPERAMENTS.get(player.character, EVEN).habit,
        "bot": STAND_IN,
    }
