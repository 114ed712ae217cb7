"""Plays runs of the Long Con at random."""

from random import Random

from goblin_bluff.game import Match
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
