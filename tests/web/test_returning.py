"""However a phone goes away, it comes back to the same seat and the same decision."""

import pytest

from tests.support.servers import until
from tests.web.relay import Relay
from tests.web.rivals import Rival, open_table

WHAT_IS_ASKED = "#banner, #answers, #hand, #lobby-seats, #results-places"


@pytest.fixture
def relay(server):
    relay = Relay(server.port)
    yield relay
    relay.close()


def standing(phone):
    """What a player can tell of where they are."""
    parts = phone.page.locator(WHAT_IS_ASKED).filter(visible=True)
    return phone.last("lobby")["id"], [part.aria_snapshot() for part in parts.all()]


def survives_a_reload_and_a_break(phone, relay):
    before = standing(phone)
    phone.page.reload()
    until(lambda: standing(phone) == before, f"{before} after a reload")
    relay.cut()
    phone.sees("#offline")
    relay.is_up = True
    until(lambda: not phone.shows("#offline") and standing(phone) == before, "the connection")


def test_a_reload_and_a_break_in_each_phase(server, relay, phone):
    code, host = open_table(server, seats=2, ranks="near")
    bob = phone(relay.port).join(code, "Bob")
    bob.sees("#lobby")
    survives_a_reload_and_a_break(bob, relay)

    host.say("start")
    bob.sees(".card >> nth=17")  # In the middle of the deal's show.
    hand = bob.hand()
    bob.page.reload()
    until(lambda: bob.hand() == hand)

    for phase in ("#answers .gold", "#answers .red"):
        bob.play_until(phase, host)
        survives_a_reload_and_a_break(bob, relay)

    # An answer made while the line is down is sent once it is back.
    decision = bob.last("updated")["update"]["decision"]["id"]
    relay.cut()
    bob.sees("#offline")
    until(lambda: bob.step() or not bob.shows("#answers .red"))
    relay.is_up = True
    until(lambda: bob.last("updated").get("ack") == decision, "the answer")

    # Between putting cards down and naming their rank.
    bob.play_until("#answers .gold", host)
    other = Rival(server, code, "resume", token=bob.said[0]["token"])
    other.answer(until(other.asked)["options"][:2])
    assert until(other.asked)["kind"] == "name_rank"
    bob.tap("Play here")
    bob.sees('.card[aria-pressed="true"] >> nth=1')
    survives_a_reload_and_a_break(bob, relay)
    bob.page.locator("#ranks input").last.tap()
    until(lambda: bob.tap("Claim two") or not bob.shows("#answers .gold"))
    bob.sees("#banner", "You claim two")

    bob.play_until("#results", host)
    survives_a_reload_and_a_break(bob, relay)
    bob.tap("Play again")
    host.say("rematch", match=1)
    bob.sees(".card >> nth=17")
    assert bob.last("dealt")["match"] == 2


def test_a_second_tab_the_back_button_and_a_locked_phone(server, relay, phone):
    code, host = open_table(server, seats=2)
    bob = phone(relay.port).join(code, "Bob")
    bob.sees("#lobby")
    host.say("start")
    bob.play_until("#answers .gold", host)
    before, first, link = standing(bob), bob.page, bob.page.url

    first.go_back()
    bob.sees("#toasts", "Your seat is kept")
    assert (first.url, standing(bob)) == (link, before)
    first.goto(bob.root)
    bob.sees("#home", f"Back to table {code[:4]}-{code[4:]}")
    first.go_back()
    until(lambda: standing(bob) == before, "the table after Back")

    bob.page = bob.new_tab()
    bob.page.goto(link.lower())
    until(lambda: standing(bob) == before, "the second tab")
    second, bob.page = bob.page, first
    bob.sees("#notice", "Your seat was taken up in another window.")
    second.close()
    bob.tap("Play here")
    until(lambda: standing(bob) == before, "the first tab")

    # A locked phone's page is frozen, and its socket dies meanwhile.
    hellos, device = len(bob.said), bob.context.new_cdp_session(first)
    device.send("Page.setWebLifecycleState", {"state": "frozen"})
    relay.cut()
    until(lambda: host.last("lobby")["seats"][1]["presence"] == "away")
    relay.is_up = True
    device.send("Page.setWebLifecycleState", {"state": "active"})
    until(lambda: standing(bob) == before and len(bob.said) > hellos, "the phone to wake")
    move = bob.answer()
    until(lambda: bob.last("updated").get("ack") == move["decision"])
