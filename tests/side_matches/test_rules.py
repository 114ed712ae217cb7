"""Each side match's rule, by example."""

from itertools import count

import pytest

from goblin_bluff.game import IllegalMove, Match, Outcome
from goblin_bluff.side_matches import SideMatchRules
from goblin_bluff.side_matches.base import SideMatchTied
from goblin_bluff.side_matches.chess.puzzles import puzzles
from goblin_bluff.side_matches.coin_flip import CoinLanded
from goblin_bluff.side_matches.dice_roll import DiceRolled, DiceShown
from goblin_bluff.side_matches.memory import TileTurned
from goblin_bluff.side_matches.poker.ranking import worth
from tests.support.matches import asked, only, play


def begin(name, seed=1):
    return Match(SideMatchRules(name=name, starter=0), seed)


def both(match, *answers):
    """Answers for seat 0 and seat 1, each a pick and the ms it took."""
    for decision, (pick, millis) in zip(list(match.pending.values()), answers, strict=True):
        match.play(decision.answer(pick, millis=millis))


@pytest.mark.parametrize("seed", range(6))
def test_the_caller_of_the_coin_wins_if_he_is_right(seed):
    match = begin("coin_flip", seed)
    [landed] = only(play(match, "heads"), CoinLanded)
    assert match.outcome.winners == (0 if landed.face == "heads" else 1,)


def test_dice_stay_hidden_until_the_higher_sum_wins():
    match = begin("dice_roll")
    kept = match.view(0).dice
    assert [roll.dice for roll in only(match.events(0), DiceRolled)] == [kept, None]
    assert match.view(0).rival_dice is None
    shown = play(match, "keep", "reroll")
    assert only(shown, DiceRolled) == [DiceRolled(1, again=True)]
    [end] = only(shown, DiceShown)
    assert end.dice[0] == kept
    assert match.outcome.winners == (end.sums.index(max(end.sums)),)


@pytest.mark.parametrize(
    ("throws", "winner"),
    [
        ("rock scissors rock rock paper rock", 0),
        ("paper scissors paper rock rock paper", 1),
        ("scissors paper" + " rock rock" * 6, 0),
    ],
)
def test_rock_paper_scissors_goes_to_two_throws_or_the_leader_after_seven(throws, winner):
    match = begin("rock_paper_scissors")
    play(match, *throws.split())
    assert match.outcome == Outcome((winner,), "contest")


def test_a_tie_is_replayed_twice_and_then_a_coin_decides():
    match = begin("rock_paper_scissors")
    shown = play(match, *["rock"] * 2 * 7 * 3)
    assert [tie.coin for tie in only(shown, SideMatchTied)] == [False, False, True]
    assert match.outcome.reason == "coin"


def test_arm_wrestling_spends_strength_and_an_equal_push_is_nobodys():
    match = begin("arm_wrestling")
    play(match, "4", "4", "6", "1")
    assert (match.view(0).score, match.view(0).strength) == ((1, 0), (0, 5))
    with pytest.raises(IllegalMove):
        play(match, "1")
    play(match, "0", "0")
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("first", "second", "score"),
    [
        (200, 300, (1, 0)),
        (-1, 900, (0, 1)),
        (-1, None, (0, 1)),
        (None, 900, (0, 1)),
        (-5, -9, (0, 0)),
    ],
)
def test_the_quicker_reaction_takes_the_round_and_a_false_start_loses_it(first, second, score):
    match = begin("reaction_test")
    wait = match.view(0).wait
    both(match, *(("miss", 0) if t is None else ("strike", wait + t) for t in (first, second)))
    assert match.view(0).score == score


def test_two_rounds_win_the_reaction_test():
    match = begin("reaction_test")
    for _ in range(2):
        both(match, ("miss", 0), ("strike", 5000))
    assert match.outcome.winners == (1,)


def test_in_memory_a_pair_earns_another_turn_and_three_pairs_win():
    tiles = [only(play(begin("memory"), str(n)), TileTurned)[0].picture for n in range(10)]
    pairs = [[str(n) for n in range(10) if tiles[n] == picture] for picture in sorted(set(tiles))]
    match = begin("memory")
    play(match, pairs[0][0], pairs[1][0])
    assert (asked(match).seat, match.view(0).pictures) == (1, (None,) * 10)
    play(match, *pairs[0], *pairs[1])
    assert (asked(match).seat, len(asked(match).options)) == (1, 6)
    play(match, *pairs[2])
    assert match.outcome.winners == (1,)


def test_memory_ends_between_players_who_never_find_a_pair():
    match = begin("memory")
    for moves in count():
        if not match.pending:
            break
        play(match, asked(match).options[0])
        assert moves < 3 * 60


def test_poker_exchanges_up_to_three_cards_and_the_better_hand_wins():
    match = begin("poker")
    first, second = match.pending.values()
    assert not any(
        card in repr((match.events(0), match.view(0))) for card in map(repr, second.options)
    )
    with pytest.raises(IllegalMove, match="0 to 3"):
        match.play(first.answer(*first.options[:4]))
    match.play(first.answer(*first.options[:3]))
    match.play(second.answer())
    view = match.view(0)
    assert set(view.hand) & set(first.options) == set(first.options[3:])
    assert view.rival_hand == second.options
    assert match.outcome.winners == (int(worth(view.rival_hand) > worth(view.hand)),)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        (("mate", 9000), ("none", 100), (0,)),
        (("mate", 9000), ("mate", 8999), (1,)),
        (("mate", 20001), ("mate", 20000), (1,)),
        (("none", 1), ("none", 2), None),
    ],
)
def test_in_chess_the_only_or_the_quicker_solver_wins(first, second, winners):
    match = begin("chess")
    [mate] = [puzzle.mate for puzzle in puzzles() if puzzle.board == match.view(0).board]
    assert match.view(0).mate is None
    both(match, *((pick.replace("mate", mate), millis) for pick, millis in (first, second)))
    assert (match.outcome and match.outcome.winners) == winners
