"""An event loop on a thread of its own, so that no socket ever holds up a frame."""

import asyncio
import atexit
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from goblin_bluff.online.event_loop import new_event_loop

EXIT_SECONDS: Final = 2.5


class Background:
    """Subclasses write :meth:`_run`, which must end soon after :meth:`_stop`."""

    def __init__(self, name: str) -> None:
        self._loop = new_event_loop()
        self._thread = threading.Thread(target=self._main, name=name, daemon=True)

    def start(self) -> None:
        atexit.register(self._at_exit)
        self._thread.start()

    def stop(self) -> None:
        """Ask it to end. This does not wait."""
        self._call(self._stop)

    def wait(self, seconds: float) -> bool:
        """Wait for it to end, and say whether it has."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    async def _run(self) -> None:
        raise NotImplementedError

    def _stop(self) -> None:
        raise NotImplementedError

    def _call(self, function: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(function)

    def _main(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._run())
        finally:
            atexit.unregister(self._at_exit)

    def _at_exit(self) -> None:
        self.stop()
        self.wait(EXIT_SECONDS)
