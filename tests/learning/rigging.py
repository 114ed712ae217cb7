"""Duels of the Ladder that one call will decide."""

from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.duel import Stack
from goblin_bluff.game import Match
from goblin_bluff.ladder import campaign
from goblin_bluff.table import Record
from tests.support.matches import play


def last_play(name, win, **staging):
    """A record in which the King has claimed an Ace, and a call wins if `win` or else loses."""
    plan = next(rung for rung in campaign().rungs if rung.opponent == name).plan(Library())
    stack = Stack(hands=((), ("AS", "KS")), claims=(14,))
    match = Match(replace(plan.rules, hp=1, starter=1, stack=stack), seed=1)
    play(match, "KS" if win else "AS")
    return Record.of(match, plan.players, replace(plan.staging, **staging))
