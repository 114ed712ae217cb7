"""Catch the acorns with the left and right keys. Every fifth one is golden."""

from acorn import Acorn
from basket import Basket
from golden_acorn import GoldenAcorn

from godot import Label, Node2D, Vector2, exposed, randf_range


@exposed
class Orchard(Node2D):
    def _ready(self) -> None:
        self.basket: Basket = self.get_node("Basket")
        self.dropped = self.score = 0

    def drop(self) -> None:
        """The scene connects its Timer to this."""
        self.dropped += 1
        kind = Acorn if self.dropped % 5 else GoldenAcorn
        acorn = kind.new(floor=self.basket.position.y)
        acorn.position = Vector2(randf_range(0.1, 0.9) * self.get_viewport_rect().size.x, -20)
        acorn.landed.connect(self._on_landed)
        self.add_child(acorn)

    def _on_landed(self, acorn: Acorn) -> None:
        if self.basket.is_under(acorn):
            self.score += acorn.worth
            label: Label = self.get_node("Score")
            label.text = f"Score: {self.score}"
