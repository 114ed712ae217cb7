"""Hosting from the game: the server on a thread, for one table."""

import errno
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from goblin_bluff.content import Library
from goblin_bluff.online.background import Background
from goblin_bluff.online.journal import JournalError
from goblin_bluff.online.limits import Limits, Rate
from goblin_bluff.online.reach import listening_interface
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.server import Server

_LIMITS: Final = Limits(tables=1, connections=64, client_connections=32, wrong_codes=Rate(120, 2))
"""A tunnel makes all guests one client. One table's code is safe at two guesses a second."""


class Host(Background):
    """Listens until stopped, when it tells the guests and deletes its journal.

    After a crash the journal is still in ``folder``, and a new host resumes the table from it.
    """

    def __init__(self, folder: Path, code: str, ports: Iterable[int], library: Library) -> None:
        """Listen on the first of ``ports`` that is free; 0 stands for any."""
        super().__init__("host")
        self.port: int | None = None
        """Set once it listens."""
        self.failure: Refused | None = None
        """Set if it could not listen, or could not go on."""
        self._folder = folder
        self._code = code
        self._ports = ports
        self._library = library
        self._server: Server | None = None
        self._stopped = False

    def _stop(self) -> None:
        self._stopped = True
        if self._server is not None:
            self._server.stop(Reason.HOST_LEFT)

    async def _run(self) -> None:
        cause = ""
        for port in self._ports:
            if self._stopped:
                return
            self._server = Server(
                self._folder, _LIMITS, only_code=self._code, library=self._library
            )
            try:
                await self._server.run(self._interfaces(port), port, self._note_port)
            except (OSError, JournalError) as error:
                cause = getattr(error, "strerror", None) or str(error)
                if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                    break
            else:
                shutil.rmtree(self._folder, ignore_errors=True)
                return
        self.failure = Refused(Reason.CANNOT_HOST, cause)

    def _note_port(self, port: int) -> None:
        self.port = port

    @staticmethod
    def _interfaces(port: int) -> str | None:
        """IPv4 and IPv6 would each get another free port, so only a fixed one serves both."""
        return listening_interface() or (None if port else "0.0.0.0")
