"""Sacks, the history, charms and tricks on the duel's table, by gamepad and after Continue."""

import pytest

from goblin_bluff.content import Library
from goblin_bluff.duel import DuelRules, Stack
from goblin_bluff.duel.effects.sack import Sack
from goblin_bluff.duel.effects.tell import Tell
from goblin_bluff.game import Match
from goblin_bluff.table import Player, Record, Staging
from tests.support.charms import charmed
from tests.support.matches import play
from tests.support.saves import kept_matches

STACK = Stack(
    (("5C", "JC", "JD", "KD", "AS"), ("2S", "3D", "6C", "8H", "KS")),
    ("3H", "2H", "9S", "6D"),
    (5, 8, 3, 11),
)
SMUGGLER = DuelRules(starter=0, stack=STACK, effects=Sack.for_both(21, 1))
TELL = (Tell.spec(1, fidget=0, with_lies=100, with_truths=100),)


def save(name, rules, *picks, bot="never-call"):
    match = Match(rules, seed=1)
    play(match, *picks)
    players = (Player("You"), Player("Honest Harold", "harold", bot))
    kept_matches().save(name, Record.of(match, players, Staging()))


@pytest.fixture(scope="module")
def facts(probe):
    save("smuggler", SMUGGLER, "AS", "believe", "8H", "believe")
    own = "jewellers-loupe sleight wet-ink"
    save("charmed", charmed(own, "harold", starter=0, stack=STACK, more=TELL))
    own = "forked-tongue keyhole bailiffs-hook customs-probe wide-sleeves spyglass penknife"
    rival = "judge greg mike steve smudged-ink pet-leech royal-pardon raise sleight"
    save("brawl", charmed(own, rival, hp=(6, 4), starter=0, side_matches=(), more=TELL), bot="greg")
    return probe("tests/engine/probes/duel_table.gd")


def test_a_continued_duel_shows_the_sack_and_what_each_card_would_add(facts):
    assert facts["resumed"]["tags"] == {
        "5C": ["+5", False],
        "9S": ["+9", True],
        "JC": ["+11", True],
        "JD": ["+11", True],
        "KD": ["+13", True],
    }
    assert facts["resumed"]["gauge"] == "14 / 21"


def test_the_history_and_the_tracker_survive_continue_and_hide_his_card(facts):
    assert facts["history"] == [
        "Honest Harold claimed an Eight. You believed it. Never shown",
        "You claimed a Five. Honest Harold believed it. A lie: it was an Ace. Only you know",
    ]
    assert facts["known"].endswith("one Three, one Five, one Nine, two Jacks, one King, one Ace")


def test_a_spill_lays_each_claim_beside_its_card_and_a_skip_clears_it(facts):
    assert facts["spilled"] == [
        *("Face-down card, claimed as a Five", "Ace of Spades"),
        *("Face-down card, claimed as a Three", "Nine of Spades"),
    ]
    assert facts["after_spill"] == ["0 / 21", False]


def test_a_card_picked_during_the_show_is_kept_and_skipping_does_not_play_it(facts):
    assert len(facts["picked_early"]) == 1
    assert facts["after_skip"] == ["place", facts["picked_early"]]


def test_a_pad_inspects_both_kings_tokens_and_uses_tricks(facts):
    assert facts["inspected"] == ["Sleight", "Honesty Pays", "Wet Ink"]
    assert facts["asked"] == ["new_claim", "swap_cards"]
    assert facts["new_claim"] != 5
    shown, held, discard = facts["after_swap"]
    assert (sorted(shown), discard) == (sorted(held), 1)


def test_a_hidden_charm_fires_for_its_owner_and_a_fidget_is_put_into_words(facts):
    assert facts["fired"] == ["Jeweller's Loupe"]
    assert facts["judging"] == ["He whistles"]
    assert "He whistles" in facts["charmed_history"][0]


def test_a_duel_of_many_charms_keeps_to_its_views_and_repeats_no_line(facts):
    assert facts["mismatches"] == []
    assert len(set(facts["said"])) == len(facts["said"]) > 4


@pytest.mark.parametrize("ruleset", ["classic", "quick", "marathon", "smuggler"])
def test_a_round_in_which_both_believe_takes_five_seconds_at_most(ruleset):
    match = Match(Library().variant(ruleset, ()).rules(), seed=3)
    dealt = len(match.events(0))
    while match.view(0).plays < 2:
        [decision] = match.pending.values()
        match.play(decision.answer(decision.options[0]))
    pace, events = match.rules.pace, match.events(0)[dealt:]
    assert sum(event.seconds(pace) for event in events) + 2 * pace.think <= 5.0
