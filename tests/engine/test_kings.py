"""The Kings, their speech bubble and their portrait."""

import re
from itertools import pairwise

import pytest

CAST = ["harold", "steve", "mike", "greg", "goblin-king", "judge", "player"]
HELD = {"think", "brace", "gasp", "dismay", "win", "lose"}
SAID_IN_BLUFF = ("greet", "caught_you", "wrong_call", "caught", "vindicated", "win", "lose")
OF_THE_DUEL = r"\b(hp|hearts|ow|ouch|sting|(that|this) card|opponent|second place|your crown)\b"
MOUSE_FILTER_IGNORE = 2


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/kings.gd")


def test_an_unknown_id_gets_the_goblin_king(facts):
    assert facts["summoned"] == ["goblin-king"] * 4 + ["steve"]


@pytest.mark.parametrize("character", CAST)
def test_he_uses_all_his_lines_before_he_repeats_one(facts, character):
    king = facts["cast"][character]
    assert len(king["written"]) == 21
    for occasion, written in king["written"].items():
        spoken = king["spoken"][occasion]
        rare = occasion.startswith("third_") or occasion in ("trusted", "your_last_heart")
        assert len(written) >= (2 if rare or character == "player" else 4)
        assert sorted(spoken[: len(written)]) == sorted(written)
        assert all(first != second for first, second in pairwise(spoken))


def test_lines_are_short_and_belong_to_one_king_and_occasion(facts):
    lines = [
        line
        for king in facts["cast"].values()
        for written in king["written"].values()
        for line in written
    ]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 48


@pytest.mark.parametrize("character", CAST)
def test_what_he_says_in_bluff_names_no_wound_and_no_lone_card_or_rival(facts, character):
    written = facts["cast"][character]["written"]
    lines = [line for occasion in SAID_IN_BLUFF for line in written[occasion]]
    assert [line for line in lines if re.search(OF_THE_DUEL, line.lower())] == []


@pytest.mark.parametrize("character", CAST)
def test_soot_and_the_dent_come_and_go(facts, character):
    assert facts["cast"][character]["soot"] == [[True, 1], [False, 0]]


@pytest.mark.parametrize("character", CAST)
def test_his_mouth_is_above_the_table(facts, character):
    x, y = facts["cast"][character]["mouth"]
    assert abs(x) < 20
    assert -110 < y < -60


def test_every_mood_has_a_pose_of_its_own(facts):
    assert len({mood["pose"] for mood in facts["moods"].values()}) == 12


def test_some_moods_hold_and_the_rest_return_to_idle(facts):
    for name, mood in facts["moods"].items():
        assert mood["then"] == (name if name in HELD else "idle")


def test_interrupted_moods_leave_nothing_behind(facts):
    assert len({mood["rest"] for mood in facts["moods"].values()}) == 1


def test_left_alone_each_picks_up_his_prop(facts):
    assert sorted(facts["habits"]) == sorted(CAST)


def test_he_babbles_only_for_as_long_as_he_is_asked(facts):
    during, after = facts["talk"]
    assert 5 <= during == after <= 12


def test_reduced_motion_holds_a_still_pose(facts):
    calm = facts["calm"]
    assert calm["poses"] == [calm["poses"][0]] * 3
    assert calm["poses"][0][0] != calm["rest"] == facts["moods"]["idle"]["rest"]
    assert calm["then"] == "idle"


def test_a_bust_has_plain_z_order_and_hands_only_for_gestures(facts):
    assert facts["bust"] == {"hands": [0, 1], "lifted": 0, "throne": False}


def test_a_bubble_grows_with_its_text_and_stays_on_screen(facts):
    rects = facts["bubble"]["rects"]
    areas = [(right - left) * (bottom - top) for left, top, right, bottom in rects]
    assert areas[0] < areas[1] < areas[2]
    assert facts["bubble"]["cut"] == 0
    for left, top, right, bottom in rects:
        assert 0 <= left < right <= 1280
        assert 0 <= top < bottom <= 720


def test_a_bubble_takes_no_click_and_goes_by_itself(facts):
    assert facts["bubble"]["filters"] == [MOUSE_FILTER_IGNORE] * 2
    assert facts["bubble"]["shown"] == [True, False]


def test_a_portrait_swaps_its_sitter_and_draws_at_its_own_size(facts):
    assert facts["portrait"] == {"mood": "win", "sitters": ["judge"], "pixels": 512}
