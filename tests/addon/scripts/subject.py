"""The script that the probes call. It is the autoload Subject."""

import gc
import sys
from dataclasses import dataclass

import plain_module

from godot import Node, Node2D, Vector2, export, exposed, signal


@dataclass
class NeedsItsModule:
    value: "int" = 0


class Greeter:
    greeted = signal()

    def greet(self, whom="world", mark="!"):
        return f"hello {whom}{mark}"


@exposed
class Subject(Greeter, Node):
    speed = export(float, 2)
    items = export(list, [1])
    spot = export(Vector2, Vector2(1, 2))
    target = export(Node2D)
    claimed = signal(seat=int, claim=dict)

    def __init__(self):
        self.calls = ["_init"]
        self._secret = 1

    def _enter_tree(self):
        self.calls.append("_enter_tree")

    def _ready(self):
        self.calls.append("_ready")

    def _process(self, delta):
        self.calls.append(f"_process {type(delta).__name__}")
        self.set_process(False)

    def _input(self, event):
        self.calls.append(f"_input {type(event).__name__} {event.action}")

    def _notification(self, what):
        if what == Node.NOTIFICATION_PAUSED:
            self.calls.append("paused")

    @property
    def answer(self):
        return plain_module.ANSWER

    def echo(self, value):
        return value

    def type_of(self, value):
        return type(value).__name__

    def total(self, *numbers):
        return sum(numbers)

    def claim(self, seat):
        self.claimed.emit(seat, {"rank": 13, "cards": ("KH", None), "by": f"seat {seat}"})
        self.emit_signal("greeted")

    def churn(self, value, function):
        self.name = self.name
        return [value, function(value), lambda: value, self.get_tree().root]

    def python_blocks(self):
        gc.collect()
        return sys.getallocatedblocks()
