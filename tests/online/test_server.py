"""The real server, over real sockets on loopback."""

import asyncio
import http.client
import json
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from ipaddress import ip_network
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from goblin_bluff.benchmarks.server import measure
from goblin_bluff.online import clients, journal, listener
from goblin_bluff.online.limits import Limits, Rate
from goblin_bluff.online.server import Server
from tests.support.servers import PACKAGES, PATIENCE, ServerProcess, Wire, until
from tests.support.tables import CODE, LIBRARY

PLENTY = Rate(1e9, 1e9)
HANDSHAKE = (
    f"GET /table/{CODE} HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n"
).encode()
HELLO = {"type": "create", "version": 1, "token": "a" * 32, "name": "Ann", "options": {}}
CREATE = Frame(Opcode.TEXT, json.dumps(HELLO).encode()).serialize(mask=True)
PING = re.compile(rb"\x89\x04(.{4})", re.DOTALL)


class Running:
    """A server on a thread."""

    def __init__(self, stack, folder, proxies=(), **limits):
        self._stack, self.failure, port = stack, None, Future()

        async def run():
            self.server = Server(folder, Limits(**limits), proxies=proxies, library=LIBRARY)
            self._loop = asyncio.get_running_loop()
            try:
                await self.server.run("127.0.0.1", 0, port.set_result)
            except journal.JournalError as error:
                self.failure = error

        self.thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
        self.thread.start()
        self.port = port.result(PATIENCE)
        stack.callback(self.stop)

    def deal(self):
        """Start a match at a table of two, for others to try to disturb."""
        self.players = [self.wire(CODE, "create", options={"game": "side_match"})]
        self.players[0].hear("lobby")
        self.players.append(self.wire(CODE))
        self.players[1].hear("lobby")
        self.players[0].say("start")
        self._updates = [player.hear("updated")["update"] for player in self.players]
        return self

    def wire(self, *arguments, **how):
        wire = Wire(f"ws://127.0.0.1:{self.port}", *arguments, **how)
        return self._stack.enter_context(closing(wire))

    def socket(self):
        return self._stack.enter_context(
            socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        )

    def move_is_acknowledged(self):
        decision = next(filter(None, (update["decision"] for update in self._updates)))
        mover = self.players[decision["seat"]]
        mover.say(
            "move", token=mover.token, match=1, decision=decision["id"], picks=decision["default"]
        )
        return mover.hear("updated")["ack"] == decision["id"]

    def stop(self):
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self.server.stop)
        self.thread.join(PATIENCE)
        assert not self.thread.is_alive()


@pytest.fixture
def start(tmp_path, caplog):
    with ExitStack() as stack:
        yield lambda **limits: Running(stack, tmp_path, **limits)
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


def is_shut(plain_socket):
    with suppress(ConnectionError):
        while plain_socket.recv(65536):
            pass
    return True


def get(port, path):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as web:
        web.request("GET", path)
        response = web.getresponse()
        return response.status, response.read()


def test_malformed_and_oversized_messages_end_their_own_connection_only(start):
    running = start().deal()
    for data in ("{", b"\xff", "[]"):
        wire = running.wire(CODE, None)
        wire.socket.send(data)
        assert wire.verdict() == "malformed"
    wire = running.wire(CODE, None)
    wire.socket.send("x" * 2049)
    with pytest.raises(ConnectionClosed, match="1009"):
        wire.hear()
    assert running.move_is_acknowledged()


def test_a_message_may_come_in_fragments_but_no_larger(start):
    running = start()
    wire = running.wire(CODE, None)
    wire.socket.send(['{"type": "resume", ', '"version": 1, ', f'"token": "{wire.token}"}}'])
    assert wire.verdict() == "seat_gone"
    wire = running.wire(CODE, None)
    with suppress(ConnectionClosed):
        wire.socket.send([" " * 1000] * 3)
    with pytest.raises(ConnectionClosed, match="1009"):
        wire.hear()


def test_random_bytes_before_and_after_the_handshake(start):
    running, rng = start().deal(), Random(1)
    for number in range(40):
        wire = running.wire("F0220000", None) if number % 2 else None
        raw = wire.socket.socket if wire else running.socket()
        with suppress(OSError):
            raw.sendall(rng.randbytes(rng.choice([3, 60, 5000])))
            raw.shutdown(socket.SHUT_RDWR)
    assert running.move_is_acknowledged()


def test_floods_of_messages_and_of_pings_are_cut_off(start):
    running = start(messages=Rate(10, 0.01)).deal()
    talker = running.wire("F100D000", "create")
    with suppress(ConnectionClosed):
        for _ in range(10):
            talker.say("emote", emote="hurry")
    assert talker.hear("closed")["reason"] == "too_fast"
    pinger = running.wire("F100D000", "resume", token=talker.token)
    assert pinger.verdict() == "seated"
    with suppress(OSError):
        pinger.socket.socket.sendall((b"\x89\xfd\0\0\0\0" + b"p" * 125) * 1000)
    with pytest.raises(ConnectionClosed):
        pinger.hear("closed")
    assert running.move_is_acknowledged()


def test_a_client_that_stops_reading_is_cut_off_and_keeps_its_seat(start, monkeypatch):
    monkeypatch.setattr(listener, "MOST_UNREAD_BYTES", 20_000)
    running = start(messages=PLENTY, traffic=PLENTY).deal()
    host = running.wire("S10W0000", "create")
    host.hear()
    small = running.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf = running.wire("S10W0000", sock=small, max_queue=1, close_timeout=0)
    host.hear()
    socket_of_deaf = running.server.hub.rooms["S10W0000"].attendance.here[2].socket
    socket_of_deaf.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_SNDBUF, 4096
    )

    def is_cut_off():
        # Few at a time: on Windows, all that one turn of the loop writes counts as unread.
        for _ in range(5):
            host.say("seat_bot", seat=3, bot="easy")
        return any([host.hear()["seats"][1]["presence"] == "away" for _ in range(5)])  # noqa: C419

    until(is_cut_off)
    assert running.move_is_acknowledged()
    assert running.wire("S10W0000", "resume", token=deaf.token).verdict() == "seated"


def test_a_silent_socket_is_shut(start):
    running = start(hello_seconds=0.3)
    no_handshake, no_hello = running.socket(), running.socket()
    no_hello.sendall(HANDSHAKE)
    assert is_shut(no_handshake)
    assert is_shut(no_hello)


def test_a_peer_is_kept_for_as_long_as_it_answers_pings(start):
    running = start(ping_seconds=0.05, pong_seconds=PATIENCE)
    peer = running.socket()
    peer.sendall(HANDSHAKE + CREATE)
    for _ in range(3):
        ping = until(lambda: PING.search(peer.recv(65536)))
        peer.sendall(Frame(Opcode.PONG, ping[1]).serialize(mask=True))
    assert until(lambda: CODE in running.server.hub.rooms)
    assert running.server.hub.rooms[CODE].attendance.here


def test_a_peer_that_answers_no_ping_is_cut_off(start):
    running = start(ping_seconds=0.01, pong_seconds=0.01)
    peer = running.socket()
    peer.sendall(HANDSHAKE + CREATE)
    assert is_shut(peer)
    room = until(lambda: running.server.hub.rooms.get(CODE))
    assert until(lambda: room.attendance.away_until)


@pytest.mark.parametrize(
    "data",
    [HANDSHAKE + b"\xff\xff", HANDSHAKE.replace(b"Upgrade:", b"X:") + CREATE],
    ids=["no frame", "no upgrade"],
)
def test_what_comes_in_one_piece_with_a_failed_handshake_is_not_heard(start, data):
    running = start().deal()
    peer = running.socket()
    peer.sendall(data.replace(CODE.encode(), b"EAR1Y000"))
    assert is_shut(peer)
    assert running.move_is_acknowledged()
    assert list(running.server.hub.rooms) == [CODE]


def test_a_server_that_stops_says_so_and_waits_for_no_silent_peer(start):
    running = start(hello_seconds=10 * PATIENCE).deal()
    no_handshake, no_close = running.socket(), running.socket()
    no_close.sendall(HANDSHAKE)
    assert no_close.recv(12) == b"HTTP/1.1 101"
    running.stop()
    assert is_shut(no_handshake)
    with pytest.raises(ConnectionClosed, match="1001"):
        running.players[0].hear("closed")


def test_connections_are_limited_by_real_client_and_in_all(start):
    running = start(proxies=[ip_network("127.0.0.1")], connections=7, client_connections=2).deal()

    def verdict(number, client):
        return running.wire(f"0000000{number}", "create", additional_headers={"X-Real-IP": client})

    assert [verdict(n, "192.0.2.1").verdict() for n in range(3)] == ["seated", "seated", "too_many"]
    until(lambda: len(running.server.listener.open) == 4)
    assert [verdict(n, f"192.0.2.{n}").verdict() for n in range(3, 7)] == ["seated"] * 3 + ["busy"]


def test_sockets_count_before_their_handshake(start, monkeypatch):
    monkeypatch.setattr(clients, "SPARE_SOCKETS", 1)
    running = start(client_connections=3, hello_seconds=10 * PATIENCE).deal()
    assert is_shut([running.socket() for _ in range(3)][-1])
    assert running.move_is_acknowledged()


def test_only_a_proxy_is_believed_about_the_client(start):
    running = start(wrong_codes=Rate(1, 0.001))
    headers = [{"X-Real-IP": f"192.0.2.{n}"} for n in range(2)]
    verdicts = [
        running.wire(f"0000000{n}", additional_headers=h).verdict() for n, h in enumerate(headers)
    ]
    assert verdicts == ["no_table", "wrong_codes"]


def test_a_move_that_cannot_be_written_is_not_acknowledged(start, monkeypatch):
    def fail(_journal, _batch):
        raise journal.JournalError("the disk is full")

    running = start().deal()
    monkeypatch.setattr(journal.Journal, "commit", fail)
    with pytest.raises(ConnectionClosed):
        running.move_is_acknowledged()
    assert str(until(lambda: running.failure)) == "the disk is full"


def test_serve_answers_healthz_logs_plainly_and_stops_cleanly(tmp_path):
    with ServerProcess(tmp_path / "data") as server, closing(Wire(server.url, CODE, "create")) as w:
        assert w.verdict() == "seated"
        assert get(server.port, "/healthz") == (200, b"ok\n")
        assert get(server.port, f"/table/{CODE.lower()}")[0] == 404
        rival = subprocess.run(
            server.command(tmp_path / "other"), cwd=PACKAGES, capture_output=True, text=True
        )
        assert rival.stderr.startswith(
            f"goblin-bluff: cannot listen on 127.0.0.1 port {server.port}"
        )
        if sys.platform != "win32":  # There, one process can kill another but not ask it to stop.
            server.process.terminate()
            assert server.process.wait(PATIENCE) == 0
            assert "1 tables will resume" in server.log
    assert "table ABC* opens for bluff" in server.log
    assert CODE not in server.log


@pytest.mark.skipif(sys.platform == "win32", reason="the benchmark needs Linux or macOS")
def test_the_benchmark_gives_its_figures():
    figures = measure(tables=20, seconds=1)
    assert [figures[run]["moves"] for run in ("floor", "full", "tenth")] == [20, 20, 2]
    assert figures["floor_ratio"] > 0
