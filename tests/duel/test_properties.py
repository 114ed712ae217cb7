"""What holds of any duel, however it is played."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from goblin_bluff.cards import RESET, deck_of
from goblin_bluff.duel import DuelRules, Stack, events
from goblin_bluff.game import Match, Move
from tests.support.matches import only, random_steps

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
seeds = st.integers(0, 2**32)


@seeded
@given(seeds, st.sampled_from([12, 32, 52]), st.integers(1, 5), st.booleans())
def test_cards_are_conserved(seed, deck, hand, grudge):
    rules = DuelRules(deck=deck, hand=hand, hp=12, grudge=grudge)
    match = Match(rules, seed)
    piles = match.game.piles
    for _ in random_steps(match, seed):
        played_reset = [RESET for _ in only(match.events(0), events.ResetPlayed)]
        centre = [piles.centre] if piles.centre else []
        found = piles.deck + piles.discard + piles.hands[0] + piles.hands[1] + centre
        assert sorted(found + played_reset) == sorted([*deck_of(rules.ranks), RESET])


@seeded
@given(seeds, st.sampled_from([0, 1]))
def test_a_seat_cannot_tell_matches_apart_that_differ_only_in_hidden_cards(seed, seat):
    rng = Random(seed)
    cards = rng.sample(deck_of(), 52)
    claims = tuple(rng.choices(range(2, 15), k=30))

    def begin(order):
        stack = Stack((tuple(order[:5]), tuple(order[5:10])), tuple(order[10:]), claims)
        return Match(DuelRules(hp=3, max_plays=30, side_matches=(), stack=stack), seed)

    first = begin(cards)
    told = [(first.view(seat), first.events(seat)) for _ in random_steps(first, seed)]
    seen = repr(first.events(seat))
    hidden = [card for card in cards if repr(card) not in seen]
    swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    assert len(swap) > 5

    second = begin([swap.get(card, card) for card in cards])
    for move, before in zip(first.moves, told, strict=True):
        assert (second.view(seat), second.events(seat)) == before
        picks = tuple(swap.get(pick, pick) for pick in move.picks)
        second.play(Move(move.seat, move.decision, picks))
    assert second.events(seat) == first.events(seat)
