"""An evening of three games between two real windows, with real pointer and key events."""

import json
from contextlib import ExitStack, closing, suppress

import pytest

from goblin_bluff.online.invite import Address, Invite
from goblin_bluff.storage.choices import Choices
from goblin_bluff.storage.files import data_folder
from tests.support.player import playing
from tests.support.servers import Wire, until

CENTRE = (640, 440)
REMEMBERED = {
    "game": "duel",
    "ruleset": "quick",
    "modifiers": ["half-hp", "chaos"],
    "turn_seconds": 300,
    "call_seconds": 20,
    "pace": 2,
    "seats": 2,
    "set_aside": True,
}
"""What the New Table screen starts from. The first call ends such a duel."""


@pytest.fixture
def launch(window, tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLIN_BLUFF_LISTEN", "127.0.0.1")

    def launch(name):
        for kind in ("data", "config"):
            monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / name / kind))
        Choices(data_folder() / "choices.json", pytest.fail).remember("online", REMEMBERED)
        return stack.enter_context(playing(window))

    with ExitStack() as stack:
        yield launch


def play_out(*players, also=lambda: None):
    """Call every claim of a duel and pass every one in Bluff. Returns the last that each sees."""
    answered = dict.fromkeys(players, 0)

    def is_over():
        also()
        for player in players:
            seen = player.wait(lambda _seen: True, "the table", steady=False)
            asked = seen["decision"]
            if seen["steady"] and asked and asked["id"] != answered[player]:
                answered[player] = asked["id"]
                answer(player, seen, asked)
        return all(player.seen["modal"] for player in players)

    players[0].game.wait_until(is_over, "the results")
    return [player.seen for player in players]


def answer(player, seen, asked):
    cards = [card for card in asked["options"] if card != "RESET"]
    if asked["kind"] == "place":
        player.game.drag(seen["cards"][cards[0]], CENTRE)
    elif asked["kind"] == "play":
        for card in cards[:4]:
            player.game.click(*seen["cards"][card])
        player.game.click(*CENTRE)
    else:
        player.press("Call Bullshit!" if asked["kind"] == "judge" else "Pass")


def answer_by_wire(wire):
    with suppress(TimeoutError):
        news = json.loads(wire.socket.recv(0))
        if asked := news.get("update", {}).get("decision"):
            picks = ["call"] if "call" in asked["options"] else asked["default"]
            wire.say("move", token=wire.token, match=1, decision=asked["id"], picks=picks)


def change_table(host, guest, game, row, presses):
    """From the results to the next deal, stepping one of the game's options on the way."""
    host.press("Change Table")
    guest.wait(lambda seen: seen["scene"] == "LobbyScreen", "the lobby")
    host.press("Change Rules")
    host.press(game)
    while (focus := host.wait(lambda _seen: True, "the options")["focus"]) != row:
        host.game.key("Tab")
        host.wait(lambda seen, left=focus: seen["focus"] != left, "the next row", steady=False)
    host.game.key(*presses)
    host.press("Done")
    host.press("Start")
    for player in (host, guest):
        player.wait(lambda seen: seen["view"] and not seen["modal"], "the deal", steady=False)


def test_an_evening_of_three_games_with_a_friend_who_comes_late(launch, tmp_path):
    host, guest = players = launch("host"), launch("guest")
    for player in players:
        player.press("Play with Friends")
    host.press("Create a Table")
    host.press("Open the Table")
    host.wait(lambda seen: "Start" in seen["buttons"], "the lobby")
    ticket = json.loads(next((tmp_path / "host").rglob("seat.json")).read_text())
    invite = Invite(Address.parse(ticket["address"]), ticket["code"])

    with closing(Wire(invite.address.url, invite.code)) as early:
        host.wait(lambda seen: "Remove" in seen["buttons"], "the early guest")
        host.press("Start")
        early.hear("dealt")
        seen = guest.wait(lambda seen: "Paste" in seen["buttons"], "the field above Paste")
        paste_x, paste_y = seen["buttons"]["Paste"]
        guest.game.click(paste_x, paste_y - 66)
        guest.game.type(f"come! {invite.long_code.lower().replace('0', 'o')}")
        guest.game.key("Return")
        assert guest.wait(lambda seen: seen["view"], "the duel", False)["view"]["hand"] == []
        played, watched = play_out(host, guest, also=lambda: answer_by_wire(early))
        assert (watched["modal"], watched["view"]["hp"]) == ("Game Over", played["view"]["hp"])
        early.say("leave")

    change_table(host, guest, "The Duel", "Ruleset", ["Right", "Return"])
    ends = play_out(host, guest)
    assert "sack_opened" in ends[1]["beats"]
    assert sorted(seen["modal"] for seen in ends) == ["Defeat", "Victory!"]

    change_table(host, guest, "Bluff", "QuickestCall", ["Right"])
    ends = play_out(host, guest)
    assert ends[1]["view"]["quickest_call"]
    assert ends[0]["view"]["log"] == ends[1]["view"]["log"]
    kept = [len(list((tmp_path / name).rglob("online/*.json"))) for name in ("host", "guest")]
    assert kept == [3, 2]

    for player in players:
        player.press("Rematch")
    until(lambda: all(p.seen["beats"].count("bluff_started") == 2 for p in players), "a rematch")
    host.press("Pause menu")
    host.press("Leave Table")
    host.press("Yes")
    guest.wait(lambda seen: seen["modal"] == "The Game Is Up", "news of the host")
