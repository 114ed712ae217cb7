"""Plays matches for tests: at random, or by a list of picks."""

from random import Random

from goblin_bluff.game import Match


def random_move(decision, rng):
    count = rng.randint(decision.least, min(decision.most, len(decision.options)))
    return decision.answer(*rng.sample(decision.options, count), millis=rng.randrange(3000))


def random_steps(match, seed=0):
    """Plays `match` to its end with random legal moves, pausing before each one."""
    rng = Random(seed)
    while match.pending:
        move = random_move(rng.choice(list(match.pending.values())), rng)
        yield move
        match.play(move)


def play_out(rules, seed=0):
    match = Match(rules, seed)
    for _ in random_steps(match, seed):
        pass
    return match


def asked(match):
    """The first open decision."""
    return next(iter(match.pending.values()))


def play(match, *picks):
    """Answers one decision with each pick, and returns the public events that followed."""
    facts = [fact for pick in picks for fact in match.play(asked(match).answer(pick))]
    return [fact.public for fact in facts if fact.public]


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]
