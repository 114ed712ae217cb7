"""Cards, their names, and the hands and piles that hold them."""

import pytest


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/cards.gd")


def test_ranks_and_cards_in_words(facts):
    assert facts["names"] == [
        "King",
        "an Eight",
        "Sixes",
        "one Queen",
        "two Queens",
        "7 Aces",
        "Ten of Spades",
        "Reset Card",
        "Face-down card",
    ]


def test_every_card_draws_and_has_its_own_name(facts):
    assert len(set(facts["deck"]["names"])) == 53


def test_a_number_card_has_as_many_pips_as_its_rank(facts):
    assert facts["deck"]["pips"] == {str(rank): rank for rank in range(2, 11)}


def test_four_colour_suits_give_each_suit_its_own_ink(facts):
    assert facts["deck"]["inks"] == [2, 4]


def test_a_screen_reader_learns_a_card_no_sooner_than_the_eye(facts):
    assert facts["interrupted"]["in_suspense"] == "Face-down card, claimed as a King"


def test_the_last_of_several_interrupted_animations_wins(facts):
    card = facts["interrupted"]
    assert card["name"] == "Four of Spades"
    assert card["pose"] == pytest.approx([640, 430, 5, 0.9, 0], abs=0.01)
    assert card["flat"]


def test_a_hand_is_reconciled_sorted_and_marked(facts):
    assert facts["hand"]["names"] == [
        "Two of Clubs",
        "Ten of Diamonds",
        "King of Clubs, matches the claim",
        "King of Hearts, matches the claim",
        "Reset Card",
    ]


def test_cards_keep_their_place_on_screen_between_canvas_layers(facts):
    assert facts["hand"]["dealt_from"] == pytest.approx([298, 432], abs=0.01)
    assert facts["hand"]["release_moved"] < 0.01
    assert not facts["hand"]["released_twice"]


def test_piles_come_to_rest(facts):
    assert facts["piles"] == {
        "caption": "Deck 33",
        "riffled": True,
        "squared_up": True,
        "fan_at_rest": True,
    }
