"""Whole games in Chromium, at a phone's size and by touch."""

import re

import pytest

from goblin_bluff.online import protocol
from goblin_bluff.toolchain import system
from tests.support.nginx import nginx_site
from tests.support.online_player import Player
from tests.support.servers import until
from tests.web.relay import Relay
from tests.web.rivals import QUICK, Rival, give_all_but_one_card, hasty_picks, open_table

MARKUP = "<img src=x>"
"""As much of `<img src=x onerror=alert(1)>` as a name has room for."""


def hurry(desktop):
    """The desktop's player sheds four cards a turn, and calls nobody."""
    desktop.frame()
    if asked := desktop.decision:
        desktop.game.director.answer(asked["id"], list(hasty_picks(asked)))


def finish(phones, desktops=()):
    """The first phone calls the first claim that it can. Returns the last view that it got."""

    def one_round():
        for desktop in desktops:
            hurry(desktop)
        for phone in phones:
            has_called = any(move["picks"] == ["call"] for move in phone.moves())
            phone.step(may_call=phone is phones[0] and not has_called)
        return sum(len(phone.moves()) for phone in phones)

    def is_over():
        return all(phone.shows("#results") for phone in phones)

    while not is_over():
        made = one_round()
        until(lambda made=made: one_round() > made or is_over(), "a move")
    return phones[0].last("updated")["update"]["view"]


@pytest.mark.parametrize(
    "rules",
    [
        {"seats": 3, "ranks": "cycle", "first_rank": 14, "quickest_call": True},
        {"seats": 3, "ranks": "near", "show_lies": False},
        {"seats": 4, "ranks": "hold", "play_on": True},
    ],
    ids=lambda rules: rules["ranks"],
)
def test_two_phones_finish_a_game_that_the_desktop_hosts(rules, phone, tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLIN_BLUFF_LISTEN", "127.0.0.1")
    with Player(tmp_path / "ann") as ann, Player(tmp_path / "dee") as dee:
        ann.online.create(QUICK | rules, "Ann", "")
        link, desktops = ann.seated()["link"], [ann]
        port, code = re.fullmatch(r"http://127.0.0.1:(\d+)/join/(\w+)", link).groups()
        bob = phone(port).join(code, "Bob", "Gambler Greg")
        cat = phone(port).join(code, MARKUP, "Royal Judge")
        bob.sees("#lobby-seats", MARKUP)
        if rules["seats"] == 4:
            dee.online.join(link, "Dee", "")
            dee.seated()
            desktops.append(dee)
        ann.online.ask(protocol.Start())
        view = finish([bob, cat], desktops)

        [(outcome,)] = ann.wait(lambda: ann.said("match_finished"))
        players = bob.last("dealt")["intro"]["players"]
        assert {p["name"]: p["character"] for p in players}.items() >= {("Bob", "greg")}
        [winner] = (players[seat]["name"] for seat in outcome["winners"])
        for name, each in (("Bob", bob), (MARKUP, cat)):
            each.sees("#results-title", "You win!" if name == winner else winner)
            each.sees("#results-score", MARKUP)
            assert each.page.locator("main img[src=x]").count() == 0
            assert each.last("declined") is None
            assert each.shows("#results-lies") == bool(view["ending"]["lies"])
        bob.tap("The log")
        bob.sees("#sheet", "You called")
        assert bob.page.locator("#sheet .log > li").count() == len(view["log"])
        assert all(move["millis"] >= 250 for move in bob.moves() if move["picks"] == ["call"])


def test_a_group_needs_no_desktop_behind_nginx_with_tls(phone, needs, tmp_path):
    needs(system.NGINX, system.OPENSSL)
    with nginx_site(tmp_path) as site:
        ann, bob = (phone(site.port, "https", ignore_https_errors=True) for _ in range(2))
        ann.page.goto(ann.root)
        ann.tap("Host a table")
        ann.enter("Ann")
        ann.page.get_by_label("Players").select_option("2")
        ann.page.get_by_label("Pace").select_option("Brisk")
        ann.page.get_by_label("Time to call").select_option("20 seconds")
        ann.page.get_by_label("Set 16 cards aside").check()
        ann.sees("#lobby-title", "Bluff for 2 · Cards set aside")
        assert ann.page.get_by_label("Play on").is_disabled()
        ann.page.get_by_alt_text("The link as a QR code").evaluate("image => image.decode()")
        code = ann.page.locator(".invite .code").inner_text()

        # With the other server down, the table's own must supply the page and all its files.
        [other] = (each for each in site.servers if f"table {code[:3]}* opens" not in each.log)
        other.kill()
        bob.page.goto(bob.root)
        bob.page.get_by_label("The table's code").fill(f" {code.lower().replace('0', 'o')} ")
        bob.tap("Join")
        bob.enter("Bob")
        bob.sees("#lobby-options", "20 seconds")
        assert bob.page.url == ann.page.url == ann.page.get_by_label("The link to").input_value()
        ann.tap("Deal")
        for each in (ann, bob):
            each.sees(".card >> nth=17")
        until(lambda: [each.step() for each in (ann, bob)] and ann.moves() and bob.moves())


def test_the_first_load_is_light_and_no_address_holds_the_credential(server, phone):
    code, host = open_table(server, seats=2)
    relay = Relay(server.port)
    bob = phone(relay.port, reduced_motion="no-preference").join(code, "Bob")
    bob.sees("#lobby")
    host.say("start")
    bob.sees(".card >> nth=17")
    bob.page.wait_for_load_state("networkidle")
    assert bob.page.evaluate("isSecureContext") is False
    bob.context.close()
    relay.close()

    assert 200_000 < sum(map(len, relay.received)) <= 400_000
    token = bob.said[0]["token"]
    requests = [piece for piece in relay.sent if piece.startswith(b"GET")]
    assert len(requests) > 50
    assert not [piece for piece in requests if token.encode() in piece or b"Cookie" in piece]


def test_every_card_of_a_full_hand_is_under_a_thumb_upright_and_on_its_side(server, phone):
    code, host = open_table(server, seats=2, set_aside=False)
    taker = Rival(server, code)
    give_all_but_one_card(host, taker)
    bob = phone(server.port).take_over(code, taker)
    bob.sees(".card >> nth=50")
    assert len(set(bob.hand())) == 51

    hidden = """() => [...document.querySelectorAll(".card")].filter((card) => {
        const { x, y } = card.getBoundingClientRect();
        const corners = [[3, 3], [27, 3], [3, 31], [27, 31]];
        return !corners.every(([a, b]) => card.contains(document.elementFromPoint(x + a, y + b)));
    }).length"""
    for width, height in ((360, 640), (640, 360), (1280, 720)):
        bob.page.set_viewport_size({"width": width, "height": height})
        until(lambda: bob.page.evaluate(hidden) == 0, f"every card at {width} by {height}")
        assert bob.page.evaluate("document.documentElement.scrollWidth") <= width
