"""An engine process whose log can be read while it runs."""

import subprocess
import threading
import time

import pytest

from goblin_bluff.toolchain.engine.log import complaints

PATIENCE = 240
"""Seconds until a wait counts as a hang. Generous, since no test may depend on speed."""


class RunningEngine:
    def __init__(self, command, environment):
        self.process = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self.lines = []
        self._has_complained = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line.rstrip("\n"))
                self._has_complained |= bool(complaints(line))

    @property
    def log(self):
        return "\n".join(self.lines)

    @property
    def has_ended(self):
        return not self._reader.is_alive() and self.process.poll() is not None

    def wait_until(self, condition, what, timeout=PATIENCE):
        """Poll `condition` and return its first true value.

        Fails as soon as the engine complains or ends: a script error usually means that
        what we wait for will never come.
        """
        deadline = time.monotonic() + timeout
        while True:
            ended = self.has_ended
            if value := condition():
                return value
            if self._has_complained:
                time.sleep(0.3)  # Let the rest of the backtrace arrive.
                self.assert_clean()
            if ended:
                self.fail(f"the engine ended with status {self.process.returncode} before {what}")
            if time.monotonic() > deadline:
                self.fail(f"waited {timeout} s for {what}")
            time.sleep(0.03)

    def finish(self, timeout=PATIENCE):
        """Wait for the engine to quit by itself, cleanly and with status 0."""
        self.wait_until(lambda: self.has_ended, "the engine to quit", timeout)
        self.assert_clean()
        if self.process.returncode:
            self.fail(f"the engine ended with status {self.process.returncode}")

    def assert_clean(self):
        if found := complaints(self.log):
            self.fail(f"the engine complained {len(found)} time(s), first:\n{found[0]}")

    def fail(self, reason):
        tail = "\n".join(line[:400] for line in self.lines[-60:])
        pytest.fail(f"{reason}\n--- end of the engine's log ---\n{tail}", pytrace=False)

    def stop(self):
        self.process.kill()
        self.process.wait()
        self._reader.join(timeout=5)
