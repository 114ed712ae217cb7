"""The arithmetic of `bench frames`, on made-up frames."""

from goblin_bluff.benchmarks.frames import Frame, Run, summarise


def a_run(*slow_ms, peak_mib=400):
    return Run([Frame(10, "deal")] * 200 + [Frame(ms, "spill") for ms in slow_ms], peak_mib)


def test_one_hitch_shows_in_the_worst_frame_and_is_named():
    figures = summarise({"duel": [a_run(50)]})
    assert (figures["p99_ratio"], figures["worst_ratio"]) == (1, 5)
    assert figures["met"] == {"p99_ratio": True, "worst_ratio": False}
    assert figures["stretches"]["duel"]["worst_showing"] == "spill"


def test_both_ratios_come_from_one_run():
    figures = summarise({"duel": [a_run(90, peak_mib=500), a_run(*[30] * 9)]})
    assert (figures["p99_ratio"], figures["worst_ratio"]) == (3, 3)
    assert figures["peak_mib"] == 500


def test_a_smooth_stretch_cannot_hide_a_rough_one():
    assert summarise({"duel": [a_run()], "bluff": [a_run(60)]})["worst_ratio"] == 6
