"""What each level of computer player does, and that each beats the one below."""

from random import Random

import numpy as np
import pytest

from goblin_bluff.ai.bluff import LEVELS, create
from goblin_bluff.ai.bluff.beliefs import Beliefs
from goblin_bluff.ai.bluff.outlook import exposure
from goblin_bluff.ai.bluff.search import HORIZON, TURNS, Prospect, Search
from goblin_bluff.bluff import CALL, BluffRules
from goblin_bluff.bluff.ranks import RANK_RULES
from goblin_bluff.content import Library
from goblin_bluff.game import Match, Outcome
from goblin_bluff.simulation import Series, play_out
from tests.support.bluff import put_down, rigged, turn
from tests.support.matches import asked, random_move

LIBRARY = Library()
SEEDS = 40


def choices(level, match, seat):
    """What bots of several seeds would answer in `seat`, having heard only its events."""
    decision = next(d for d in match.pending.values() if d.seat == seat)
    answers = []
    for seed in range(SEEDS):
        bot = create(level, seat, seed, LIBRARY)
        for event in match.events(seat):
            bot.observe(event)
        answers.append(bot.decide(decision).picks)
    return answers


def call_rate(level, match, seat):
    return choices(level, match, seat).count((CALL,)) / SEEDS


def test_easy_sometimes_lies_needlessly_and_medium_never_does():
    match = rigged("2C 2D 9C 9D KH", "3C")
    assert {len(picks) for picks in choices("easy", match, 0)} == {2, 3}
    assert set(choices("medium", match, 0)) == {("2C", "2D")}


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_every_last_play_is_called(level):
    match = rigged("2C", "3C 3D")
    put_down(match, "2C")
    assert call_rate(level, match, 1) == 1


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_an_impossible_claim_is_called_and_a_possible_one_seldom(level):
    match = rigged("2C 9C 9D 9H", "2D 2H 2S 3C", "4C 4D")
    put_down(match, "2C 9C")
    assert call_rate(level, match, 1) == 1
    assert call_rate(level, match, 2) <= {"medium": 0.4, "hard": 0.1}[level]


def test_hard_sheds_the_rank_due_latest():
    # At two seats its turns run Two, Four, Six ... Ace, Three ... King.
    match = rigged("4C 6C KC 8C", "3C")
    assert {picks[0] for picks in choices("hard", match, 0)} == {"KC"}


def test_hard_remembers_what_it_put_into_the_pile_and_who_took_it():
    match = rigged("4C 4D 4H 9C 9D", "3C 8D 8H", "4S TC TD TH")
    turn(match, "4C 4D 4H")
    turn(match, "8D", 2)
    put_down(match, "4S TC")
    assert call_rate("hard", match, 0) == 1
    assert call_rate("medium-mike", match, 0) == call_rate("easy-mike", match, 0) == 1
    assert call_rate("medium", match, 0) <= 0.4


def test_hard_presses_a_seat_that_may_go_out_next_turn():
    def after(planted):
        match = rigged(f"{planted} 9C 9D 9H", "3C 8D")
        turn(match, planted)
        turn(match, "8D", 0)
        turn(match, "9C")
        put_down(match, "3C 8D")
        return call_rate("hard", match, 0)

    assert after("7C") > 0.25 > after("KC")


def test_master_lies_now_so_that_its_last_play_is_true():
    match = rigged("4C KC QD", "3C 3D 5C 5D 7C 7D 9C 9D")
    assert {frozenset(picks) for picks in choices("master", match, 0)} == {frozenset({"KC", "QD"})}


def test_the_search_holds_cards_back_to_fill_the_turns_before_its_true_last_play():
    hand = np.zeros(TURNS)
    hand[[0, 2]] = 2, 1
    race = 0.9 ** np.arange(HORIZON)
    search = Search([Prospect(hand, 10, race)], np.full((TURNS, 4), 0.1), 0.0, seats=4)
    assert search.plan() == [1, 1, 1]
    assert 0.9 * race[2] < search.chances[0] < race[2]


def test_a_claim_is_exposed_when_one_rival_knows_of_too_many_copies():
    known = np.array([[[1, 1, 0.5, 0]], [[0, 0, 0, 1]]])
    assert exposure(known).tolist() == [[0, 0.5, 1, 1]]


def test_beliefs_are_sure_of_a_lie_only_when_the_cards_prove_it():
    def suspicion(own):
        beliefs = Beliefs(seat=0, seats=2, aside=30)
        beliefs.deal(0, 2, own)
        beliefs.deal(1, 20, None)
        return beliefs.play_unseen(1, rank=2, count=3, padding=0.2)

    assert suspicion(("2C", "2D")) == pytest.approx(1)
    assert suspicion(("9C", "9D")) < 0.6


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("seats", "ranks"), [(2, "cycle"), (3, "cycle"), (6, "cycle"), (2, "hold"), (5, "near")]
)
def test_the_masters_odds_stay_odds_among_players_who_make_no_sense(seats, ranks):
    match = Match(BluffRules(seats=seats, ranks=ranks, play_on=seats > 3, max_plays=120), seats)
    master, heard, rng = LEVELS["master"](0, 1), 0, Random(seats)
    while match.pending:
        for event in match.events(0)[heard:]:
            master.observe(event)
            heard += 1
        decision = asked(match)
        if (decision.seat, decision.kind) == (0, "challenge"):
            call = master.weigh_call()
            assert 0 <= call.lie <= 1 + 1e-9
            assert np.isfinite(call.gain)
        match.play(random_move(decision, rng) if decision.seat else master.decide(decision))


@pytest.mark.parametrize(("seats", "ranks"), [(2, "cycle"), (4, "near"), (4, "hold"), (6, "cycle")])
def test_a_new_bot_that_hears_the_same_events_decides_the_same(seats, ranks):
    rules = BluffRules(seats=seats, ranks=ranks, play_on=seats == 4, quickest_call=True)
    players = ["master", "hard-greg", "medium-mike", "easy", "master-steve", "hard"]
    series = Series(rules, players[:seats], 1, LIBRARY)
    played, bots = series.begin(0)
    play_out(played, bots)
    match, _ = series.begin(0)
    for number, move in enumerate(played.moves):
        if number % 11 == 0:
            fresh = series.begin(0)[1][move.seat]
            for event in match.events(move.seat):
                fresh.observe(event)
            assert fresh.decide(match.pending[move.decision]) == move
        match.play(move)


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("medium", "easy", 40), ("hard", "medium", 60), ("master", "hard", 40)],
)
@pytest.mark.parametrize("ranks", RANK_RULES)
def test_each_level_wins_more_than_its_share_among_the_level_below(stronger, weaker, games, ranks):
    series = Series(BluffRules(ranks=ranks), [stronger, weaker, weaker, weaker], 1, LIBRARY)
    assert series.play(range(games)).wins[0] >= 1.25 * games / 4


def test_master_turns_honest_at_a_table_that_calls_everything():
    class AlwaysCalls(LEVELS["medium"]):
        def calls(self, play, luck):
            return True

    for seed in range(3):
        bots = [LEVELS["master"](0, seed), *(AlwaysCalls(seat, seed) for seat in (1, 2, 3))]
        assert play_out(Match(BluffRules(), seed), bots) == Outcome((0,), "went_out")


@pytest.mark.parametrize("ranks", RANK_RULES)
def test_a_table_of_medium_players_calls_about_one_play_in_four(ranks):
    series = Series(BluffRules(ranks=ranks), ["medium"] * 4, 1, LIBRARY)
    calling = series.play(range(15)).calling
    assert calling.at_limit == 0
    assert 0.22 <= calling.called <= 0.35


@pytest.mark.parametrize("level", LEVELS)
def test_a_king_brings_his_temperament_to_every_level(level):
    match = rigged("2C 2D 9C 9D KH KS", "3C 3D 3H 3S 4C", "5C 5D 6H 6S 7C 8C")
    sizes = {king: sum(map(len, choices(level + king, match, 0))) for king in ("", "-greg")}
    assert sizes["-greg"] > sizes[""] or sizes[""] == 4 * SEEDS
    dealt = Match(BluffRules(starter=0), 1)
    for _ in range(3):
        turn(dealt, " ".join(asked(dealt).options[:2]))
    put_down(dealt, asked(dealt).options[0])
    calls = [sum(call_rate(level + king, dealt, n) for n in range(3)) for king in ("", "-steve")]
    assert calls[1] > calls[0]
    liar = rigged("9C 9D 9H KH KS", "2C 2D 2H 2S 4C 4D 4H 4S 7H", "5C 5D 6H 6S 7C 8C")
    put_down(liar, "9C 9D 9H KH")
    assert call_rate(f"{level}-mike", liar, 1) == 1
    assert call_rate(f"{level}-harold", liar, 1) <= call_rate(level, liar, 1) / 2


def test_a_bot_takes_the_same_time_to_call_whatever_it_holds():
    def millis(hand):
        match = rigged("9C 9D", hand, quickest_call=True)
        put_down(match, "9C")
        bots = [create("hard", 1, seed, LIBRARY) for seed in range(SEEDS)]
        for bot in bots:
            for event in match.events(1):
                bot.observe(event)
        return [bot.decide(asked(match)).millis for bot in bots]

    assert millis("2C 2D 2H 2S") == millis("3C 4C 5C 6C")
    assert 800 < np.median(millis("3C")) < 1400


def test_a_bot_that_stands_in_between_cards_and_rank_names_the_rank_of_the_cards():
    match = rigged("5C 9C 9D 9H", "3C", ranks="near")
    put_down(match, "5C")
    assert set(choices("medium", match, 0)) == {("5",)}
