from godot import PROPERTY_HINT_RANGE, Color, Node2D, export, exposed, signal


@exposed
class Enemy(Node2D):
    tint = export(Color, Color.DARK_RED)
    hurt = signal(health=int)

    def __init__(self, title="nobody"):
        self.title = title
        self._health = 10

    @export(int, 10, PROPERTY_HINT_RANGE, "0,30")
    @property
    def health(self):
        return self._health

    @health.setter
    def health(self, value):
        self._health = max(0, value)
        self.hurt.emit(self._health)

    def taunt(self):
        return "grr"

    def _to_string(self):
        return f"<{self.title}>"
