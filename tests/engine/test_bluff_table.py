"""Bluff's screen from a guest's seat, among people, by gamepad."""

import pytest

from goblin_bluff.table import Player
from tests.support.bluff import stacked
from tests.support.saves import save_match


@pytest.fixture(scope="module")
def facts(probe):
    save_match(
        stacked("2H 2S", "3C 9C"), "2H", players=(Player("You"), Player("Bo", "greg", "easy"))
    )
    return probe("tests/engine/probes/bluff_table.gd")


def test_the_others_sit_clockwise_from_the_viewer(facts):
    across = facts["across"]
    assert across[2] < across[3] < across[0] < across[1]


def test_every_show_leaves_the_cards_where_the_next_view_has_them(facts):
    assert facts["settled"] > 20
    assert facts["drift"] == []
    assert any(banner.startswith("You take") for banner in facts["banners"])


def test_a_persons_name_stays_as_it_was_typed(facts):
    assert any(banner.startswith("{claim} [b]%s claims ") for banner in facts["banners"])


def test_a_timed_window_burns_a_fuse_and_closes_by_itself(facts):
    assert (facts["timers"], facts["after_timeout"]) == ([True, False], "play")


def test_a_gamepad_reaches_an_info_card_which_does_not_stop_a_shared_table(facts):
    seat, plays, paused = facts["info"]
    assert (seat, paused) == (1, False)
    assert plays.startswith("Plays: 1.")


def test_a_gamepad_plays_several_cards_and_passes_until_its_turn(facts):
    assert (facts["played"], facts["after_passing"]) == (3, "play")


def test_standings_run_from_the_fewest_cards(facts):
    assert facts["standings"] == sorted(facts["standings"])
    assert len(set(facts["standings"])) > 1


def test_each_of_fifty_cards_can_be_clicked_by_its_index(facts):
    assert facts["reachable"] == 50


def test_a_crowded_hand_keeps_still_under_the_pointer(facts):
    assert (facts["hovered"], facts["shifted"]) == (True, 0)


def test_goblins_come_back_to_a_continued_game_but_not_to_a_new_one(facts):
    new, continued = facts["goblins"]
    assert new == 0
    assert continued > 20
