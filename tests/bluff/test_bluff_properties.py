"""What holds of any game of Bluff, however it is played."""

from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from goblin_bluff.bluff import SEATS, BluffRules, Stack, events
from goblin_bluff.bluff.ranks import RANK_RULES
from goblin_bluff.bluff.rules import PLAY_ON_SEATS
from goblin_bluff.cards import RANK_OF, deck_of
from goblin_bluff.game import WATCHER, Match, Move
from tests.support.matches import only, play_out

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
seeds = st.integers(0, 2**32)


@st.composite
def tables(draw):
    """The seats and house rules of a table."""
    seats = draw(st.sampled_from(SEATS))
    return {
        "seats": seats,
        "ranks": draw(st.sampled_from(list(RANK_RULES))),
        "quickest_call": draw(st.booleans()),
        "play_on": seats >= PLAY_ON_SEATS and draw(st.booleans()),
        "show_lies": draw(st.booleans()),
    }


def step(match, rng):
    """A random move, with calls rare enough and passes common enough for games to get on."""
    decision = rng.choice(list(match.pending.values()))
    if decision.kind == "challenge":
        picks = ["call" if rng.random() < 0.3 / match.rules.seats else "pass"]
    elif decision.least == 0 and rng.random() < 0.6:
        picks = []
    else:
        picks = rng.sample(decision.options, rng.randint(1, decision.most))
    match.play(decision.answer(*picks, millis=rng.randrange(3)))


@seeded
@given(seeds, tables(), st.booleans())
def test_cards_are_conserved_and_the_log_tells_every_play(seed, table, set_aside):
    match, rng = Match(BluffRules(**table, set_aside=set_aside, max_plays=40), seed), Random(seed)
    game = match.game
    dealt = sorted(card for hand in game.hands for card in hand)
    assert len(set(dealt)) == match.rules.dealt
    while match.pending:
        step(match, rng)
        view = match.view(WATCHER)
        assert sorted(sum(game.hands, (*game.pile, *game.cleared))) == dealt
        assert sum(view.counts) + view.pile + view.aside == 52
        assert not {decision.seat for decision in match.pending.values()} & set(view.out)
    plays = only(match.events(WATCHER), events.CardsPlayed)
    assert [(p.seat, p.rank, p.count) for p in plays] == [
        (entry.seat, entry.rank, entry.count) for entry in view.log
    ]
    assert sum(entry.count - entry.pile for entry in view.log) == view.pile
    assert {view.ending.places[seat] for seat in match.outcome.winners} == {1}


@seeded
@given(seeds, tables(), st.integers(0, 7))
def test_nobody_can_tell_games_apart_that_differ_only_in_hidden_cards(seed, table, seat):
    seats = table["seats"]
    seat = seat if seat < seats else WATCHER
    rng = Random(seed)
    cards = rng.sample(deck_of(), 52)

    def begin(order):
        stack = Stack(tuple(tuple(order[first:36:seats]) for first in range(seats)))
        return Match(BluffRules(**table, stack=stack, max_plays=14), seed)

    def known(match):
        return match.view(seat), match.events(seat), [d.seat for d in match.pending.values()]

    first, told = begin(cards), []
    while first.pending:
        told.append(known(first))
        step(first, rng)
    # What the rules let this seat see is worked out here, so that a leak cannot excuse itself.
    seen, pile = set() if seat == WATCHER else set(cards[seat:36:seats]), set()
    for fact in first.facts:
        match fact.secret or fact.public:
            case events.CardsPlayed(cards=played):
                pile |= set(played)
            case events.CardsRevealed():
                seen |= set(played)
            case events.PileTaken(seat=taker):
                seen |= pile if taker == seat else set()
                pile = set()
            case events.PileCleared():
                pile = set()
    hidden = [card for card in cards if card not in seen]
    swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    assert any(RANK_OF[old] != RANK_OF[new] for old, new in swap.items())

    second = begin([swap.get(card, card) for card in cards])
    for move, before in zip(first.moves, told, strict=True):
        assert known(second) == before
        picks = tuple(swap.get(pick, pick) for pick in move.picks)
        second.play(Move(move.seat, move.decision, picks, move.millis))
    assert second.events(seat) == first.events(seat)
    assert table["show_lies"] or known(second) == known(first)


def test_a_view_stays_small_but_for_a_few_bytes_a_play_in_the_log():
    view = play_out(BluffRules(seats=6), seed=1).view(0)
    assert len(view.log) > 60
    assert len(msgspec.json.encode(replace(view, log=()))) < 3500
    assert len(msgspec.json.encode(view.log)) < 40 * len(view.log)
