"""Plays the real game in a window as a person would, seeing it through `witness.gd`."""

import json
from contextlib import contextmanager

WITNESS = "res://tests/support/witness.gd"


class WindowPlayer:
    def __init__(self, game):
        self.game = game

    @property
    def seen(self):
        """The latest report: scene, modal, decision, view, beats, buttons, cards and focus."""
        lines = (line for line in reversed(self.game.lines) if line.startswith("SEEN "))
        return json.loads(next(lines, "SEEN null").removeprefix("SEEN "))

    def wait(self, condition, what, steady=True):
        def met():
            seen = self.seen
            there = seen and seen["scene"] and (seen["steady"] or not steady)
            return seen if there and condition(seen) else None

        return self.game.wait_until(met, what)

    def press(self, words):
        seen = self.wait(lambda seen: words in seen["buttons"], f"the button {words!r}")
        self.game.click(*seen["buttons"][words])

    def next_decision(self, after=0):
        """Skips with the keyboard until a later decision, or an overlay, is up."""

        def reached(seen):
            asked = seen["decision"] and seen["decision"]["id"] > after
            if not (asked or seen["modal"]) and "Skip" in seen["buttons"]:
                self.game.key("space")
            return (asked or seen["modal"]) and seen["steady"]

        return self.wait(reached, "a decision", steady=False)


@contextmanager
def playing(window, **options):
    with window("--script", WITNESS, **options) as game:
        yield WindowPlayer(game)
