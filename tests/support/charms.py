"""Duels with charms, from a stacked deck."""

from goblin_bluff.content import Library
from goblin_bluff.content.charm import Charm, Trick
from goblin_bluff.duel import DuelRules, Stack
from goblin_bluff.duel.effects.charms import Charms
from goblin_bluff.duel.effects.sack import Sack
from goblin_bluff.duel.play import Side
from goblin_bluff.game import Match
from goblin_bluff.long_con import Book

BOOK = Book.of(Library())
HELD = {
    **{
        name: each.held(name)
        for kind in (Charm, Trick)
        for name, each in Library().all(kind).items()
    },
    **{name: king.law for name, king in BOOK.kings.items()},
}


def charmed(own="", rival="", *, hp=(9, 9), more=(), **rules):
    """Smuggler's rules, with what each seat holds given as ids between spaces."""
    held = [[HELD[name] for name in names.split()] for names in (own, rival)]
    return DuelRules(
        own_claim_rate=0.75,
        sides=tuple(Side(hearts, 12, hand=5, damage=1) for hearts in hp),
        effects=(Charms.spec(held=held), *Sack.for_both(21, 1), *more),
        **rules,
    )


def scripted(own, plays, rival="", **rules):
    """Play turns such as `KD/5 believe`: a card, its claim and the answer. Seat 0 starts.

    Any other word, such as `trick:raise`, is picked where it stands.
    """
    words = plays.replace(",", " ").split()
    placed = [word.split("/") for word in words if "/" in word]
    cards, claims = tuple(card for card, _ in placed), tuple(int(claim) for _, claim in placed)
    stack = Stack(draws=cards, claims=claims)
    match = Match(charmed(own, rival, starter=0, stack=stack, **rules), seed=1)
    for word in words:
        [decision] = match.pending.values()
        match.play(decision.answer(word.split("/")[0]))
    return match
