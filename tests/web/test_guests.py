"""All that a guest does besides playing by touch: refusals, watching, talking and the keyboard."""

import re

from goblin_bluff.online.reasons import Reason
from tests.support.servers import until
from tests.web.phone import HOST
from tests.web.rivals import Rival, open_table

LAPTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}


def test_each_refusal_has_its_message(server, phone):
    code, host = open_table(server)
    bob = phone(server.port)
    bob.page.goto(f"{bob.root}join/%3Cb%3EAB0D")
    bob.sees("#home", Reason.MISTYPED.text)
    assert bob.page.get_by_label("The table's code").input_value() == "<b>AB0D"
    bob.join("ZZZZZZZZ", "Bob").sees("#notice", Reason.NO_TABLE.text)

    bob.join(code, "<img src=x onerror=alert(1)>").sees("#door", Reason.BAD_NAME.text)
    bob.enter("<svg onload=x()>")
    bob.sees("#lobby-seats", "<svg onload=x()>")

    host.say("remove", id=bob.last("lobby")["id"])
    bob.sees("#notice", Reason.REMOVED.text)
    bob.page.reload()
    bob.sees("#door", Reason.SEAT_GONE.text)
    bob.enter("Bob")
    bob.sees("#notice", Reason.BARRED.text)

    bob.page.evaluate("localStorage.clear()")
    bob.join(code, "Rob").sees("#notice", "The host has been asked to let you in.")
    host.say("admit", id=until(lambda: host.last("lobby")["knocking"])[0]["id"])
    bob.sees("#lobby-seats", "Rob")

    host.say("configure", options={"game": "duel"})
    bob.sees("#notice", "This table needs the desktop game")
    until(lambda: [who["plays"] for who in host.last("lobby")["watchers"]] == [False])
    host.say("configure", options={})
    bob.sees("#lobby-seats", "Rob")

    bob.tap("Menu")
    bob.tap("Leave")
    bob.sees("#sheet", "Leave the table?")
    bob.tap("Leave")
    bob.sees("#notice", Reason.LEFT.text)


def test_a_watcher_sees_no_hand_and_can_talk_and_wait_for_a_seat(server, phone):
    code, host = open_table(server, seats=2)
    players = [host, Rival(server, code)]
    host.say("start")
    cat = phone(server.port).join(code, "Cat")
    cat.sees("#answers", "You get the next free seat")
    mover = until(lambda: next((each for each in players if each.asked()), None))
    players.remove(mover)
    mover.hurry()
    cat.sees("#banner", "claims four Twos")
    assert cat.hand() == []
    assert cat.page.locator("#placed .back").count() == 4

    until(players[0].asked)
    players[0].answer(["call"])
    cat.sees("#banner", "to play THREES")
    cat.page.locator("#rivals .seat").nth(mover.last("lobby")["seat"]).tap()
    cat.sees("#sheet", "Plays: 1.")
    cat.tap("Close")
    cat.tap("Just watch")
    cat.sees("#answers", "Deal me in next")

    cat.tap("Say something")
    cat.tap("Liar!")
    assert until(lambda: host.last("emoted"))["emote"] == "liar"
    host.say("emote", emote="oops")
    cat.sees("#narration", "Oops.")
    assert cat.page.evaluate("document.getAnimations().length") == 0  # Its motion is reduced.


def test_a_laptop_plays_by_keyboard_and_tells_a_screen_reader_all(server, phone):
    code, host = open_table(server, seats=2, ranks="hold", quickest_call=True)
    bob = phone(server.port, **LAPTOP)
    keys = bob.page.keyboard
    bob.page.goto(f"{bob.root}join/{code}")
    bob.sees("#door")
    keys.press("Tab")
    keys.type("Bob\n")
    bob.sees("#lobby")
    host.say("start")

    def press_for_a_move(key):
        """The first presses may come within the guard against a doubled one."""
        made = len(bob.moves())
        until(lambda: keys.press(key) or bob.page.wait_for_timeout(50) or bob.moves()[made:])
        return bob.moves()[made]["picks"]

    until(lambda: host.hurry() or bob.shows("#answers .gold, #answers .red"))
    if bob.shows("#answers .red"):
        assert press_for_a_move("b") == ["pass"]
    bob.sees("#answers .gold")
    hand = bob.last("updated")["update"]["view"]["hand"]
    for key in ("End", "Space", "Home", "ArrowRight", "Space"):
        keys.press(key)
    assert set(press_for_a_move("p")) == {hand[-1], hand[1]}
    bob.sees("#narration", "You claim two")

    until(lambda: host.hurry() or bob.shows("#answers .red"))
    assert bob.page.evaluate("document.activeElement.textContent") == "Pass"
    assert press_for_a_move("Enter") == ["pass"]
    bob.sees("#answers .gold")
    assert press_for_a_move("b") == []  # Under Hold, a turn can be passed.
    bob.sees("#narration", "Nobody follows")

    until(lambda: keys.press("n") or bob.page.inner_text("#answers") == "Stop passing")
    made = len(bob.moves())
    until(lambda: host.hurry() or bob.shows("#answers .gold"))
    assert [move["picks"] for move in bob.moves()[made:]] == [["pass"]]

    keys.press("l")
    bob.sees("#sheet", "cards cleared")
    keys.press("Escape")
    assert not bob.shows("#sheet")
    read = bob.page.locator("body").aria_snapshot()
    assert not re.findall(r"- (?:button|radio|img|checkbox)\b(?! \")", read), read


def test_a_page_on_another_site_can_neither_frame_a_seat_nor_read_its_credential(server, phone):
    code, host = open_table(server)
    bob = phone(server.port).join(code, "Bob")
    bob.sees("#lobby")
    link, other = bob.page.url, bob.context.new_page()
    elsewhere = f"http://other.{HOST}:{server.port}/"
    other.route(
        elsewhere,
        lambda route: route.fulfill(body=f'<iframe src="{link}">', content_type="text/html"),
    )
    other.goto(elsewhere)

    assert other.evaluate("[localStorage.length, document.cookie]") == [0, ""]
    assert other.frames[1].url.startswith("chrome-error:")
    assert bob.shows("#lobby")
    assert host.last("lobby")["seats"][1]["presence"] == "here"
