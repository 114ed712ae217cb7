"""A script that extends another."""

from acorn import Acorn

from godot import TAU, Color, exposed


@exposed
class GoldenAcorn(Acorn):
    worth = 5
    colour = Color.GOLD

    def _process(self, delta: float) -> None:
        self.rotate(TAU * delta)
        super()._process(delta)
