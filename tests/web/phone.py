"""A phone with its own storage, in a Chromium that the tests share."""

import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from goblin_bluff.toolchain.system import CHROMIUM
from tests.support.servers import PATIENCE, until

HOST = "bluff.test"
"""Stands for loopback. Like an address on a home network, it is not a secure context."""
NEXT_TAP = (Path(__file__).parent / "next_tap.js").read_text()
ANSWERS = "#answers .gold, #answers .red"
LINE_DOWN = re.compile("WebSocket connection to|net::ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET)")
SMALL = {"width": 360, "height": 640}

expect.set_options(timeout=PATIENCE * 1000)


def launch(playwright):
    """Playwright turns the background networking off, and no other name can be looked up."""
    rules = f"MAP {HOST} 127.0.0.1, MAP *.{HOST} 127.0.0.1, MAP * ~NOTFOUND"
    options = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=shutil.which(CHROMIUM.name), args=options)


class Phone:
    """Any error of the page's, or complaint of the browser's, is kept in `faults`."""

    def __init__(self, browser, port, scheme="http", **traits):
        usual = {"viewport": SMALL, "has_touch": True, "is_mobile": True}
        self.context = browser.new_context(**{"reduced_motion": "reduce", **usual, **traits})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.root = f"{scheme}://{HOST}:{port}/"
        self.faults, self.heard, self.said = [], [], []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("dialog", lambda dialog: self.faults.append(dialog.message))
        page.on("console", self._note_complaint)
        page.on("websocket", self._listen)
        return page

    def join(self, code, name, king=None):
        self.page.goto(f"{self.root}join/{code}")
        self.enter(name, king)
        return self

    def enter(self, name, king=None):
        self.page.get_by_label("Your name").fill(name)
        if king:
            self.page.get_by_role("radio", name=king).tap()
        self.page.locator("#door-enter").tap()

    def take_over(self, code, wire):
        """Come back to the place of `wire`, as if this phone had been there before."""
        ticket = json.dumps({"token": wire.token, "used": 0})
        self.context.add_init_script(
            f"localStorage.setItem('goblin-bluff/1/table/{code}', '{ticket}')"
        )
        self.page.goto(f"{self.root}join/{code}")
        return self

    def tap(self, name):
        self.page.get_by_role("button", name=name).tap()

    def sees(self, selector, text=None):
        found = expect(self.page.locator(selector))
        return (
            found.to_be_visible()
            if text is None
            else found.to_contain_text(text, use_inner_text=True)
        )

    def shows(self, selector):
        return self.page.locator(selector).is_visible()

    def hand(self):
        return self.page.locator(".card").evaluate_all("all => all.map(card => card.ariaLabel)")

    def last(self, kind):
        """The latest message of that type from the server."""
        self.page.evaluate("0")  # Playwright hands over events only during a call.
        return next((news for news in reversed(self.heard) if news["type"] == kind), None)

    def moves(self):
        return [request for request in self.said if request["type"] == "move"]

    def step(self, may_call=False):
        """Make the next tap of a hasty player, if there is one."""
        if spot := self.page.evaluate(f"() => {{ {NEXT_TAP}; return nextTap({int(may_call)}) }}"):
            self.page.touchscreen.tap(spot["x"], spot["y"])
        self.page.wait_for_timeout(0 if spot else 60)

    def answer(self, may_call=False):
        """Tap until one more move has gone to the server, and return that."""
        made = len(self.moves())
        return until(lambda: self.step(may_call) or self.moves()[made:], "a move")[0]

    def play_until(self, selector, rival):
        """Both shed cards as fast as they can, until this phone shows `selector`."""
        while not self.shows(selector):
            until(
                lambda: (
                    rival.hurry() or self.shows(f"{selector}, {ANSWERS} >> visible=true >> nth=0")
                )
            )
            if not self.shows(selector):
                self.answer()

    def _note_complaint(self, message):
        if message.type in ("error", "warning") and not LINE_DOWN.search(message.text):
            self.faults.append(f"{message.text} {message.location['url']}")

    def _listen(self, socket):
        socket.on("framereceived", lambda text: self.heard.append(json.loads(text)))
        socket.on("framesent", lambda text: self.said.append(json.loads(text)))
