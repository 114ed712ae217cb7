"""A game in WebKit, the engine of iPhones. pytest runs this file only when it is named."""

import base64
import json
import subprocess
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.display import virtual_display
from tests.support.nginx import is_listening
from tests.support.servers import PATIENCE, free_port, until
from tests.web.phone import NEXT_TAP
from tests.web.rivals import open_table

DRIVER = system.program("WebKitWebDriver", "webkit2gtk-driver")
NOTE_FAULTS = """
window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) => faults.push(`${kind} ${event.message ?? event.reason}`));
}
"""


@contextmanager
def webkit():
    """Yields `command(path, **fields)`, which gives a WebDriver command to a new browser."""
    port = free_port()

    def call(method, path, fields=None):
        line = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        line.request(method, path, None if fields is None else json.dumps(fields))
        with line.getresponse() as response:
            value = json.load(response)["value"]
            assert response.status == 200, value
            return value

    with ExitStack() as stack:
        environment = stack.enter_context(virtual_display((800, 1000)))
        driver = subprocess.Popen([DRIVER.name, f"--port={port}"], env=environment)
        stack.callback(driver.wait)
        stack.callback(driver.terminate)
        until(lambda: is_listening(port), "the driver")
        session = "/session/" + call("POST", "/session", {"capabilities": {}})["sessionId"]
        stack.callback(call, "DELETE", session)
        yield lambda path, **fields: call(
            "POST" if fields else "GET", session + path, fields or None
        )


def test_a_game_with_a_reload(server, needs, tmp_path):
    needs(DRIVER, system.XVFB)
    code, host = open_table(server, seats=2, ranks="near")
    tapped = []
    with webkit() as command:

        def run(script):
            return command("/execute/sync", script=script, args=[])

        def shows(selector):
            return run(f"return Boolean(document.querySelector('{selector}')?.offsetWidth)")

        def photograph(name):
            (tmp_path / f"{name}.png").write_bytes(base64.b64decode(command("/screenshot")))

        def step():
            host.hurry()
            may_call = int(not any(label.startswith("Bluff!") for label in tapped))
            if spot := run(f"{NEXT_TAP}; return nextTap({may_call})"):
                tapped.append(spot["label"])
                move = {"type": "pointerMove", "x": round(spot["x"]), "y": round(spot["y"])}
                presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
                mouse = {"type": "pointer", "id": "mouse", "actions": [move, *presses]}
                command("/actions", actions=[mouse])
            return spot

        command("/window/rect", width=390, height=800)
        command("/url", url=f"http://127.0.0.1:{server.port}/join/{code}")
        run(NOTE_FAULTS)
        until(lambda: shows("#door"), "the door")
        [field] = command("/element", using="css selector", value="#door-name").values()
        command(f"/element/{field}/value", text="Bob")
        photograph("door")
        command(f"/element/{field}/value", text="\ue007")  # Enter.
        until(lambda: shows("#lobby"), "the lobby")
        photograph("lobby")
        host.say("start")
        until(lambda: step() and shows("#answers .gold:enabled"), "a chosen card")
        photograph("turn")
        assert run("return faults") == []

        command("/refresh", now=True)
        run(NOTE_FAULTS)
        while not shows("#results"):
            until(lambda: step() or shows("#results"), "something to do")
        photograph("results")
        assert run("return faults") == []
        assert host.last("updated")["update"]["outcome"]["reason"] == "went_out"
    print(f"The screenshots are in {tmp_path}")
