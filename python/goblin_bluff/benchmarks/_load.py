"""The players of `bench server`: four connections a table, and a move a second."""

import asyncio
import time
from collections.abc import Sequence
from ipaddress import IPv4Address
from random import Random
from typing import ClassVar, Self

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from goblin_bluff.bluff.game import CALL, CHALLENGE
from goblin_bluff.game import Decision, Outcome
from goblin_bluff.online import protocol
from goblin_bluff.online.clients import CLIENT_HEADER
from goblin_bluff.online.invite import Address, Invite
from goblin_bluff.online.reach import LOOPBACK
from goblin_bluff.terminal.errors import CommandError

SEATS = 4
_CALL_CHANCE = 0.1
_PATIENCE_SECONDS = 60
_FIRST_CLIENT = IPv4Address("198.18.0.1")
"""Only ever a label in a header, so that each table counts as a client of its own."""


class _Update(msgspec.Struct):
    decision: Decision | None
    outcome: Outcome | None


class _News(msgspec.Struct):
    """No more of a message than a player needs, so that the load itself stays light."""

    type: str
    match: int = 0
    update: _Update | None = None
    text: str = ""


_NEWS = msgspec.json.Decoder(_News)


class LoadTable:
    LABEL: ClassVar[str]

    def __init__(self, sockets: list[ClientConnection], number: int) -> None:
        self.sockets = sockets
        self.luck = Random(number)
        self.tokens = [protocol.fresh_token() for _ in sockets]

    @classmethod
    async def open(cls, port: int, number: int) -> Self:
        url = Invite(Address(LOOPBACK, port), f"{number:08}").url
        headers = {CLIENT_HEADER: str(_FIRST_CLIENT + number)}
        opening = (
            connect(url, additional_headers=headers, proxy=None, ping_interval=None)
            for _ in range(SEATS)
        )
        table = cls(await asyncio.gather(*opening), number)
        await table.sit_down()
        return table

    async def sit_down(self) -> None:
        """Get ready for the first move."""

    async def move(self) -> None:
        """Make one move, and return when every seat has heard of it."""
        raise NotImplementedError

    async def say(self, seat: int, message: protocol.Message) -> None:
        await self.sockets[seat].send(protocol.encode(message), text=True)

    def abort(self) -> None:
        for socket in self.sockets:
            socket.transport.abort()


class BareTable(LoadTable):
    LABEL = "bare tables"

    async def move(self) -> None:
        seat = self.luck.randrange(SEATS)
        await self.say(seat, protocol.Answer(self.tokens[seat], 1, 1, (CALL,)))
        for socket in self.sockets:
            await socket.recv(decode=False)


class RealTable(LoadTable):
    LABEL = "tables of Bluff"

    async def sit_down(self) -> None:
        options = {"seats": SEATS, "turn_seconds": 300, "call_seconds": 30}
        for seat, token in enumerate(self.tokens):
            join = protocol.Join(protocol.VERSION, token, "Guest")
            create = protocol.Create(protocol.VERSION, token, "Host", options=options)
            await self.say(seat, join if seat else create)
            await self.sockets[seat].recv()
        await self.say(0, protocol.Start())
        await self._listen()

    async def move(self) -> None:
        decision = self.luck.choice(self._asked)
        calls = decision.kind == CHALLENGE and self.luck.random() < _CALL_CHANCE
        picks, token = (CALL,) if calls else decision.default, self.tokens[decision.seat]
        await self.say(decision.seat, protocol.Answer(token, self._match, decision.id, picks))
        await self._listen()

    async def _listen(self) -> None:
        """Read up to each seat's next update. A match that has ended is followed by another."""
        self._asked: list[Decision] = []
        for socket in self.sockets:
            while (news := _NEWS.decode(await socket.recv(decode=False))).update is None:
                if news.text:
                    raise CommandError(f"the server turned a player down: {news.text}")
            self._match = news.match
            if news.update.decision is not None:
                self._asked.append(news.update.decision)
        if not self._asked:
            for seat in range(SEATS):
                await self.say(seat, protocol.Rematch(self._match))
            await self._listen()


async def play(tables: Sequence[LoadTable], seconds: int) -> list[float]:
    """Each move's latency: from when it was due, even if it was sent late, to the last seat."""
    latencies: list[float] = []
    start = time.monotonic() + 0.1

    async def keep_time(table: LoadTable) -> None:
        first = start + table.luck.random()
        for second in range(seconds):
            await asyncio.sleep(first + second - time.monotonic())
            await table.move()
            latencies.append(time.monotonic() - first - second)

    async with asyncio.timeout(seconds + _PATIENCE_SECONDS):
        await asyncio.gather(*map(keep_time, tables))
    return latencies
