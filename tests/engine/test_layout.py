"""Words stay whole and in sight in the largest text, at 16:9, 4:3 and 21:9."""

import pytest

from tests.support.menus import MENUS


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/layout.gd", *MENUS, "res://scenes/ladder/ending.tscn")


def test_no_words_are_cut_off_the_screen_or_under_others(facts):
    assert len(facts["shapes"]) == 3
    assert facts["faults"] == []


def test_no_panel_hides_what_a_king_says(facts):
    assert facts["hidden_speakers"] == []


def test_goblins_keep_off_the_rivals_cards(facts):
    assert facts["goblins"] > 200
    assert facts["on_cards"] == 0
