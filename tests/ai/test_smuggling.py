"""The Kings in Smuggler: what they make of a sack, and what they do about it."""

import pytest
from msgspec.structs import replace

from goblin_bluff.ai.duel import race
from goblin_bluff.ai.roster import create_bot
from goblin_bluff.cards import RANKS, RESET
from goblin_bluff.content import Library
from goblin_bluff.duel import Stack
from goblin_bluff.duel.effects.sack import Sack
from goblin_bluff.duel.play import Side
from goblin_bluff.game import Match
from goblin_bluff.simulation import Series, play_out
from goblin_bluff.simulation.study import share, study
from tests.support.matches import asked, play

LIBRARY = Library()
SMUGGLER = LIBRARY.variant("smuggler").rules()
pytestmark = pytest.mark.filterwarnings("error")

ODD_RULES = {
    "tiny deck": {"deck": 8, "hand": 3},
    "one card": {"deck": 8, "hand": 1},
    "any lie spills": {"effects": Sack.for_both(1, 3), "hp": 30},
    "bottomless sack": {"effects": Sack.for_both(999, 1)},
    "always own claims": {"own_claim_rate": 1.0},
    "uneven": {"sides": (Side(99, 99, 7, 9), Side(20, 20, 2, 1))},
}


def seated(name, match, seat=0):
    bot = create_bot("duel", name, seat, match.seed, LIBRARY)
    for event in match.events(seat):
        bot.observe(event)
    return bot


def stacked(mine, his, claims, starter=1, seed=0, **rules):
    draws = ("2D", "2H", "3D", "3H", "4D", "4H", "2S", "3S", "4S")
    stack = Stack((tuple(mine.split()), tuple(his.split())), draws, claims)
    return Match(replace(SMUGGLER, stack=stack, starter=starter, **rules), seed)


def tally(*players, matches):
    return Series(SMUGGLER, players, 0, LIBRARY).play(range(matches))


@pytest.mark.parametrize("changes", ODD_RULES.values(), ids=ODD_RULES)
def test_the_kings_cope_with_odd_rules_and_state_real_chances(changes):
    rules = replace(SMUGGLER, max_plays=30, **changes)
    pairs = [("judge", "greedy"), ("harold", "greg"), ("goblin-king", "honest-judge")]
    found = study([Series(rules, pair, 0, LIBRARY) for pair in pairs], 2)
    assert found.answers
    assert all(0 <= answer.stated <= 1 for answer, _ in found.answers)


def test_a_judge_told_the_same_events_afresh_decides_the_same():
    match, bots = Series(SMUGGLER, ("judge", "turncoat"), 1, LIBRARY).begin(0)
    play_out(match, bots)
    assert "SackSpilled(seat=1" in repr(match.facts)
    again = Match(match.rules, match.seed)
    for move in match.moves:
        if move.seat == 0:
            assert seated("judge", again).decide(asked(again)) == move
        again.play(move)


def test_a_shut_sack_cannot_reach_a_judgement():
    judgements = []
    for first in ("QH", "AS"):
        match = stacked("9C 9D 9H 5C 6C", "QH AS 7C", (12, 9, 7))
        play(match, first, "believe", "9C", "believe", "7C")
        judgements.append(seated("judge", match).explain(asked(match)))
    assert judgements[0] == judgements[1]


def test_a_spill_is_remembered_by_mike_and_not_by_harold():
    readings = {}
    for cards, claims in (("AS KS", (5, 6)), ("5S 6S", (5, 6))):
        first, second = cards.split()
        match = stacked("9C 9D 9H 8C 8D", cards + " 7C", (claims[0], 9, claims[1], 9, 7))
        play(match, first, "believe", "9C", "believe", second, "believe", "9D", "believe", "7C")
        for name in ("mike", "harold"):
            readings[name, first] = seated(name, match).explain(asked(match)).reading.bluff
    assert readings["mike", "AS"] > readings["mike", "5S"] + 0.05
    assert readings["harold", "AS"] < readings["harold", "5S"] + 0.02


def test_spilled_cards_are_counted_as_the_tracker_counts_them():
    match = stacked("9C 9D 9H 8C 8D", "AS KS 7C", (5, 9, 6, 9, 14))
    play(match, "AS", "believe", "9C", "believe", "KS", "believe", "9D", "believe", "7C")
    known = seated("judge", match).explain(asked(match)).reading.known
    assert known == match.view(0).known
    assert known.revealed == 1


def test_the_judge_spills_with_the_lowest_card_that_will_do():
    match = stacked("AS AD 9C 5C 6C", "7C", (8, 7, 8), starter=0)
    play(match, "AS", "believe", "7C", "believe")
    assert seated("judge", match).decide(asked(match)).picks == ("9C",)


def test_the_judge_keeps_the_reset_card_while_his_own_sack_is_half_full():
    match = stacked(f"AS KD {RESET} 5C 6C", "7C", (8, 7, 8), starter=0)
    play(match, "AS", "believe", "7C", "believe")
    assert seated("judge", match).decide(asked(match)).picks == ("KD",)


def test_the_judge_mixes_his_play():
    matches = (stacked("AS 9C 5C 6C 7C", "", (9,), starter=0, seed=seed) for seed in range(20))
    assert {seated("judge", m).decide(asked(m)).picks[0] for m in matches} == {"AS", "9C"}


def test_greg_is_greedy_and_harold_hardly_smuggles():
    lies = {
        name: tally(name, "dice", matches=12).conduct.chosen_lies(0)
        for name in ("greg", "mike", "harold", "honest-judge")
    }
    assert lies["greg"] > lies["mike"] > 0.15 > lies["harold"] >= lies["honest-judge"] == 0


@pytest.mark.parametrize("ruleset", ["classic", "smuggler"])
def test_harold_seldom_calls_and_grows_wary(ruleset):
    rules = LIBRARY.variant(ruleset).rules()
    honest, lying = (
        share(
            a.called for a, _ in study([Series(rules, ("harold", rival), 0, LIBRARY)], 15).answers
        )
        for rival in ("seen-two", "greedy")
    )
    assert 0.05 < honest < 0.17
    assert lying > honest


@pytest.mark.parametrize("rival", ["always-call", "never-call", "honest-judge", "greedy"])
def test_the_judge_punishes_a_plain_habit(rival):
    assert tally("judge", rival, matches=12).wins[0] >= 8


def test_the_race_favours_more_hp_and_the_king_to_play():
    assert race.winning(10, 4, 2) > race.winning(10, 10, 2) > 0.5 > race.winning(4, 10, 2)
    assert race.winning(198, 198, 2) == pytest.approx(0.5, abs=0.05)


def test_a_sack_is_worth_the_lies_that_it_saves():
    done = race.progress(21, tuple(RANKS))
    assert list(done) == sorted(done)
    assert done[0] == 0
    assert done[20] - done[12] < done[12] - done[4]
