"""What holds of any game of Bluff, however it is played."""

from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from goblin_bluff.bluff import SEATS, BluffRules, Stack, events
from goblin_bluff.cards import RANK_OF, deck_of
from goblin_bluff.game import Match, Move
from tests.support.matches import play_out, random_steps

seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)
seeds = st.integers(0, 2**32)
tables = st.sampled_from(SEATS)


@seeded
@given(seeds, tables, st.booleans())
def test_cards_are_conserved(seed, seats, set_aside):
    match = Match(BluffRules(seats=seats, set_aside=set_aside, max_plays=25), seed)
    dealt = sorted(card for hand in match.game.hands for card in hand)
    assert len(set(dealt)) == match.rules.dealt
    for _ in random_steps(match, seed):
        assert sorted(sum(match.game.hands, tuple(match.game.pile))) == dealt


@seeded
@given(seeds, tables, st.integers(0, 5))
def test_a_seat_cannot_tell_games_apart_that_differ_only_in_hidden_cards(seed, seats, seat):
    seat %= seats
    rng = Random(seed)
    cards = rng.sample(deck_of(), 52)

    def begin(order):
        stack = Stack(tuple(tuple(order[first:42:seats]) for first in range(seats)))
        return Match(BluffRules(seats=seats, stack=stack, max_plays=10), seed)

    first, told = begin(cards), []
    while first.pending:
        decision = rng.choice(list(first.pending.values()))
        told.append((first.view(seat), first.events(seat)))
        if decision.kind == "play":
            picks = rng.sample(decision.options, rng.randint(1, decision.most))
        else:
            picks = ["call" if rng.random() < 0.3 / seats else "pass"]
        first.play(decision.answer(*picks))
    # What the rules let this seat see is worked out here, so that a leak cannot excuse itself.
    seen, pile = set(cards[seat:42:seats]), set()
    for fact in first.facts:
        match fact.secret or fact.public:
            case events.CardsPlayed(cards=played):
                pile |= set(played)
            case events.CardsRevealed():
                seen |= set(played)
            case events.PileTaken(seat=taker):
                seen |= pile if taker == seat else set()
                pile = set()
    hidden = [card for card in cards if card not in seen]
    swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    assert any(RANK_OF[old] != RANK_OF[new] for old, new in swap.items())

    second = begin([swap.get(card, card) for card in cards])
    for move, before in zip(first.moves, told, strict=True):
        assert (second.view(seat), second.events(seat)) == before
        second.play(Move(move.seat, move.decision, tuple(swap.get(p, p) for p in move.picks)))
    assert (second.view(seat), second.events(seat)) == (first.view(seat), first.events(seat))


def test_a_view_stays_small_however_long_the_game():
    match = play_out(BluffRules(seats=6), seed=1)
    assert sum(conduct.plays for conduct in match.view(0).conduct) > 60
    assert len(msgspec.json.encode(match.view(0))) < 3500
