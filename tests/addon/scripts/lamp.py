from pathlib import Path

from godot import PROPERTY_HINT_RANGE, Color, Node, Node2D, export, exposed, signal

Path(__file__.replace("res://", "")).with_suffix(".ran").touch()
BRIGHT = 60


@exposed
class Lamp(Node):
    watts = export(int, BRIGHT, PROPERTY_HINT_RANGE, "0,100")
    label = export(str)
    tint = export(Color, Color(1, 0.5, 0))
    wired_to = export(Node2D)
    switched = signal(on=bool)

    def poem(self):
        return """
	a tab that is data
"""
