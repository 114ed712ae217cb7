"""A script made from code, with no scene: it draws itself and falls."""

from godot import Color, Node2D, Vector2, exposed, randf_range, signal


@exposed
class Acorn(Node2D):
    landed = signal(acorn=Node2D)
    worth = 1
    colour = Color("#b5793b")

    def __init__(self, floor: float = 0.0) -> None:
        self.floor = floor
        self.velocity = Vector2.DOWN.rotated(randf_range(-0.1, 0.1)) * 160

    def _process(self, delta: float) -> None:
        self.position += self.velocity * delta
        if self.position.y >= self.floor:
            self.landed.emit(self)
            self.queue_free()

    def _draw(self) -> None:
        self.draw_circle(Vector2.ZERO, 10, self.colour, antialiased=True)
        self.draw_circle(Vector2(0, -7), 8, self.colour.darkened(0.4), antialiased=True)
