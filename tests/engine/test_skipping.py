"""Skipping never decides anything, on any screen and at any rate of tapping."""

import pytest

from goblin_bluff.bluff import BluffRules
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Match
from goblin_bluff.side_matches import SideMatchRules
from goblin_bluff.table import Player, Record, Staging
from tests.support.saves import DUELLISTS, kept_matches

CONFIRMS = {"too_soon": 0, "held": 0, "clicks": 0, "rested": 1, "moved": 1, "other_key": 1}


@pytest.fixture(scope="module")
def facts(probe):
    rules = dict.fromkeys(CONFIRMS, SideMatchRules(name="roulette", starter=0))
    rules["duel"] = DuelRules(starter=0, hp=5, side_matches=())
    for name, each in rules.items():
        kept_matches().save(name, Record.of(Match(each, 2), DUELLISTS, Staging()))
    players = (Player("You"), *[Player("Steve", "steve", "medium")] * 2)
    kept_matches().save("bluff", Record.of(Match(BluffRules(seats=3), 2), players, Staging()))
    return probe("tests/engine/probes/skipping.gd")


def test_tapping_skips_to_each_decision_and_answers_none(facts):
    tapped = facts["tapped"]
    assert {name: seen["answers"] for name, seen in tapped.items()} == dict.fromkeys(tapped, 0)
    assert {seen["kind"] for seen in tapped.values()} > {"place", "judge"}
    assert all(1 <= seen["taps"] <= 4 for seen in tapped.values())


def test_tapping_does_not_restart_the_match_from_its_results(facts):
    assert facts["results"] == {"open": 1, "restarts": 0}


def test_the_key_confirms_after_a_rest_or_a_move_of_the_focus(facts):
    assert facts["confirms"] == CONFIRMS
