"""Real servers on loopback, and a plain client written from docs/protocol.md alone."""

import json
import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60
PACKAGES = Path(__file__).parents[2] / "python"


def until(condition, what="the condition"):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)
    return value


def free_port():
    with closing(socket.create_server(("127.0.0.1", 0))) as listener:
        return listener.getsockname()[1]


class ServerProcess:
    """`serve`, which comes back on the same port and folder when it is started again."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self._log = folder.with_suffix(".log")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.kill()
        assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        return self._log.read_text("utf-8")

    @property
    def url(self):
        return f"ws://127.0.0.1:{self.port}"

    def command(self, folder):
        options = f"--port={self.port}", f"--data={folder}"
        return [sys.executable, "-m", "goblin_bluff", "serve", *options]

    def start(self):
        with self._log.open("a") as log:
            known = len(self.log)
            self.process = subprocess.Popen(self.command(self.folder), stderr=log, cwd=PACKAGES)

        def listening():
            assert self.process.poll() is None, self.log
            return re.search(r"listening on ws://127\.0\.0\.1:(\d+)\n", self.log[known:])

        self.port = int(until(listening, "the server")[1])

    def kill(self):
        self.process.kill()
        self.process.wait()


class Wire:
    """One connection, which says `hello` at once unless that is None."""

    def __init__(self, url, code, hello="join", *, token=None, options=None, **how):
        self.socket = connect(f"{url}/table/{code}", proxy=None, open_timeout=PATIENCE, **how)
        self.socket.__enter__()
        self.token = token or secrets.token_hex(16)
        if hello:
            with suppress(ConnectionClosed):  # A server at a limit says so without waiting.
                self.say(hello, version=2, token=self.token, name="Ann", options=options or {})

    def say(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def hear(self, *types):
        """The next message of one of `types`, or just the next."""
        while True:
            news = json.loads(self.socket.recv(PATIENCE))
            if news["type"] in types or not types:
                return news

    def verdict(self):
        """The reason that the hello was refused for, or "seated"."""
        return self.hear("lobby", "closed").get("reason", "seated")

    def close(self):
        self.socket.close()
