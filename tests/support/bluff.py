"""Rigged games of Bluff, and whole plays in one call."""

from goblin_bluff.bluff import CALL, PASS, BluffRules, Stack
from goblin_bluff.game import Match
from tests.support.matches import asked


def stacked(*hands, rank=2, starter=0, **rules):
    """Rules that deal `hands`, each a string of card codes."""
    stack = Stack(tuple(tuple(hand.split()) for hand in hands), rank)
    return BluffRules(seats=len(hands), starter=starter, stack=stack, **rules)


def rigged(*hands, **rules):
    return Match(stacked(*hands, **rules), seed=1)


def put_down(match, cards):
    """Plays `cards`, such as "2C 9D", or "2C 9D as 7" where the player names the rank."""
    cards, _, rank = cards.partition(" as ")
    match.play(asked(match).answer(*cards.split()))
    if rank:
        match.play(asked(match).answer(rank))


def pass_turn(match):
    return [fact.public for fact in match.play(asked(match).answer())]


def judge(match, *callers):
    """Closes the window, farthest seat first, and returns the public events that follow."""
    for decision in reversed(list(match.pending.values())):
        facts = match.play(decision.answer(CALL if decision.seat in callers else PASS))
    return [fact.public for fact in facts]


def turn(match, cards, *callers):
    put_down(match, cards)
    return judge(match, *callers)
