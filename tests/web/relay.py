"""A stretch of network on loopback, which a test can read and can cut."""

import socket
import threading
from contextlib import suppress


class Relay:
    """Passes connections on its own `port` to `target`, another port."""

    def __init__(self, target):
        self._target = target
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self.port = self._listener.getsockname()[1]
        self.sent, self.received = [], []  # What the browser has, in pieces.
        self.is_up = True
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Break every connection, and refuse new ones until `is_up` is set again."""
        self.is_up = False
        while self._sockets:
            _hang_up(self._sockets.pop())

    def close(self):
        self.cut()
        _hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                threading.Thread(target=self._carry, args=(near,), daemon=True).start()

    def _carry(self, near):
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self._target)) as far:
            self._sockets += near, far
            if self.is_up:
                back = threading.Thread(target=_pump, args=(far, near, self.received), daemon=True)
                back.start()
                _pump(near, far, self.sent)
                back.join()


def _pump(source, sink, record):
    with suppress(OSError):
        while data := source.recv(65536):
            record.append(data)
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
