"""The game in a real window on a private Xvfb, driven by real pointer and key events."""

import re
import subprocess
import time
from contextlib import ExitStack, contextmanager

from goblin_bluff.toolchain.display import virtual_display
from tests.support.running import PATIENCE, RunningEngine


class GameWindow(RunningEngine):
    """Points are pixels from the window's top left corner; keys have xdotool's names."""

    def __init__(self, command, environment):
        super().__init__(command, environment)
        self._environment = environment
        self._lines_seen = 0
        self.id = None
        self.manager = None

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self._environment, check=check, capture_output=True, text=True
        ).stdout.strip()

    def wait_for_window(self):
        search = ("search", "--onlyvisible", "--pid", self.process.pid)
        found = self.wait_until(lambda: self.xdotool(*search, check=False), "a window")
        self.id = found.split()[-1]
        self.focus()

    def wait_for(self, pattern, timeout=PATIENCE):
        """The match of `pattern` in the first log line that follows the last one waited for."""

        def next_match():
            while self._lines_seen < len(self.lines):
                self._lines_seen += 1
                if match := re.search(pattern, self.lines[self._lines_seen - 1]):
                    return match
            return None

        return self.wait_until(next_match, f"a line with {pattern!r}", timeout)

    def focus(self):
        self.xdotool("windowfocus", self.id)

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.id, "--", round(x), round(y))

    def click(self, x, y, button=1, times=1):
        self.move(x, y)
        self.xdotool("click", "--repeat", times, "--delay", 20, button)

    def mouse_down(self, button=1):
        self.xdotool("mousedown", button)

    def mouse_up(self, button=1):
        self.xdotool("mouseup", button)

    def drag(self, start, end, steps=6, release=True):
        self.move(*start)
        self.mouse_down()
        for step in range(1, steps + 1):
            time.sleep(0.03)
            self.move(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))
        if release:
            self.mouse_up()

    def key(self, *keys):
        """Godot takes a key that is let go and pressed again within one frame for a held one."""
        self.xdotool("key", *keys)

    def key_down(self, key):
        self.xdotool("keydown", key)

    def key_up(self, key):
        self.xdotool("keyup", key)

    def type(self, text):
        self.xdotool("type", "--", text)

    def screenshot(self, path=None):
        """The whole screen as a Pillow image, also saved to `path` if one is given."""
        from PIL import ImageGrab  # Only here, so that the tests can be collected without Pillow.

        image = ImageGrab.grab(xdisplay=self._environment["DISPLAY"])
        if path:
            image.save(path)
        return image


@contextmanager
def open_window(project, *arguments, size=(1280, 720), screen=None, manager=False):
    """Run the game until the block ends, then assert that its log is clean.

    `arguments` go to Godot: a scene's path runs that scene, and what follows "--" reaches the
    game. `screen` is the display's size, if larger than the window's. `manager` adds openbox,
    without which a window cannot go fullscreen or be resized.
    """
    with ExitStack() as stack:
        environment = stack.enter_context(virtual_display(screen or size))
        openbox = stack.enter_context(_window_manager(environment)) if manager else None
        options = ("--audio-driver", "Dummy", "--resolution", "{}x{}".format(*size))
        game = GameWindow(project.command(*options, *arguments), environment)
        stack.callback(game.stop)
        game.manager = openbox
        game.wait_for_window()
        yield game
        game.assert_clean()
        if game.process.poll():
            game.fail(f"the engine ended with status {game.process.returncode}")


@contextmanager
def _window_manager(environment):
    command = ["openbox", "--sm-disable", "--startup", "echo ready"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as openbox:
        try:
            assert "ready\n" in openbox.stdout, "openbox did not start"
            yield openbox
        finally:
            openbox.terminate()
