"""Whatever is sent, the server answers in its protocol, and no other table notices."""

import json
import logging
from random import Random

import pytest

from goblin_bluff.online import protocol
from goblin_bluff.online.limits import Rate
from goblin_bluff.online.reasons import Reason
from goblin_bluff.online.seating import KINGS
from tests.support.tables import Guest, Tables, asked, random_picks

pytestmark = pytest.mark.usefixtures("seeded")

ODD = [None, True, -1, 0, 1, 5, 6, 2**63, -(10**40), 0.5, 1e308, "", "é\0", "\ud800", "x" * 999]
ODD += [[], [[]], ["AS"] * 9, {}, {"type": "start"}, "os:system", "easy", "duel", "random"]
ODD_BYTES = [b"", b"\xff\xfe", b"null", b"[" * 2000, b'{"a":' * 400, b'{"version":1e999}', b"NaN"]


def well_formed(guest, rng):
    """Any message of the protocol, though it may come at quite the wrong time."""
    decision = guest.decision if guest.last("updated") else None
    match = guest.last("dealt")["match"] if guest.last("dealt") else 1
    move = {"type": "move", "token": guest.token, "match": match, "decision": 1, "picks": []}
    if decision:
        move |= {"decision": decision["id"], "picks": random_picks(decision, rng), "millis": 5}
    hello = {"version": rng.choice([1, 2, 2, 2]), "token": guest.token, "name": "Fuzz"}
    hello |= {"watch": rng.random() < 0.2, "king": rng.choice(KINGS)}
    options = {"game": rng.choice(["duel", "bluff", "side_match"]), "seats": 3, "speed": 4}
    hellos = [{"type": kind, **hello, "options": options} for kind in ("create", "join", "resume")]
    lobby = guest.lobby or {}
    known = [
        p.get("id", 0) for key in ("seats", "watchers", "knocking") for p in lobby.get(key, [])
    ]
    someone = rng.choice([0, *known])
    requests = [
        {"type": "seat_bot", "seat": rng.randrange(4), "bot": "easy"},
        {"type": "clear_seat", "seat": rng.randrange(4)},
        {"type": "rematch", "match": match},
        {"type": "emote", "emote": "oops"},
        {"type": rng.choice(["start", "start", "leave", "reopen"])},
        {"type": "configure", "options": options | {"seats": rng.randint(2, 6)}},
        {"type": "sit", "seat": rng.randrange(-1, 4), "id": rng.choice([None, someone])},
        {"type": "pick_king", "king": rng.choice(KINGS)},
        {"type": rng.choice(["remove", "admit", "admit"]), "id": someone},
    ]
    in_turn = rng.random() < 0.95
    return rng.choice(hellos if in_turn == (not guest.news) else requests + [move] * 12)


def mutated(message, rng):
    kind = rng.random()
    if kind < 0.2:
        target = message.get("options", message) if rng.random() < 0.5 else message
        target[rng.choice([*target, "extra"])] = rng.choice(ODD)
    elif kind < 0.23:
        del message[rng.choice(list(message))]
    data = bytearray(json.dumps(message).encode())
    if 0.23 <= kind < 0.3:
        at = rng.randrange(len(data))
        data[at : at + rng.choice([0, 1, 999])] = rng.randbytes(rng.randrange(3))
    return rng.choice(ODD_BYTES) if kind > 0.98 else bytes(data)


@pytest.mark.parametrize("seed", range(4))
def test_mutated_conversations(seed, caplog, released):
    plenty = Rate(1e9, 1)
    tables, rng = Tables(wrong_codes=plenty, client_tables=plenty), Random(seed)
    bystanders = tables.started(4, "QV1ET000", turn_seconds=300)
    heard = [list(guest.raw) for guest in bystanders]
    fuzzers = [Guest(tables, rng.choice(["F0220001", "F0220002"]), "fuzzer") for _ in range(6)]
    answers = set()
    for _ in range(4000):
        number = rng.randrange(len(fuzzers))
        guest = fuzzers[number]
        if guest.hung_up or rng.random() < 0.01:
            guest.drop()
            read = released.read_news if guest.peer.translator else protocol.read_news
            answers |= {getattr(n, "reason", type(n)) for n in map(read, guest.raw)}
            guest = fuzzers[number] = Guest(tables, guest.peer.code, "fuzzer", guest.token)
        guest.say_raw(mutated(well_formed(guest, rng), rng))
        tables.wait(0.05)
    assert not [record for record in caplog.records if record.levelno > logging.INFO]
    assert {"malformed", "stale", "not_now", "version", protocol.Updated} <= answers
    assert Reason.FAULT not in answers
    assert [guest.raw for guest in bystanders] == heard
    assert asked(bystanders).move() is None
