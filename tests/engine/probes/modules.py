"""Tells a probe what the game's Python has imported."""

import sys

from godot import Node, exposed


@exposed
class Modules(Node):
    def imported(self) -> list[str]:
        return list(sys.modules)
