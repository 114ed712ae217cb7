"""The rulesets and modifiers that come with the game."""

import pytest
from msgspec.structs import replace

from goblin_bluff.content import ContentError, Library, Modifier, Ruleset, Variant
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Pace

LIBRARY = Library()
FAST = Pace(speed=2)


@pytest.mark.parametrize(
    ("name", "numbers", "pace"),
    [
        ("classic", (52, 5, 5, 1, 4), Pace(0.9, 1.4)),
        ("quick", (32, 4, 4, 1, 10), Pace(0.6, 0.8)),
        ("marathon", (52, 6, 8, 1, 5), Pace(0.4, 1.4)),
    ],
)
def test_rulesets(name, numbers, pace):
    rules = LIBRARY.variant(name).rules()
    assert (rules.deck, rules.hand, rules.hp, rules.damage, rules.own_claim_one_in) == numbers
    assert rules.pace == pace


def test_the_quick_deck_runs_from_seven_to_ace():
    assert LIBRARY.variant("quick").rules().ranks == range(7, 15)


@pytest.mark.parametrize(
    ("modifiers", "changes", "bursts", "comedy"),
    [
        ("plain", {}, 1, 1),
        ("double-goblins", {}, 2, 1),
        ("fast-turns", {"pace": FAST}, 1, 1),
        ("double-hp", {"hp": 10}, 1, 1),
        ("half-hp", {"hp": 3}, 1, 1),
        ("double-damage", {"damage": 2}, 1, 1),
        ("no-side-matches", {"side_matches": ()}, 1, 1),
        ("comedy", {"side_matches": ()}, 1, 4),
        ("grudge", {"grudge": True}, 1, 1),
        ("chaos", {"pace": FAST, "damage": 2}, 2, 2.5),
        ("chaos fast-turns double-damage double-goblins", {"pace": FAST, "damage": 2}, 2, 2.5),
    ],
)
def test_modifiers(modifiers, changes, bursts, comedy):
    variant = LIBRARY.variant("classic", modifiers.split())
    assert variant.rules() == replace(DuelRules(), **changes)
    assert (variant.bursts, variant.comedy) == (bursts, comedy)


@pytest.mark.parametrize(
    ("modifiers", "reason"),
    [
        ("double-hp half-hp", "Double HP and Half HP change HP in different ways."),
        ("no-side-matches grudge", "Grudge starts side matches, and No Side Matches turns"),
        ("grudge comedy", "Grudge starts side matches, and Comedy turns them off."),
        ("tripel", "No modifier is called 'tripel'; try plain, "),
    ],
)
def test_conflicts_are_explained(modifiers, reason):
    with pytest.raises(ContentError, match=reason):
        LIBRARY.variant("classic", modifiers.split())


@pytest.mark.parametrize(
    ("amount", "factor", "scaled"), [(50, 1.1, 55), (25, 0.28, 7), (5, 1.1, 6)]
)
def test_a_factor_rounds_up_only_what_is_not_whole(amount, factor, scaled):
    ruleset = Ruleset(name="Long", deck=52, hand=5, hp=amount, damage=amount)
    rules = Variant(
        ruleset, [Modifier(name="More", hp_factor=factor, damage_factor=factor)]
    ).rules()
    assert (rules.hp, rules.damage) == (scaled, scaled)
