"""A session with a stand-in for its scenes."""

from msgspec.structs import replace

from goblin_bluff.session.choices import DuelChoice
from goblin_bluff.session.current import Session


class Screen:
    """Stands in for the scenes."""

    def __init__(self, folder):
        self.session = Session(folder)
        self.director = self.session.director
        self.signals = []
        self.director.emit = lambda *signal: self.signals.append(signal)

    def heard(self, name):
        return [signal[1] if signal[1:] else None for signal in self.signals if signal[0] == name]

    def begin(self, seed="1", **choice):
        self.session.play(replace(DuelChoice(**choice).plan(self.session.library), seed=seed))

    def until_asked(self, skipping=False):
        """The next decision, or None at the end of the match."""
        self.director.watch()
        before = len(self.signals)
        for _ in range(2000):
            for name, *arguments in self.signals[before:]:
                if name in ("decision_opened", "match_finished"):
                    return arguments[0] if name == "decision_opened" else None
            if skipping:
                self.director.skip()
            self.director.tick(0.25)
        raise AssertionError("the match is stuck")

    def play(self, decisions=10**6, skipping=False):
        for _ in range(decisions):
            if (decision := self.until_asked(skipping)) is None:
                break
            self.director.answer(decision["id"], decision["options"][-1:])

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.director.tick(0.25)
