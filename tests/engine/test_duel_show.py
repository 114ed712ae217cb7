"""The duel's scenes against the real director, headless."""

from statistics import median

import pytest

from goblin_bluff.cards import RESET
from goblin_bluff.duel import DuelRules, Stack
from tests.support.saves import save_match


@pytest.fixture(scope="module")
def facts(probe):
    stack = Stack((("4C", RESET), ("7D", "8D")), ("2C", "2D", "2H"), (13, 14, 5, 6))
    save_match(DuelRules(starter=0, hand=2, stack=stack))
    return probe("tests/engine/probes/duel_show.gd")


def test_goblins_follow_the_claim_and_not_the_hidden_card(facts):
    assert facts["released"] == [13, 14]


def test_after_the_reset_show_the_table_is_as_the_rules_say(facts):
    shown = facts["after_reset"]
    assert sorted(shown["hand"]) == sorted(shown["view"]["hand"])
    assert (shown["discard"], shown["loose_cards"]) == (0, 0)


def test_nodes_and_memory_are_flat_over_fifty_matches(facts):
    nodes, used = facts["nodes"], facts["bytes"]
    assert len(nodes) == 50
    assert median(nodes[-10:]) == median(nodes[:10])
    assert median(used[-10:]) <= median(used[:10]) * 1.01
