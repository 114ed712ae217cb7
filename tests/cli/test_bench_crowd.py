"""The arithmetic of `bench crowd`, on made-up samples."""

from goblin_bluff.benchmarks.crowd import Case, Round, summarise


def a_round(*, cpu=(10, 20, 25), crowd_us=(100, 500), calls=(41, 43), ending=1):
    bare, empty, full = cpu
    return Round(
        bare=Case(wall_ms=5, cpu_ms=bare, draw_calls=[1, 1]),
        empty=Case(wall_ms=12, cpu_ms=empty, draw_calls=[40, 40]),
        full=Case(wall_ms=20, cpu_ms=full, draw_calls=list(calls)),
        crowd_us=list(crowd_us),
        loop_us=[50, 50],
        ending=ending,
    )


def test_an_interruption_is_dropped_and_a_real_spike_is_kept():
    figures = summarise([a_round(), a_round(crowd_us=(9000, 500)), a_round(cpu=(10, 20, 90))])
    assert figures["script_ratio"] == 6
    assert figures["frame_ratio"] == 2.5
    assert figures["added_draw_calls"] == 3
    assert all(figures["met"].values())


def test_a_round_that_played_out_differently_cannot_hide_a_spike():
    assert summarise([a_round(crowd_us=(500, 100), ending=2), a_round()])["script_ratio"] == 6


def test_without_cpu_time_the_wall_clock_is_used():
    figures = summarise([a_round(cpu=(0, 0, 0))])
    assert (figures["frame_clock"], figures["frame_ratio"]) == ("wall", 4)


def test_each_missed_target_is_reported():
    figures = summarise([a_round(cpu=(10, 20, 31), crowd_us=(600, 600), calls=(41, 51))])
    assert not any(figures["met"].values())
