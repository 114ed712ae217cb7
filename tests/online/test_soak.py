"""Real clients play on through broken connections, late joins, changed options and `kill -9`."""

import shutil
import socket
import time
from contextlib import closing, suppress
from random import Random

import msgspec

from goblin_bluff.online import client as client_module
from goblin_bluff.online import protocol
from goblin_bluff.online.client import Client, Dropped, Ended
from goblin_bluff.online.invite import Address, Invite
from goblin_bluff.online.journal import Journal
from goblin_bluff.online.server import ROUND_SECONDS
from goblin_bluff.online.state import State
from tests.support.servers import PATIENCE, ServerProcess, until
from tests.support.tables import random_picks

KILLS = 3
MOVES_BETWEEN_KILLS = 100
PATIENT = {"turn_seconds": 300, "call_seconds": 30}
TABLES = 4
EVENING = [
    {"game": "side_match", "side_match": "poker"},
    {"game": "duel", "ruleset": "smuggler", "modifiers": ["half-hp", "double-damage"]},
    {"game": "bluff", "seats": 3, "ranks": "hold"},
]


class Player(Client):
    """The game's own client, played at random, with a note of all that was acknowledged."""

    def __init__(self, invite, hello):
        super().__init__(invite, hello)
        self.code, self.token = invite.code, hello.token
        self.drops, self.socket, self.latest = 0, None, None
        self.lobby = self.acted_on = None
        self.sent, self.acknowledged = {}, {}
        self.start()

    async def _speak(self, connection):
        self.socket = connection.transport.get_extra_info("socket")
        await super()._speak(connection)

    def cut_off(self):
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)

    def listen(self):
        while collected := self.collect():
            news = collected[1]
            assert not isinstance(news, Ended), news
            if isinstance(news, protocol.Lobby):
                self.lobby = news
            self.drops += isinstance(news, Dropped)
            if isinstance(news, protocol.Updated):
                self.latest = news
                if news.ack:
                    self.acknowledged[news.match, news.ack] = self.sent[news.match, news.ack]
                if decision := news.update.decision:
                    assert (news.match, decision.id) not in self.acknowledged, "a move was lost"
        return self.lobby

    def play(self, rng):
        self.listen()
        decision = self.latest and self.latest.update.decision
        if decision and (key := (self.latest.match, decision.id)) not in self.sent:
            picks = self.sent[key] = tuple(random_picks(msgspec.to_builtins(decision), rng))
            self.send(protocol.Answer(self.token, *key, picks))
        elif self.lobby.id == self.lobby.host_id and self.lobby is not self.acted_on:
            self.acted_on = self.lobby
            self.host(self.lobby)

    def host(self, lobby):
        """Between matches, change to the next options of the evening and deal."""
        games = max((row.games for row in lobby.score), default=0)
        options = EVENING[min(games, len(EVENING) - 1)] | PATIENT
        if lobby.over:
            self.send(protocol.Reopen())
        elif not lobby.started:
            is_set = options.items() <= lobby.options.items()
            self.send(protocol.Start() if is_set else protocol.Configure(options))


def let_in(server, players, hello):
    """One more player at each table."""
    for number in range(TABLES):
        invite = Invite(Address("127.0.0.1", server.port), f"{number:08}")
        players.append(Player(invite, hello(protocol.VERSION, protocol.fresh_token(), "Soak")))
        until(players[-1].listen)


def check_journal(folder, players):
    """Every acknowledged move of each table's match is in the journal, which replays."""
    with closing(Journal(folder)) as journal:
        tables = list(journal.tables())
    assert len(tables) == TABLES
    for code, state, steps in tables:
        if (deal := msgspec.json.decode(state, type=State).deal) is None:
            continue
        made = {move.decision: move.picks for move in deal.record(steps).replay().moves}
        for player in (player for player in players if player.code == code):
            for (match, decision), picks in player.acknowledged.items():
                assert match < deal.number or made[decision] == picks


def test_no_acknowledged_move_is_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(client_module, "RETRY_SECONDS", (0.01, 0.2))
    rng, players = Random(7), []

    def play_a_while():
        before = [len(player.acknowledged) for player in players]

        def is_enough():
            for player in players:
                player.play(rng)
                if player.latest and rng.random() < 0.002:
                    player.cut_off()
            made = [len(p.acknowledged) - n for p, n in zip(players, before, strict=True)]
            return all(made[:TABLES]) and sum(made) >= MOVES_BETWEEN_KILLS

        until(is_enough, "every table to move")

    with ServerProcess(tmp_path / "data") as server:
        try:
            let_in(server, players, protocol.Create)
            let_in(server, players, protocol.Join)
            for host in players[:TABLES]:
                until(lambda host=host: host.play(rng) or host.lobby.started)
            let_in(server, players, protocol.Join)
            assert all(late.lobby.seat == -1 for late in players[-TABLES:])
            for _ in range(KILLS):
                play_a_while()
                time.sleep(rng.random() * ROUND_SECONDS)
                server.kill()
                for player in players:
                    player.play(rng)
                check_journal(shutil.copytree(server.folder, tmp_path / "copy"), players)
                shutil.rmtree(tmp_path / "copy")
                server.start()
            play_a_while()
            while not all(late.acknowledged for late in players[-TABLES:]):
                play_a_while()
        finally:
            for player in players:
                player.stop()
    assert all(player.wait(PATIENCE) for player in players)
    assert min(player.drops for player in players) >= KILLS
    assert {match for player in players for match, _ in player.acknowledged} >= {1, 2, 3}
    assert server.log.count(f"{TABLES} tables resumed") == KILLS
