from godot import export, exposed

from .enemy import Enemy


@exposed
class Boss(Enemy):
    def __init__(self, title="boss"):
        super().__init__(title.title())
        self._health = 30

    @export
    @property
    def rage(self) -> float:
        return 1 - self.health / 30

    @rage.setter
    def rage(self, value):
        self.health = round(30 * (1 - value))

    def taunt(self):
        return super().taunt().upper()
