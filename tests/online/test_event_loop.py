"""The event loop on Windows."""

import asyncio
import sys

import pytest

from goblin_bluff.online.event_loop import new_event_loop


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has the proactor loop")
def test_a_failed_accept_does_not_close_the_listener(monkeypatch):
    accept, failures = asyncio.IocpProactor.accept, [ConnectionResetError()]

    def failing_once(proactor, listener):
        if not failures:
            return accept(proactor, listener)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(failures.pop())
        return failed

    def greet(_, writer):
        writer.write(b"hello")
        writer.close()

    async def visit():
        async with await asyncio.start_server(greet, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            greeting = await reader.read()
            writer.close()
            return greeting

    monkeypatch.setattr(asyncio.IocpProactor, "accept", failing_once)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        assert runner.run(visit()) == b"hello"
    assert failures == []
