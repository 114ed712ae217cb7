"""Each opponent plays as described. Small seeded samples; the benchmarks give the real figures."""

import pytest

from goblin_bluff.benchmarks import calibration, inference, strength
from goblin_bluff.content import Library
from goblin_bluff.simulation.character import Trial, surprise

LIBRARY = Library()


@pytest.fixture(scope="module")
def manner():
    trial = Trial(LIBRARY, 30, 0)
    return {name: trial.manner(name) for name in trial.personalities}


def test_harold_calls_least_and_steve_most(manner):
    by_calls = sorted(manner, key=lambda name: manner[name]["calls"])
    assert (by_calls[0], by_calls[-1]) == ("harold", "steve")


def test_greg_swings_with_his_streaks(manner):
    greg = manner["greg"]
    assert greg["calls_winning"] > 2 * greg["calls_losing"]
    assert greg["bluffs_winning"] > 2 * greg["bluffs_losing"]


def test_the_goblin_king_is_the_least_predictable(manner):
    def bits(name):
        return manner[name]["call_surprise_bits"] + manner[name]["bluff_surprise_bits"]

    assert max(manner, key=bits) == "goblin-king"


def test_honest_play_beats_steve():
    wins = Trial(LIBRARY, 100, 0).honesty_against("steve")
    assert wins["honest"] > 0.5 > wins["bluffing"]


def test_mike_calls_better_late():
    right = Trial(LIBRARY, 60, 0).calls_by_stage("mike")
    assert right["late"] > right["early"] + 0.03


@pytest.mark.parametrize(("name", "matches"), [("mike", 30), ("judge", 120)])
def test_a_rhythm_is_punished(name, matches):
    found = Trial(LIBRARY, matches, 0).against_rhythm(name)
    rhythm, none = (row["bluffs_called"] - row["truths_called"] for row in found.values())
    assert rhythm > none + 0.05


def test_the_judge_beats_every_habit():
    for habit, cells in strength.measure(matches=12, jobs=1).items():
        assert sum(cell["won"] for cell in cells.values()) / 3 > 0.6, habit


def test_the_judges_chances_come_true():
    deciles = calibration.measure(matches=6)["deciles"].values()
    gaps = [abs(row["stated"] - row["lies"]) for row in deciles if row["claims"] > 200]
    assert len(gaps) >= 3
    assert max(gaps) < 0.1


def test_the_belief_reads_as_well_as_a_particle_filter():
    brier = inference.measure(matches=30)["brier"]
    assert brier["table"] < min(brier["particles"] + 0.005, brier["base_rate"] - 0.01)


def test_surprise_is_what_the_situation_leaves_open():
    assert surprise([(0, True), (0, False), (1, True), (1, True)]) == 0.5
