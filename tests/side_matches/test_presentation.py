"""What a side match tells its scene besides the contest: stakes, names, time for Ready."""

import pytest

from goblin_bluff.cards import RESET
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Match
from goblin_bluff.side_matches import SideMatchRules, SideMatchStarted, Stakes, side_matches
from goblin_bluff.side_matches.poker.ranking import HandName, kicker, worth
from goblin_bluff.table import Record, Staging, Timers
from tests.support.saves import DUELLISTS

COINS = Stakes(reason="A wager.", cost="The loser pays {coins} coins.", values={"coins": 5})


def played_out(rules):
    match = Match(rules, seed=3)
    while match.pending:
        decision = next(iter(match.pending.values()))
        assert match.view(decision.seat).stakes == rules.stakes
        match.play(decision.answer(decision.options[-1], millis=4000))
    return match


@pytest.mark.parametrize("name", side_matches())
def test_stakes_are_in_the_opening_and_every_view_and_change_nothing_else(name):
    plain, staked = (played_out(SideMatchRules(name=name, stakes=s)) for s in (None, COINS))
    assert staked.events(1)[0].stakes == COINS
    assert staked.events(1)[1:] == plain.events(1)[1:]
    assert Record.of(staked, DUELLISTS, Staging()).replay().view(0).stakes == COINS


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("AS 9D 7C 4H 2S", HandName("{rank} high", 14)),
        ("4S 4D AC KH 2S", HandName("Pair of {ranks}", 4)),
        ("4S 4D KC KH AS", HandName("{ranks} and {others}", 13, 4)),
        ("AS 2D 3C 4H 5S", HandName("Straight to the {rank}", 5)),
        ("4S 4D 4C KH KS", HandName("{ranks} full of {others}", 4, 13)),
    ],
)
def test_a_poker_hand_is_named_by_its_ranks(hand, name):
    assert worth(hand.split()).full_name == name


@pytest.mark.parametrize(
    ("rival", "rank"), [("4C 4H AD 9H 3S", 13), ("4C 4H AD KD 2D", None), ("5C 5H AD 9H 3S", None)]
)
def test_a_kicker_is_named_only_when_it_decides(rival, rank):
    assert kicker(worth(["4S", "4D", "AC", "KH", "2S"]), worth(rival.split())) == rank


def test_a_table_allows_for_ready_only_in_games_of_speed():
    timed, untimed = (
        next(iter(Match(SideMatchRules(name=n), 1).pending.values())) for n in ("chess", "poker")
    )
    timers = Timers(usual=30, ready=5)
    assert (timers.allow(timed), timers.allow(untimed)) == (Timers().allow(timed) + 5, 30)


def test_a_duel_says_why_its_side_match_began_and_the_hearts_at_stake():
    match = Match(DuelRules(starter=0, hp=12, grudge=True), seed=1)
    while match.view(0).side_match is None:
        decision = next(iter(match.pending.values()))
        match.play(decision.answer([each for each in decision.options if each != RESET][-1]))
    reason, hp = "A Grudge: two calls in a row.", match.view(0).hp
    stakes = Stakes(reason=reason, hp=hp, max_hp=(12, 12), damage=(1, 1))
    [opening] = [event for event in match.events(1) if isinstance(event, SideMatchStarted)]
    assert opening.stakes == match.view(0).side_match.stakes == stakes
    assert sum(hp) == 22
