"""Notices wait for their reader, and a match's beats for its own screen."""

import pytest

TROUBLES = ["{cause}: lost", "b: lost", "c: lost"]


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/notices.gd")


def test_trouble_with_a_file_stays_and_holds_up_no_passing_notice(facts):
    assert (facts["at_first"], facts["later"]) == ([*TROUBLES, "Passing"], TROUBLES)


def test_a_key_a_pad_or_a_click_dismisses_one_and_does_nothing_else(facts):
    assert (facts["dismissed"], facts["backs"]) == ([["d: lost"], 0], 1)


def test_a_setting_makes_every_notice_wait(facts):
    assert facts["on_request"] == ["Passing"]


def test_a_screen_that_was_overtaken_while_loading_gets_none_of_the_next_match(facts):
    on_screen, released = facts["beats_on_screen"]
    assert on_screen == released > 0
