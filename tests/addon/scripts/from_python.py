"""Uses the engine from Python. Each `check_` method asserts; its outcome becomes a fact."""

import enum
import functools
import json
import multiprocessing
import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

from checking import outcomes, raises

import godot
from godot import (
    KEY_SPACE,
    OS,
    Color,
    Engine,
    FileAccess,
    Node,
    Node2D,
    Rect2,
    Resource,
    ResourceLoader,
    Timer,
    Vector2,
    Vector2i,
    exposed,
    is_instance_valid,
    signal,
)


@exposed
class Checks(Node):
    rang = signal("times")

    def _ready(self):
        self._facts = outcomes(self)
        threading.Thread(target=self.call_deferred, args=("finish", {"from": "thread"})).start()

    def finish(self, message):
        on_main = threading.current_thread() is threading.main_thread()
        self._facts["deferred"] = "ok" if on_main and message == {"from": "thread"} else message
        print("PROBE", json.dumps(self._facts))
        self.get_tree().quit()

    def through_engine(self, value):
        self.set_meta("value", [value])
        return self.get_meta("value")[0]

    def check_methods_and_properties(self):
        child = Node2D()
        child.name = "Child"
        self.add_child(child)
        child.position = Vector2(3, 4)
        child.position += Vector2(3, 4)
        assert self.get_node("Child") == child
        assert child.get_parent() is self
        assert child.get_position().length() == 10
        assert isinstance(child, godot.CanvasItem)
        child.free()
        assert not is_instance_valid(child)
        with raises(ReferenceError, "freed"):
            child.get_name()

    def check_singletons_constants_and_statics(self):
        assert Engine.get_version_info()["major"] == 4
        assert OS.get_process_id() == os.getpid()
        assert (KEY_SPACE, Node.PROCESS_MODE_ALWAYS) == (32, 3)
        assert FileAccess.file_exists("res://subject.py")
        assert Rect2(Vector2(1, 1), Vector2(2, 2)).end == Vector2(3, 3)
        assert Color(1, 0, 0).to_html(False) == "ff0000"

    def check_mistakes_raise(self):
        with raises(AttributeError, "no_such_thing"):
            self.no_such_thing()
        with raises(AttributeError, "nmae"):
            self.get_parent().nmae = "typo"
        with raises(TypeError, "Python set"):
            self.through_engine({1})
        with raises(OverflowError, "does not fit"):
            self.through_engine(2**64)
        with raises(ValueError, "NUL"):
            self.through_engine("a\0b")
        with raises(TypeError, "rang has 1 arguments, not 2"):
            self.rang.emit(1, 2)
        with raises(TypeError, "speed must be float"):
            self.get_node("/root/Subject").speed = "fast"
        with raises(ImportError, "Nod"):
            from godot import Nod  # noqa: F401

    @property
    def broken(self):
        return self.misspelt

    def connect(self, address):
        """A script may use this name for itself."""

    @staticmethod
    @functools.cache
    def doubled(number):
        return 2 * number

    def check_a_failing_property_names_its_cause(self):
        with raises(AttributeError, "misspelt"):
            _ = self.broken

    def check_decorated_methods_are_callable(self):
        assert self.call("doubled", 4) == 8

    def check_a_script_runs_once(self):
        first, second = Resource(), Resource()
        for each in (first, second):
            each.set_script(
                ResourceLoader.load("res://note.py", "", ResourceLoader.CACHE_MODE_IGNORE)
            )
        assert type(self.through_engine(first)) is type(self.through_engine(second))

    def check_python_values(self):
        import numpy as np

        rank, suit = enum.IntEnum("Rank", "TWO").TWO, enum.StrEnum("Suit", "CLUBS").CLUBS
        sent = (rank, suit, np.int64(3), np.float32(0.5), np.arange(2), bytearray(b"a"), "\ufeffé")
        expected = [1, "clubs", 3, 0.5, [0, 1], b"a", "\ufeffé"]
        assert self.through_engine(sent) == expected
        assert self.through_engine((*sent, self)) == [*expected, self]
        assert type(self.through_engine(Vector2i(1, 2))) is Vector2i
        assert self.through_engine(len) is len

    def check_signals(self):
        heard = []
        self.rang.connect(heard.append)
        self.rang.emit(1)
        self.rang.disconnect(heard.append)
        self.rang.emit(2)
        timer = Timer()
        timer.timeout.connect(lambda: heard.append("timeout"))
        timer.timeout.emit()
        timer.free()
        assert heard == [1, "timeout"]

    def check_a_freed_script_is_disconnected(self):
        other = type(self.get_node("/root/Subject"))()
        self.rang.connect(other.echo)
        assert self.rang.is_connected(other.echo)
        other.free()
        assert self.get_signal_connection_list("rang") == []

    def check_references(self):
        resource = Resource()
        resource.set_script(ResourceLoader.load("res://note.py"))
        note = self.through_engine(resource)
        self.remove_meta("value")
        note.text = "kept"
        assert resource.get("text") == "kept"
        witness = type(note).last_self
        del resource
        assert is_instance_valid(note)
        del note
        assert not is_instance_valid(witness)

    def check_threads_are_kept_from_the_engine(self):
        refused = []

        def work():
            self.plain_attribute = 1
            with raises(RuntimeError, "call_deferred"):
                self.get_name()
            refused.append(True)

        (thread := threading.Thread(target=work)).start()
        thread.join()
        assert refused

    def check_utf8_without_a_locale(self):
        with open(os.devnull) as file:  # noqa: PTH123
            assert file.encoding.lower() == sys.getfilesystemencoding() == "utf-8"

    def check_the_interpreter_is_isolated(self):
        flags = sys.flags
        assert (flags.isolated, flags.ignore_environment, flags.no_site) == (1, 1, 1)

    def check_a_closed_socket_raises(self):
        ours, theirs = socket.socketpair()
        theirs.close()
        with ours, raises(ConnectionError if sys.platform == "win32" else BrokenPipeError, ""):
            while True:  # Windows learns of the closing from the answer to a first message.
                ours.send(b"anyone?")

    def check_child_processes(self):
        code = "import os, cffi; print([k for k in os.environ if k.startswith(('PYTHON', 'LC_A'))])"
        assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
        # On Windows a venv's python.exe is a launcher, and elsewhere a link.
        base = f"{sys.base_prefix}/python.exe" if sys.platform == "win32" else sys.executable
        assert os.path.samefile(sys._base_executable, base)  # noqa: PTH121
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            assert pool.submit(abs, -3).result() == 3
