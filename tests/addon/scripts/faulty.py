from godot import Node, exposed


@exposed
class Faulty(Node):
    def _ready(self):
        raise KeyError("in _ready")

    def nested(self):
        return self._divide()

    def _divide(self):
        return 1 / 0

    def unconvertible(self):
        return [self, {1}]

    def leave(self):
        raise SystemExit(3)

    def misuse(self):
        self.no_such_method()

    def alive(self, value):
        return value
