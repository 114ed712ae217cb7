"""The side matches' booth, and Russian Roulette in it. The viewer has seat 1."""

import pytest

CORKED, EMPTY, BLOWN = range(3)
LEFT, RIGHT = 185, 1095


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/roulette.gd")


@pytest.mark.parametrize("pace", ["watched", "interrupted", "snapped", "calm"])
def test_every_pace_ends_in_the_same_picture(facts, pace):
    assert facts[pace] == {
        "banner": "You win! Ann {left} loses.",
        "aim": 1,
        "drum": -60,
        "cloud": 0,
        "chambers": [EMPTY, BLOWN] + [CORKED] * 4,
        "x": [RIGHT, LEFT],
        "moods": ["lose", "win"],
        "sooty": [True, False],
    }


def test_a_view_alone_draws_a_game_under_way(facts):
    resumed = facts["resumed"]
    assert resumed["banner"] == "Ann {left} pulls: 1 chance in 4"
    assert resumed["chambers"] == [EMPTY] * 2 + [CORKED] * 4
    assert (resumed["aim"], resumed["drum"], resumed["sooty"]) == (1, -120, [False, False])


def test_a_view_alone_draws_a_game_that_is_over(facts):
    for part in ("aim", "drum", "chambers", "sooty", "x"):
        assert facts["resumed_fired"][part] == facts["watched"][part]


def test_the_suspense_does_not_give_the_bang_away(facts):
    click, bang = facts["suspense"]
    assert click == bang
    assert bang["moods"][0] == "brace"


def test_a_decision_is_answered_once_and_not_by_a_stray_press(facts):
    assert facts["asking"] == {
        "too_soon": 0,
        "answers": [["pull"]],
        "counting": [True, False],
        "buttons_left": 0,
    }


def test_the_last_tie_brings_out_a_coin_that_falls_to_the_winner(facts):
    assert facts["tie"] == {
        "shown": [["A tie! Play it again.", False], ["Still tied. A coin decides!", True]],
        "coin_x": RIGHT,
        "verdict": "Ann {left} wins. You lose!",
    }
