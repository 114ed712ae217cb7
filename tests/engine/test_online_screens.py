"""The online screens, against a real server and a scripted host."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from goblin_bluff.online.invite import Invite
from goblin_bluff.online.reasons import Reason
from tests.support.servers import ServerProcess, Wire, free_port

CODE = "AB0D1F2H"
HOST = "[b]%s{name}"


def play_host(wire):
    def await_guest():
        while wire.hear("emoted")["seat"] == 0:
            pass

    await_guest()
    wire.say("start")
    for emote in ("liar", "oops"):
        await_guest()
        wire.say("emote", emote=emote)
    wire.hear("emoted")
    wire.close()


@pytest.fixture(scope="module")
def facts(probe, tmp_path_factory):
    with (
        ThreadPoolExecutor() as pool,
        ServerProcess(tmp_path_factory.mktemp("online") / "data") as server,
        closing(Wire(server.url, CODE, None)) as wire,
    ):
        options = {"seats": 2, "turn_seconds": 300}
        wire.say("create", version=2, token=wire.token, name=HOST, options=options)
        pool.submit(play_host, wire)
        return probe("tests/engine/probes/online.gd", server.url, CODE, str(free_port()))


def test_each_mishap_gets_its_own_plain_message(facts):
    reasons = Reason.MISTYPED, Reason.NO_TABLE, Reason.UNREACHABLE
    assert facts["problems"][1:] == [reason.text for reason in reasons]
    assert facts["problems"][0].startswith("First enter the code")


def test_a_gamepad_alone_enters_a_code_and_takes_a_seat(facts):
    assert facts["typed"] == "abod1f2h"
    [code] = [text for text in facts["lobby"] if text.endswith("AB0D  1F2H")]
    assert Invite.parse(code).long_code == code.replace("  ", "-")
    assert facts["lobby_focus"] == "Copy"


def test_names_stay_text_and_a_guest_has_none_of_the_hosts_buttons(facts):
    assert {HOST, "{name} %d", f"Waiting for {HOST} to start the match."} <= set(facts["lobby"])
    assert not {"Start", "Remove", "Add a Bot"} & set(facts["lobby"])


def test_emotes_are_spoken_unless_muted(facts):
    assert "Liar!" in facts["unmuted"]
    assert "Oops." not in facts["muted"]


def test_a_king_can_act_every_emote(facts):
    assert facts["unknown_moods"] == []


def test_a_dropped_player_gets_a_countdown(facts):
    seconds, words = facts["absence"]
    assert 0 < int(seconds) <= 20
    assert words == "Away"
    assert f"{HOST} has dropped out." in facts["notices"]
