"""Bluff's rules, one at a time."""

import pytest

from goblin_bluff.bluff import CALL, SEATS, BluffRules, Stack, events
from goblin_bluff.bluff.view import Claim
from goblin_bluff.game import IllegalMove, Match, Outcome, StaleMove
from tests.support.bluff import judge, put_down, rigged, turn
from tests.support.matches import asked, only


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize(("set_aside", "dealt"), [(False, 52), (True, 36)])
def test_the_deal_is_as_even_as_it_can_be(seats, set_aside, dealt):
    view = Match(BluffRules(seats=seats, set_aside=set_aside, starter=1), 1).view(0)
    assert (sum(view.counts), view.aside, view.turn, view.rank) == (dealt, 52 - dealt, 1, 2)
    assert view.counts[1] == max(view.counts) <= min(view.counts) + 1


@pytest.mark.parametrize(("ace", "lie"), [("AH", False), ("KD", True), ("2D", True)])
def test_an_ace_comes_between_king_and_two_and_is_neither(ace, lie):
    match = rigged("KH 5C", "2D KD AH", "2C 5D", rank=13)
    turn(match, "KH")
    _, reveal, taken = turn(match, ace, 2)
    assert (reveal.rank, reveal.lie, taken.seat, taken.count) == (14, lie, 1 if lie else 2, 2)
    _, reveal, _ = turn(match, "2C", 0)
    assert (reveal.seat, reveal.rank, reveal.lie) == (2, 2, False)


def test_a_mixed_play_is_a_lie():
    match = rigged("2C 2D 2H 9S 9H", "3C")
    _, reveal, taken = turn(match, "9S 2H 2C 2D", 1)
    assert reveal == events.CardsRevealed(
        0, 2, ("2C", "2D", "2H", "9S"), True, 1, 0, ("2C", "2D", "2H")
    )
    assert (taken.seat, taken.holds) == (0, 5)


@pytest.mark.parametrize("cards", ["", "2C 2D 2H 2S 9S", "3C", "2C 2C"])
def test_a_play_is_one_to_four_cards_of_ones_own(cards):
    with pytest.raises(IllegalMove):
        put_down(rigged("2C 2D 2H 2S 9S", "3C"), cards)


def test_a_caught_last_play_takes_the_pile_and_does_not_win():
    match = rigged("2C 9C", "9D", "4C 4D")
    turn(match, "2C")
    put_down(match, "9D")
    assert (match.outcome, match.view(0).over) == (None, False)
    judge(match, 0)
    assert (match.outcome, match.view(1).hand, asked(match).seat) == (None, ("2C", "9D"), 2)


@pytest.mark.parametrize(("card", "callers"), [("2C", (1,)), ("2C", ()), ("9C", ())])
def test_a_last_play_wins_if_it_is_true_or_not_called(card, callers):
    match = rigged(card, "3C 3D")
    turn(match, card, *callers)
    assert match.outcome == Outcome((0,), "went_out")
    assert match.view(1).over


def test_two_callers_get_one_ruling_and_the_nearest_clockwise_counts():
    match = rigged("9C", "9D", "2C 9H", "9S", "8S", starter=2)
    called, reveal, taken = turn(match, "2C", 1, 4)
    assert called == events.ClaimCalled(seat=2, caller=4, callers=(4, 1))
    assert (reveal.loser, taken.seat) == (4, 4)
    view = match.view(0)
    assert (view.counts, view.turn, view.rank) == ((1, 1, 1, 1, 2), 3, 3)


def test_a_call_names_its_play_so_it_cannot_challenge_the_next():
    match = rigged("2C 9C", "3C 9D", "9H 9S")
    put_down(match, "2C")
    call = next(d for d in match.pending.values() if d.seat == 2).answer(CALL)
    judge(match, 2)
    put_down(match, "9D")
    with pytest.raises(StaleMove):
        match.play(call)
    assert judge(match) == [events.ClaimPassed(1)]


def test_only_its_taker_sees_the_pile_and_not_in_the_order_played():
    match = rigged("KC 9C", "3C 9D", "9H 9S")
    turn(match, "KC")
    turn(match, "3C", 2)
    told = [only(match.events(seat), events.PileTaken)[0].cards for seat in range(3)]
    assert told == [None, None, ("3C", "KC")]


def test_at_the_limit_the_fewest_cards_win_and_ties_share():
    match = rigged("2C 9C", "3C 9D", "9H 9S", max_plays=2)
    turn(match, "2C")
    turn(match, "3C")
    assert match.outcome == Outcome((0, 1), "play_limit")
    assert match.view(2).over


def test_the_view_totals_claims_until_the_pile_is_taken_and_remembers_conduct():
    match = rigged("2C 2D 9C", "8C 9D", "9H 9S")
    turn(match, "2C 2D")
    assert match.view(1).coming == (3, 6, 9, 12, 2)
    put_down(match, "8C")
    view = match.view(1)
    assert (view.claimed[:3], view.pile, view.placed, view.coming[0]) == ((2, 1, 0), 3, 1, 6)
    assert view.conduct[0].claims == (Claim(2, 2),)
    judge(match, 2)
    view = match.view(0)
    assert (sum(view.claimed), view.pile) == (0, 0)
    assert view.conduct[1].lies == (Claim(3, 1, ("8C",), lie=True),)
    assert (view.conduct[1].caught, view.conduct[2].right_calls) == (1, 1)


def test_players_are_told_of_a_stacked_deal():
    assert rigged("2C", "3C").events(1)[0].stacked
    assert not Match(BluffRules(), 1).events(1)[0].stacked


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"seats": 1}, "2 to 6 players, not 1"),
        ({"seats": 7}, "2 to 6 players, not 7"),
        ({"ranks": "any"}, "try cycle, near, hold"),
        ({"first_rank": 7}, "Two .* or Ace"),
        ({"seats": 3, "play_on": True}, "4 seats or more"),
        ({"starter": 4}, "seat from 0 to 3"),
        ({"stack": Stack((("2C",), ("3C",)))}, "each of the 4 seats"),
        ({"seats": 2, "stack": Stack((("2C",), ()))}, "each of the 2 seats"),
        ({"seats": 2, "stack": Stack((("2C",), ("RESET",)))}, "'RESET' is not in the deck"),
        ({"seats": 2, "stack": Stack((("2C",), ("2C",)))}, "twice"),
        ({"seats": 2, "stack": Stack((("2C",), ("3C",)), 15)}, "first rank"),
    ],
)
def test_impossible_tables_are_refused_with_the_reason(fields, reason):
    with pytest.raises(ValueError, match=reason):
        BluffRules(**fields)
