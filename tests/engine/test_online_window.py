"""Two real game windows, with real pointer and key events, finish a match with each other."""

import json
from contextlib import ExitStack

import pytest

from goblin_bluff.online.invite import Address, Invite
from goblin_bluff.storage.choices import Choices
from goblin_bluff.storage.files import data_folder
from tests.support.player import playing
from tests.support.servers import until

CENTRE = (640, 430)
SUDDEN_DEATH = {
    "ruleset": "quick",
    "modifiers": ["half-hp", "chaos"],
    "turn_seconds": 300,
    "pace": 2,
}
"""What the New Table screen remembers: the first call ends the match."""


def test_two_windows_finish_a_duel_and_start_a_rematch(window, tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLIN_BLUFF_LISTEN", "127.0.0.1")

    def launch(name):
        for kind in ("data", "config"):
            monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / name / kind))
        Choices(data_folder() / "choices.json", pytest.fail).remember("online", SUDDEN_DEATH)
        return stack.enter_context(playing(window))

    with ExitStack() as stack:
        host, guest = players = launch("host"), launch("guest")
        for player in players:
            player.press("Play with Friends")
        for words in ("Create a Table", "The Duel", "Open the Table"):
            host.press(words)
        host.wait(lambda seen: "Start" in seen["buttons"], "the lobby")
        ticket = json.loads(next((tmp_path / "host").rglob("seat.json")).read_text())
        code = Invite(Address.parse(ticket["address"]), ticket["code"]).long_code
        seen = guest.wait(lambda seen: "Paste" in seen["buttons"], "the field beside Paste")
        paste_x, paste_y = seen["buttons"]["Paste"]
        guest.game.click(paste_x, paste_y - 66)
        guest.game.type(code.lower().replace("0", "o").replace("-", " "))
        guest.game.key("Return")
        host.wait(lambda seen: "Remove" in seen["buttons"], "the guest")
        host.press("Start")

        leader = until(lambda: next((p for p in players if p.seen["decision"]), None), "the lead")
        seen = leader.wait(lambda seen: seen["decision"], "a hand to play from")
        card = next(card for card in seen["decision"]["options"] if card != "RESET")
        leader.game.drag(seen["cards"][card], CENTRE)
        (guest if leader is host else host).press("Call Bullshit!")
        ends = [player.wait(lambda seen: seen["modal"], "the results") for player in players]
        assert sorted(seen["modal"] for seen in ends) == ["Defeat", "Victory!"]
        assert ends[0]["view"]["hp"] == ends[1]["view"]["hp"]
        assert ends[0]["beats"] == ends[1]["beats"]

        for player in players:
            player.press("Rematch")
        for player in players:
            player.wait(lambda seen: seen["beats"].count("duel_started") == 2, "a rematch", False)
        host.press("Pause menu")
        host.press("Leave Table")
        host.press("Yes")
        guest.wait(lambda seen: seen["modal"] == "The Game Is Up", "news of the host")
