"""A turn of the duel, rule by rule."""

from collections import Counter

import pytest

from goblin_bluff.cards import RANK_OF, RESET
from goblin_bluff.duel import DuelRules, Stack, events
from goblin_bluff.duel.view import Known
from goblin_bluff.game import Match, Outcome
from tests.support.matches import asked, only, play


def duel(draws=("2C", "2D", "2H"), claims=(13, 13, 13), **rules):
    stack = Stack((("KH", "KS", "4C"), ("KD", "9S", "9H")), draws, claims)
    return Match(DuelRules(starter=0, hand=3, stack=stack, **rules), seed=1)


def test_the_player_draws_one_card_and_may_place_any():
    match = duel()
    assert (asked(match).seat, asked(match).options) == (0, ("KH", "KS", "4C", "2C"))
    assert match.events(0)[-2:] == [events.CardDrawn(0, 46, "2C"), events.ClaimSet(0, 13)]
    assert match.events(1)[-2:] == [events.CardDrawn(0, 46), events.ClaimSet(0, 13)]


def test_a_believed_card_is_never_shown_and_hurts_nobody():
    match = duel()
    assert play(match, "4C", "believe")[:3] == [
        events.CardPlaced(0, 13),
        events.ClaimBelieved(1),
        events.CardDiscarded(1),
    ]
    assert "4C" not in repr((match.events(1), match.view(1)))
    assert (match.view(0).hp, asked(match).seat) == ((5, 5), 1)


@pytest.mark.parametrize(("card", "lie", "hp"), [("4C", True, (4, 5)), ("KS", False, (5, 4))])
def test_a_call_costs_the_liar_or_the_wrong_caller(card, lie, hp):
    match = duel()
    [reveal] = only(play(match, card, "call"), events.CardRevealed)
    assert reveal == events.CardRevealed(0, 13, card, lie, loser=hp.index(4))
    assert match.view(0).hp == hp


def test_the_first_king_at_no_hp_loses():
    match = duel(hp=1, damage=2)
    play(match, "4C", "call")
    assert (match.outcome, match.view(0).hp) == (Outcome((1,), "knockout"), (0, 1))


@pytest.mark.parametrize(("answer", "winners"), [("believe", ()), ("call", (0,))])
def test_at_the_play_limit_more_hp_wins_and_level_hp_draws(answer, winners):
    match = duel(max_plays=2)
    play(match, "KH", "believe", "9S", answer)
    assert match.outcome == Outcome(winners, "play_limit")


def test_two_trusting_kings_draw_after_500_plays():
    match = Match(DuelRules(side_matches=()), 0)
    while match.pending:
        play(match, asked(match).options[0])
    assert (match.view(0).plays, match.outcome.winners) == (500, ())


def test_the_tracker_counts_held_revealed_and_own_played_copies():
    match = duel()
    play(match, "KH", "believe", "KD", "call")
    assert match.view(0).known == Known(in_hand=1, revealed=1, played=1)
    assert match.view(1).known == Known(in_hand=0, revealed=1, played=0)


def test_an_empty_deck_is_refilled_from_the_discard_which_is_then_unseen():
    stack = Stack(((RESET, "KH", "KS"), ("KD", "KC", "AS")), claims=(13,) * 9)
    match = Match(DuelRules(deck=8, hand=3, starter=0, stack=stack), 0)
    play(match, "KH", "call", "KD", "call", "KS")
    assert (match.view(0).deck, match.view(0).known.revealed) == (0, 2)
    assert only(play(match, "call"), events.DeckRefilled) == [events.DeckRefilled(3)]
    assert (match.view(0).discard, match.view(0).known.revealed) == (0, 0)


def test_the_reset_card_is_never_dealt():
    for seed in range(200):
        deals = only([fact.secret for fact in Match(DuelRules(), seed).facts], events.HandDealt)
        assert [(len(deal.cards), RESET in deal.cards) for deal in deals] == [(5, False)] * 2


def test_the_reset_card_clears_the_table_and_its_player_goes_again():
    match = duel(draws=("2C", "2D", RESET), claims=(13, 13, 13, 13))
    play(match, "KH", "call", "9S", "believe")
    shown = play(match, RESET)
    assert shown == [events.ResetPlayed(0, 46), events.CardDrawn(0, 45), events.ClaimSet(0, 13)]
    view, piles = match.view(0), match.game.piles
    assert (view.hand[:3], view.hp, view.discard) == (("KS", "4C", "2C"), (5, 4), 0)
    assert view.known.revealed == 0
    assert (asked(match).seat, asked(match).kind) == (0, "place")
    assert RESET not in piles.deck + piles.discard + piles.hands[0]


def test_the_reset_card_may_be_held():
    match = duel(draws=(RESET, "2D", "2H"))
    play(match, "KH", "believe", "9S", "believe")
    assert RESET in asked(match).options


def test_one_claim_in_four_copies_a_card_of_the_hand_and_the_rest_are_even():
    stack = Stack((("KH", "KS"), ()), draws=(RESET,))
    rules = DuelRules(deck=32, hand=2, starter=0, stack=stack)
    claims = Counter(Match(rules, seed).view(0).claim for seed in range(3200))
    assert set(claims) == set(range(7, 15))
    assert claims.pop(RANK_OF["KH"]) == pytest.approx(800 + 300, abs=80)
    assert list(claims.values()) == pytest.approx([300] * 7, abs=55)


def test_players_are_told_of_a_stacked_deck():
    assert duel().events(1)[0].stacked
    assert not Match(DuelRules(), 0).events(1)[0].stacked


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"deck": 8, "hand": 4}, "nothing to draw"),
        ({"side_matches": ("darts",)}, "darts"),
        ({"starter": 2}, "starter"),
        ({"deck": 32, "stack": Stack(draws=("2C",))}, "2C"),
        ({"stack": Stack((("2C",), ("2C",)))}, "twice"),
        ({"deck": 32, "stack": Stack(claims=(3,))}, "claim 3"),
    ],
)
def test_impossible_rules_are_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        DuelRules(**rules)
