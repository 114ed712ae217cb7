"""Gets what Ctrl+C in a terminal sends, and quits by itself only if it outlives that."""

import signal

from godot import Node, exposed


@exposed
class Interrupted(Node):
    def _ready(self):
        self.get_tree().quit()
        signal.raise_signal(signal.SIGINT)
