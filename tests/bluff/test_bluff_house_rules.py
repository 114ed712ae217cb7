"""Bluff's house rules, and what a finished game shows."""

import pytest

from goblin_bluff.bluff import CALL, NAME_RANK, PASS, BluffRules, events
from goblin_bluff.bluff.view import Award, Call, Lie, Logged
from goblin_bluff.game import WATCHER, IllegalMove, Match, Outcome
from tests.support.bluff import judge, pass_turn, put_down, rigged, turn
from tests.support.matches import asked


def test_the_cycle_may_start_at_the_ace():
    match = Match(BluffRules(first_rank=14, starter=0), 1)
    assert (match.events(0)[0].rank, match.view(0).ranks) == (14, (14,))
    turn(match, match.view(0).hand[0])
    assert match.view(0).rank == 2


def test_near_allows_any_rank_on_an_empty_pile_and_else_the_last_and_its_neighbours():
    match = rigged("AC 9C 9D", "2C 5D", "7H 9S", ranks="near")
    assert (match.view(1).rank, len(match.view(1).ranks), match.view(0).coming) == (0, 13, ())
    turn(match, "AC as 14")
    put_down(match, "2C")
    assert (asked(match).options, asked(match).default) == (("13", "14", "2"), ("2",))
    with pytest.raises(IllegalMove):
        match.play(asked(match).answer("3"))
    match.play(asked(match).answer("2"))
    judge(match, 0)
    assert (asked(match).seat, len(match.view(0).ranks)) == (2, 13)


def test_the_others_learn_nothing_between_the_cards_and_their_rank():
    match = rigged("AC 9C 9D", "2C 5D", ranks="near")
    before = [(match.view(seat), match.events(seat)) for seat in (1, WATCHER)]
    put_down(match, "9D 9C")
    assert (asked(match).kind, match.view(0).chosen) == (NAME_RANK, ("9C", "9D"))
    assert [(match.view(seat), match.events(seat)) for seat in (1, WATCHER)] == before


def test_out_of_time_a_player_names_the_rank_that_he_holds_most_of():
    match = rigged("2C 9C 9D", "3C", ranks="near")
    for _ in range(2):
        match.play(asked(match).answer(*asked(match).default))
    assert match.events(0)[-1] == events.CardsPlayed(0, 9, 2, 1, 2, ("9C", "9D"))


def test_in_hold_the_leader_must_play_and_the_others_may_pass_and_play_later():
    match = rigged("7C 7D 2C", "7H 3C", "9H 9S", ranks="hold")
    with pytest.raises(IllegalMove):
        pass_turn(match)
    turn(match, "7C as 7")
    assert (asked(match).least, asked(match).default) == (0, ())
    assert pass_turn(match) == [events.TurnPassed(1)]
    assert match.view(0).passed == (1,)
    turn(match, "9H")
    pass_turn(match)
    turn(match, "7H")
    view = match.view(0)
    assert (view.rank, view.pile, view.passed, view.plays_left) == (7, 3, (), 297)


def test_in_hold_a_play_that_all_pass_on_clears_the_pile_and_its_player_leads():
    match = rigged("7C 2C", "8H 3C", "9H 9S", ranks="hold")
    turn(match, "7C as 7")
    turn(match, "8H")
    pass_turn(match)
    assert pass_turn(match) == [events.TurnPassed(0), events.PileCleared(1, 2)]
    view = match.view(2)
    assert (view.turn, view.pile, view.aside, len(view.ranks)) == (1, 0, 48, 13)
    assert view.log == (Logged(0, 7, 1), Logged(1, 7, 1, pile=2))


@pytest.mark.parametrize(("cards", "leader"), [("7C as 7", 0), ("2C as 7", 2)])
def test_in_hold_whoever_was_right_about_a_call_leads(cards, leader):
    match = rigged("7C 2C", "8H 3C", "9H 9S", ranks="hold")
    turn(match, cards, 2)
    assert (asked(match).seat, asked(match).least) == (leader, 1)


@pytest.mark.parametrize(
    ("times", "callers"),
    [
        ({1: 900, 2: 400, 3: 650}, (2, 3, 1)),
        ({1: 0, 3: 5000}, (3, 1)),
        ({2: 300, 3: 300}, (2, 3)),
        ({2: 0, 3: 0}, (2, 3)),
    ],
)
def test_the_quickest_call_counts_whichever_arrives_first(times, callers):
    match = rigged("9C 9D", "3C", "4C", "5C", quickest_call=True)
    put_down(match, "9C")
    for decision in reversed(list(match.pending.values())):
        pick = CALL if decision.seat in times else PASS
        facts = match.play(decision.answer(pick, millis=times.get(decision.seat, 1)))
    millis = tuple(times[seat] for seat in callers)
    assert facts[0].public == events.ClaimCalled(0, callers[0], callers, millis)


def test_playing_on_goes_until_two_are_left_who_are_placed_by_their_cards():
    match = rigged("2C", "3C 6C", "4C 9C 9D 9H", "5C 8C 8D", play_on=True)
    assert turn(match, "2C")[-1] == events.WentOut(0, 1)
    assert (match.view(1).coming[:2], match.view(0).coming) == ((3, 6), ())
    put_down(match, "3C")
    assert [decision.seat for decision in match.pending.values()] == [2, 3]
    judge(match)
    for cards in ("4C", "5C", "6C"):
        turn(match, cards)
    ending = match.view(0).ending
    assert match.outcome == Outcome((0,), "went_out")
    assert (ending.places, ending.points) == ((1, 2, 4, 3), (3, 2, 0, 1))


def test_the_lead_of_a_player_who_is_out_passes_clockwise():
    table = ("7C", "3C 6C", "4C 9C", "5C 8C")
    called = rigged(*table, ranks="hold", play_on=True)
    turn(called, "7C as 7", 2)
    cleared = rigged(*table, ranks="hold", play_on=True)
    turn(cleared, "7C as 7")
    assert [pass_turn(cleared)[-1] for _ in range(3)][-1] == events.PileCleared(0, 1)
    assert (asked(called).seat, asked(cleared).seat) == (1, 1)


def test_first_place_stands_when_playing_on_meets_the_limit():
    match = rigged("2C", "3C 6C", "4C", "5C 8C", play_on=True, max_plays=2)
    turn(match, "2C")
    turn(match, "3C")
    assert match.outcome == Outcome((0,), "play_limit")
    assert match.view(0).ending.places == (1, 2, 2, 4)


def test_calling_the_winning_play_in_vain_costs_no_place():
    match = rigged("3C", "9C 9D 9H", "2C 2D 2H 8C", starter=2)
    turn(match, "2C 2D 2H")
    turn(match, "3C", 2)
    view = match.view(0)
    assert (view.counts, view.ending.counts, view.ending.places) == (
        (0, 3, 5),
        (0, 3, 1),
        (1, 3, 2),
    )


def last_view(**rules):
    match = rigged("2C 9C 9D 6C 8C", "KC KD 7C 5H QS", max_plays=7, **rules)
    for cards, *callers in [("2C",), ("KC",), ("9C 9D",), ("5H", 0), ("6C",), ("KD", 0), ("8C",)]:
        turn(match, cards, *callers)
    return match.view(WATCHER)


def test_the_log_tells_each_claim_call_and_pile():
    assert last_view().log[2:4] == (
        Logged(0, 4, 2),
        Logged(1, 5, 1, pile=5, call=Call(caller=0, lie=False, taker=0, shown=("5H",))),
    )


def test_the_ending_shows_the_lies_that_got_through_and_the_awards():
    ending = last_view(show_lies=True).ending
    assert ending.lies == (Lie(1, 1, 3, ("KC",), ()), Lie(2, 0, 4, ("9C", "9D"), ()))
    assert ending.awards == (
        Award("boldest_lie", seat=0, count=4, play=2),
        Award("best_call", seat=0, count=2, play=5),
        Award("worst_call", seat=0, count=5, play=3),
    )


def test_a_table_that_does_not_show_the_lies_gives_no_award_for_them():
    ending = last_view().ending
    assert ending.lies is None
    assert [award.kind for award in ending.awards] == ["best_call", "worst_call"]


def test_the_smoothest_liar_got_the_most_lies_through():
    match = rigged("9C 9D", "3C 3D", show_lies=True)
    for cards in ("9C", "3C", "9D"):
        turn(match, cards)
    assert Award("smoothest_liar", seat=0, count=2) in match.view(1).ending.awards
