"""Quits while threads are busy and while Python holds on to engine objects."""

import atexit
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from godot import Node, RefCounted, ResourceLoader, exposed

HELD = [RefCounted(), ResourceLoader.load("res://note.py")]
POOL = ThreadPoolExecutor()


@exposed
class Leaving(Node):
    def _ready(self):
        self.ticks = 0
        self.quitting = threading.Event()
        HELD.extend([self, self.get_tree().process_frame, self.get("get_name")])
        HELD[0].connect("script_changed", lambda: HELD)
        atexit.register(print, "atexit ran", end="")
        POOL.submit(int)
        threading.Thread(target=self._pester, daemon=True).start()
        threading.Thread(target=self._last_words).start()
        ResourceLoader.load_threaded_request("res://faulty.py")
        print(
            "loaded on a thread:",
            ResourceLoader.load_threaded_get("res://faulty.py").has_method("reload"),
        )

    def _pester(self):
        while True:
            self.call_deferred("tick")

    def _last_words(self):
        self.quitting.wait()
        time.sleep(0.1)
        print("thread finished")

    def _exit_tree(self):
        self.quitting.set()

    def tick(self):
        self.ticks += 1
        if self.ticks == 1000:
            print("heard the thread")
            self.get_tree().quit()
