"""Royal entrances on their stage, at 60 frames a second."""

import pytest

ROYALS = {"11": "Jack", "12": "Queen", "13": "King", "14": "Ace"}


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/entrances.gd")


def test_each_royal_answers_its_own_claim_and_no_other(facts):
    assert {rank: names for rank, names in facts["by_rank"].items() if names} == {
        rank: [name] for rank, name in ROYALS.items()
    }


@pytest.mark.parametrize("rank", ROYALS)
def test_a_royal_moves_leaves_on_time_and_keeps_off_the_played_card(facts, rank):
    seen = facts["lively"][rank]
    assert seen["frames"] == pytest.approx(90, abs=3)
    assert seen["poses"] > 60
    assert not seen["touches_card"]


@pytest.mark.parametrize("rank", ROYALS)
def test_under_reduced_motion_a_royal_holds_one_pose(facts, rank):
    assert facts["calm"][rank]["poses"] == 1
    assert facts["calm"][rank]["frames"] == pytest.approx(90, abs=3)


def test_an_entrance_fits_the_time_it_is_given(facts):
    assert facts["hurried"] == pytest.approx(30, abs=3)
    assert facts["snapped"] == 0
    assert facts["skipped"] == []


def test_entrances_are_made_once(facts):
    assert facts["new_nodes"] == 0
    assert facts["overrides"]["made"] == 1


def test_an_arena_overrides_one_rank_until_it_is_left(facts):
    assert facts["overrides"]["seen"] == ["StandIn", "Queen", "King"]


def test_a_broken_entrance_is_left_out_and_says_once_what_is_missing(facts):
    unfinished, stranger = facts["overrides"]["reasons"]
    assert "Set Rank" in unfinished
    assert 'named "enter"' in unfinished
    assert 'named "calm"' in unfinished
    assert "must inherit entrance.tscn" in stranger
