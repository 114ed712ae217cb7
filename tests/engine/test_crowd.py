"""The Goblin Engine: its pool, its manners, its reactions and its stories."""

import pytest

BEHAVIOURS = {
    "WATCH",
    "INSPECT",
    "FOLLOW",
    "CARRY",
    "DROP",
    "MISUNDERSTAND",
    "PANIC",
    "RECOVER",
    "CELEBRATE",
}
CHAOS_STORIES = {"hot_potato", "brawl"}
COMEDY_STORIES = {"pie_fight", "balloon"}


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/crowd.gd")


@pytest.fixture(scope="module")
def town(probe):
    return probe("tests/engine/probes/crowd_town.gd")


def test_trimming_the_sheet_cuts_off_no_hat_or_hand(facts):
    assert facts["clipped_cells"] == []


@pytest.mark.parametrize("rank", range(2, 15))
def test_a_claim_releases_as_many_goblins_as_it_is_worth(facts, rank):
    assert facts["claims"][str(rank)] == [rank, rank]


def test_goblins_can_be_off_or_come_in_two_separate_bursts(facts):
    assert facts["claims"]["bursts_0"] == [0, 0, 0]
    assert facts["claims"]["bursts_2"] == [13, 13, 26]


def test_skipping_lands_both_bursts_at_once(facts):
    assert facts["claims"]["skipped"] == [28, 0]


def test_the_oldest_leave_a_full_pool(facts):
    assert facts["full_pool"] == {"oldest_left": True, "after": [240, 240], "flooded": [240, 240]}


def test_nobody_walks_through_a_card(facts):
    assert facts["keeping_clear"]["trespasses"] == 0


def test_goblins_step_out_from_under_a_new_control(facts):
    assert facts["keeping_clear"]["covered"] > 10
    assert facts["keeping_clear"]["remaining"] == 0


def test_goblins_cross_to_ground_that_they_cannot_walk_to(facts):
    assert facts["islands"]["crossed"] > 0
    assert facts["islands"]["stranded"] == 0


def test_a_table_with_no_room_left_loses_nobody(facts):
    assert facts["keeping_clear"]["with_no_room"] == 155


@pytest.mark.parametrize(
    ("event", "acts"),
    [
        ("on_call 0", {"GASP", "WATCH"}),
        ("on_hit 1", {"PANIC", "CELEBRATE", "LAUGH"}),
        ("on_match_end 0", {"CELEBRATE", "DANCE"}),
        ("on_match_end -1", {"MISUNDERSTAND"}),
    ],
)
def test_most_of_the_town_reacts(facts, event, acts):
    seen = facts["reactions"][event]
    assert acts <= seen.keys()
    assert sum(seen[act] for act in acts) > 0.7 * sum(seen.values())


def test_a_run_of_calls_does_not_hold_128_newcomers_beside_the_card(facts):
    assert facts["reactions"]["beside_the_card"] < 64


def test_a_goblin_jumps_when_poked_but_takes_no_click(facts):
    assert facts["poking"] == {
        "through_a_card": False,
        "in_the_open": True,
        "by_key": True,
        "click_taken": False,
    }


def test_reduced_motion_stops_leaping_leaning_and_bobbing(facts):
    assert facts["reduced_motion"]["calm"] == {"leaps": 0, "leans": 0, "bobs": 0}
    assert all(facts["reduced_motion"]["lively"].values())


def test_chaos_and_comedy_tell_more_and_wilder_stories(facts):
    plain, chaos, comedy = (facts["comedy"][level]["told"] for level in ("1.0", "2.5", "4.0"))
    assert 0 < len(plain) < len(chaos)
    assert len(plain) < len(comedy)
    assert not set(plain) & (CHAOS_STORIES | COMEDY_STORIES)
    assert set(chaos) & CHAOS_STORIES
    assert not set(chaos) & COMEDY_STORIES
    assert set(comedy) & COMEDY_STORIES


def test_plain_chaos_and_comedy_share_no_hat(facts):
    hats = [hat for level in facts["comedy"].values() for hat in level["hats"]]
    assert len(hats) == len(set(hats)) > 12


def test_the_reset_show_fits_its_time_and_starts_a_panic(facts):
    show = facts["reset_show"]
    assert show["frames"] == pytest.approx(120, abs=3)
    assert show["panicked"] > 20
    assert not show["shown_in_no_time"]
    assert not show["shown_after_skip"]


def test_the_drunk_keeps_still_under_reduced_motion(facts):
    assert facts["calm_reset_show"] == 1


def test_every_story_has_props_runs_to_its_end_and_tidies_up(facts):
    stories = facts["stories"]
    assert stories["common"] >= 12
    assert stories["unfinished"] == stories["propless"] == stories["littering"] == []


def test_the_stories_use_all_nine_behaviours(facts):
    assert facts["stories"]["acts"].keys() >= BEHAVIOURS


def test_the_knots_of_a_vast_table_leave_the_stories_their_props(town):
    assert town["vast_table"]["left_for_plays"] == town["vast_table"]["allowed"]


def test_a_speaker_comes_down_when_his_soapbox_goes(town):
    before, after = town["soapbox"]
    assert before > 0 == after


def test_an_arenas_prop_draws_visitors_and_its_own_story(town):
    assert town["landmark"]["visited"]
    assert town["landmark"]["told_within"] < 40


def test_nodes_objects_and_memory_are_flat_over_fifty_matches(facts):
    samples = facts["many_matches"]
    assert samples["nodes"][0] == samples["nodes"][1]
    assert samples["objects"][1] <= samples["objects"][0]
    assert samples["memory"][1] - samples["memory"][0] < 100_000


def test_goblins_go_home_so_that_a_long_match_has_no_heaps(town):
    seen = town["long_match"]
    shown, counted, residents = seen["at_rest"]
    assert shown == counted == residents
    assert seen["watched"] <= residents + 14
    assert seen["skipped"] <= 2 * residents
    assert seen["late_stories"] >= 5
