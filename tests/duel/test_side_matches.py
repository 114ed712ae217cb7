"""The Matching Square, Grudge and Russian Roulette."""

from collections import Counter

from goblin_bluff.cards import RESET
from goblin_bluff.duel import DuelRules, Stack, events
from goblin_bluff.game import Match
from goblin_bluff.side_matches import SideMatchEnded, SideMatchRules, SideMatchStarted
from goblin_bluff.side_matches.roulette import RoulettePulled
from tests.support.matches import asked, only, play, play_out

THREE_NINES = ("9H", "believe", "9C", "believe", "9S", "believe")


def duel(seed=1, **rules):
    hands = (("9H", "9S", RESET), ("9C", "9D", "3C"))
    stack = Stack(hands, ("2C", "2D", "2H", "2S", "4C"), (14,) * 9)
    return Match(DuelRules(starter=0, hand=3, stack=stack, **rules), seed)


def finish_roulette(match):
    shown = []
    while match.pending and asked(match).kind == "pull":
        shown += play(match, "pull")
    return shown


def test_four_real_cards_of_a_rank_start_a_side_match_whatever_was_claimed():
    match = duel()
    shown = play(match, *THREE_NINES, "9D", "believe")
    assert only(shown, events.SquareFormed) == [events.SquareFormed(9)]
    assert match.view(0).side_match.name == "roulette"


def test_the_loser_takes_one_damage_and_the_duel_goes_on_where_it_stopped():
    match = duel(damage=2)
    play(match, *THREE_NINES, "9D", "believe")
    paused = match.view(0)
    shown = finish_roulette(match)
    [ended] = only(shown, SideMatchEnded)
    assert only(shown, events.KingHit) == [events.KingHit(ended.loser, 1, 4)]
    view = match.view(0)
    assert (view.hand, view.discard, view.turn) == ((*paused.hand, "4C"), paused.discard, 0)
    assert view.side_match is None


def test_side_match_damage_can_kill():
    match = duel(hp=1)
    play(match, *THREE_NINES, "9D", "believe")
    [ended] = only(finish_roulette(match), SideMatchEnded)
    assert match.outcome.winners == (1 - ended.loser,)


def test_a_square_needs_both_kings_alive():
    match = duel(hp=1)
    assert not only(play(match, *THREE_NINES, "9D", "call"), events.SquareFormed)
    assert match.outcome.winners == (0,)


def test_with_side_matches_off_a_square_is_in_the_record_alone():
    match = duel(side_matches=())
    play(match, *THREE_NINES, "9D", "believe")
    assert only([fact.secret for fact in match.facts], events.SquareFormed)
    assert not only(match.events(0) + match.events(1), events.SquareFormed)
    assert asked(match).kind == "place"


def test_the_reset_card_clears_a_half_made_square():
    match = duel()
    shown = play(match, *THREE_NINES[:4], RESET, "9S", "believe", "9D", "believe")
    assert not only(shown, events.SquareFormed)


def test_under_grudge_two_calls_in_a_row_start_a_side_match_and_are_spent():
    match = duel(grudge=True, hp=9)
    assert not only(play(match, "9H", "call", "3C", "believe", "2C", "call"), SideMatchStarted)
    assert only(play(match, "2D", "call"), events.GrudgeFlared)
    finish_roulette(match)
    assert not only(play(match, "9S", "call"), SideMatchStarted)


def test_a_play_starts_one_side_match_at_most():
    match = duel(grudge=True)
    shown = play(match, *THREE_NINES[:5], "call", "9D", "call") + finish_roulette(match)
    assert len(only(shown, SideMatchStarted)) == 1
    assert asked(match).kind == "place"


def test_roulette_alternates_until_one_of_six_chambers_fires():
    fired_on = Counter()
    for seed in range(600):
        match = play_out(SideMatchRules(starter=0), seed)
        pulls = only(match.events(0), RoulettePulled)
        assert [pull.seat for pull in pulls] == [0, 1, 0, 1, 0, 1][: len(pulls)]
        assert [pull.fired for pull in pulls] == [False] * (len(pulls) - 1) + [True]
        assert match.outcome.winners == (1 - pulls[-1].seat,)
        fired_on[len(pulls)] += 1
    assert sorted(fired_on) == [1, 2, 3, 4, 5, 6]
    assert min(fired_on.values()) > 70
