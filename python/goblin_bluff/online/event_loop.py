"""The event loop that servers and clients run on."""

import asyncio
import socket
import sys
from typing import Any

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """Accepts again after a failure, at which asyncio would close the listener for good.

        One guest who hangs up during the handshake is enough to fail an accept. The selector
        loop has no such fault, but on Windows it cannot watch more than 512 sockets.
        """

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept(listener))

        async def _accept(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                await asyncio.sleep(0.01)  # A failure that lasts must not keep the loop spinning.

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:
    new_event_loop = asyncio.new_event_loop
