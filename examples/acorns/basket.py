"""Exports, one of them a property, and input."""

from godot import Color, Input, Node2D, Rect2, clampf, export, exposed


@exposed
class Basket(Node2D):
    speed = export(float, 420.0)
    _width = 90.0

    @property
    @export(float, 90.0)
    def width(self) -> float:
        return self._width

    @width.setter
    def width(self, value: float) -> None:
        self._width = value
        self.queue_redraw()

    def _process(self, delta: float) -> None:
        x = self.position.x + Input.get_axis("ui_left", "ui_right") * self.speed * delta
        self.position = self.position.replace(x=clampf(x, 0, self.get_viewport_rect().size.x))

    def _draw(self) -> None:
        self.draw_rect(Rect2(-self.width / 2, 0, self.width, 24), Color.BURLYWOOD)

    def is_under(self, thing: Node2D) -> bool:
        return abs(thing.position.x - self.position.x) <= self.width / 2
