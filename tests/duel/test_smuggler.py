"""Smuggler: the sack, its spill and its secrecy."""

from random import Random

import pytest
from msgspec.structs import replace

from goblin_bluff.cards import RANK_OF, RESET
from goblin_bluff.content import Library, Modifier
from goblin_bluff.duel import Stack, events
from goblin_bluff.duel.effects.sack import LieShown, Prospect, SackFilled, SackSpilled
from goblin_bluff.game import WATCHER, Match
from goblin_bluff.table import Table
from tests.support.matches import asked, only, play, play_out

LIBRARY = Library()
HANDS = ("AS", "KS", "7S", "8S", "2S"), ("3H", "3D", "3C", "3S", "4H")
DRAWS = ("9C", "9D", "TC", "TD", "JC", "JD", "QC", "QD")
TRUTH = ("3H", "believe")


def smuggler(*modifiers, hands=HANDS, draws=DRAWS, claims=(2, 3) * 4, **changes):
    rules = LIBRARY.variant("smuggler", modifiers).rules()
    return Match(replace(rules, starter=0, stack=Stack(hands, draws, claims), **changes), seed=1)


def sack(match, seat=0):
    [view] = match.view(seat).effects
    return view


def test_a_believed_lie_adds_its_real_card_and_a_truth_nothing():
    match = smuggler()
    play(match, "KS", "believe", *TRUTH, "2S", "believe")
    assert (sack(match).total, sack(match, 1).total) == (13, 0)
    assert [event.asides for event in only(match.events(0), events.ClaimBelieved)] == [
        (SackFilled(13, 13, "KS"),),
        (),
        (),
    ]


def test_at_21_it_spills_each_lie_and_carries_nothing_over():
    match = smuggler()
    told = play(match, "AS", "believe", *TRUTH, "8S", "believe")
    start = told.index(SackSpilled(0, 22, 2, limit=21))
    assert told[start + 1 : start + 4] == [
        LieShown(0, 2, "AS", 14, seen=True),
        LieShown(0, 2, "8S", 8, seen=True),
        events.KingHit(1, 1, 4),
    ]
    assert sack(match).total == 0
    rival = match.view(1)
    assert [count.rank for count in rival.ranks if count.known.revealed] == [8, 14]
    assert [past.card for past in rival.history] == ["AS", "3H", "8S"]


def test_at_20_it_holds():
    match = smuggler()
    assert not only(play(match, "KS", "believe", *TRUTH, "7S", "believe"), SackSpilled)


def test_the_view_says_what_each_card_would_add_and_changes_nothing():
    match = smuggler()
    play(match, "KS", "believe", *TRUTH)
    facts = list(match.facts)
    prospects = {prospect.card: prospect for prospect in sack(match).prospects}
    assert prospects["2S"] == Prospect("2S", 0, spills=False)
    assert prospects["7S"] == Prospect("7S", 7, spills=False)
    assert prospects["8S"] == Prospect("8S", 8, spills=True)
    assert (match.facts, sack(match).total, len(match.view(0).history)) == (facts, 13, 2)
    assert sack(match, 1).prospects == ()


def test_a_caught_lie_costs_the_damage_and_leaves_the_sack_alone():
    match = smuggler()
    play(match, "KS", "believe", *TRUTH, "AS", "call")
    assert (sack(match).total, match.view(0).hp) == (13, (4, 5))


def test_no_modifier_doubles_a_spill():
    match = smuggler("double-damage")
    play(match, "AS", "believe", *TRUTH, "KS", "believe")
    assert match.view(0).hp == (5, 4)


def test_the_reset_card_empties_both_sacks_unseen_and_clears_the_history():
    match = smuggler(draws=("9C", "9D", RESET))
    told = play(match, "AS", "believe", "4H", "believe", RESET)
    assert (sack(match).total, sack(match, 1).total, match.view(0).history) == (0, 0, ())
    assert not only(told, LieShown)


def test_a_lie_told_before_a_shuffle_does_not_count_as_revealed():
    rules = replace(LIBRARY.variant("smuggler").rules(), deck=16, hand=5, hp=30)
    stale = 0
    for seed in range(10):
        match, placed_since_shuffle = play_out(rules, seed), set()
        for event in (fact.secret or fact.public for fact in match.facts):
            if isinstance(event, events.DeckRefilled | events.ResetPlayed):
                placed_since_shuffle.clear()
            elif isinstance(event, events.CardPlaced):
                placed_since_shuffle.add(event.card)
            elif isinstance(event, LieShown) and event.card not in placed_since_shuffle:
                assert not event.seen
                stale += 1
    assert stale > 10


def test_a_spill_comes_before_a_side_match():
    hands = ("AS", "AD"), ("AH", "AC")
    match = smuggler(hands=hands, claims=(2, 14, 2, 2))
    told = play(match, "AS", "believe", "AH", "believe", "AD", "believe", "AC", "believe")
    assert told.index(only(told, SackSpilled)[0]) < told.index(events.SquareFormed(14))
    assert "Matching Square" in match.view(0).side_match.stakes.reason


@pytest.mark.parametrize("seat", [1, WATCHER])
def test_a_shut_sack_reaches_nobody_else_nor_the_timing(seat):
    def told(card):
        table = Table(smuggler(), {}, now=0.0)
        updates = table.open(0.0)
        for pick in (card, "believe", *TRUTH):
            updates += table.submit(asked(table.match).answer(pick), 0.0)
        timing = [[beat.seconds for beat in update.beats] for update in updates]
        theirs = [update for update in updates if update.seat == seat]
        return timing, theirs, table.match.view(seat), table.match.events(seat)

    assert told("2S") == told("7S") == told("AS")


def test_three_claims_in_four_come_from_the_hand():
    held = claims = 0
    for seed in range(150):
        match, rng = Match(LIBRARY.variant("smuggler").rules(), seed), Random(seed)
        while (decision := asked(match)) and len(match.moves) < 14:
            if decision.kind == "place":
                claims += 1
                held += match.view(0).claim in map(RANK_OF.get, decision.options)
            placing = decision.kind == "place"
            match.play(decision.answer(rng.choice(decision.options) if placing else "believe"))
    assert held / claims == pytest.approx(0.75 + 0.25 * 0.39, abs=0.03)


@pytest.mark.parametrize("modifier", LIBRARY.all(Modifier))
def test_it_plays_with_every_modifier(modifier):
    match = play_out(LIBRARY.variant("smuggler", [modifier]).rules(), seed=3)
    assert match.outcome.reason == "knockout"
