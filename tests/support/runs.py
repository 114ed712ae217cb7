"""Plays runs of the Long Con at random."""

from random import Random

from goblin_bluff.game import Match
from goblin_bluff.runs import Runner
from goblin_bluff.session.current import Session
from tests.support.matches import asked, random_move


def random_option(view, rng):
    return rng.choice([option.id for option in view.options if not option.refusal])


def lenient_move(match, rng):
    """Both Kings play at random, but the player is believed, and so wins most duels."""
    decision = asked(match)
    if decision.kind == "judge":
        placed = match.game.board.play
        return decision.answer(
            "call" if decision.seat == 0 and placed.lie and rng.random() < 0.8 else "believe"
        )
    return random_move(decision, rng)


def random_places(run, seed=0):
    """Plays `run` to its end, and yields its view at every place on the way."""
    rng = Random(seed)
    while not run.over:
        yield run.view()
        if fixture := run.fixture():
            match = Match(fixture.rules, fixture.seed)
            while match.pending:
                match.play(lenient_move(match, rng))
            run.settle(match)
        else:
            run.choose(random_option(run.view(), rng))
    yield run.view()


class Game:
    """One running copy. Dropping it is a `kill -9`, since nothing is saved on the way out."""

    def __init__(self, folder):
        self.session, self.signals = Session(folder), []
        self.session.director.emit = lambda *signal: self.signals.append(signal)
        self.runner = Runner(self.session)

    def standing(self):
        link = self.session.director.link
        return self.runner.view(), link and link.table.match.view(0)

    def act(self, rng):
        link = self.session.director.link
        if link is None:
            self.runner.choose(random_option(self.runner.run.view(), rng))
        elif link.table.match.pending:
            link.submit(lenient_move(link.table.match, rng), 0.0)
        else:
            self.runner.resume()
