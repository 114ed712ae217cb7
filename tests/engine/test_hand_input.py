"""The hand under injected input. It holds 4S 7H 9S TH KH, and one card is allowed."""

import pytest


@pytest.fixture(scope="module")
def tries(probe):
    return probe("tests/engine/probes/hand_input.gd")


@pytest.mark.parametrize(
    ("attempt", "cards"),
    [
        ("drag", ["KH"]),
        ("click_then_centre", ["9S"]),
        ("fast_clicks", ["AS"]),
        ("keyboard", ["TH"]),
        ("gamepad", ["7H"]),
        ("stick", ["7H"]),
        ("bluff_clicks", ["4S", "9S", "TH"]),
        ("bluff_keys", ["4S", "7H"]),
        ("bluff_drag", ["4S", "TH"]),
    ],
)
def test_a_play_is_asked_once_then_locks_and_unclaimed_cards_go_home(tries, attempt, cards):
    assert tries[attempt]["plays"] == [cards]
    assert not tries[attempt]["inviting"]
    assert tries[attempt]["home"]


@pytest.mark.parametrize(
    "attempt",
    [
        "off_target",
        "outside_window",
        "focus_lost",
        "paused",
        "card_taken_mid_drag",
        "held_button",
        "held_key",
        "tapped_key",
        "nothing_chosen",
    ],
)
def test_an_accident_plays_nothing_and_leaves_the_turn_open(tries, attempt):
    assert tries[attempt] == {
        "plays": [],
        "selected": [],
        "home": True,
        "inviting": True,
        "zone_focused": False,
    }


def test_a_locked_hand_plays_nothing(tries):
    assert tries["locked"]["plays"] == []
    assert tries["locked"]["home"]


def test_the_second_half_of_a_double_click_does_nothing(tries):
    assert tries["double_click"]["plays"] == []
    assert tries["double_click"]["selected"] == ["7H"]


def test_an_unsteady_click_by_the_centre_only_selects(tries):
    assert tries["unsteady_click"]["plays"] == []
    assert tries["unsteady_click"]["selected"] == ["9S"]


def test_cancel_goes_back_to_choose_another_card(tries):
    assert tries["keyboard_cancel"]["plays"] == []
    assert tries["keyboard_cancel"]["selected"] == ["7H"]
    assert tries["keyboard_cancel"]["zone_focused"]


def test_each_of_fifty_cards_can_be_picked_by_its_index(tries):
    assert tries["reachable"] == {"540": 50, "820": 50}
