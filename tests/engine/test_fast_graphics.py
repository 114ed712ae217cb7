"""The Fast Graphics setting, judged by the pixels that reach the window."""

import pytest
from PIL import ImageColor


def test_it_draws_less_keeps_the_colours_and_can_be_undone(probe):
    seen = probe("res://tests/engine/probes/fast_graphics.gd", window=True, size=(1600, 900))
    before, on = seen["before"], seen["on"]
    assert (before["width"], before["glows"]) == (1600, True)
    assert (on["width"], on["glows"]) == (960, False)
    red, green, blue = ImageColor.getrgb("#" + before["card"])
    assert (red > 200, green, blue) == (True, 0, 0)
    assert ImageColor.getrgb("#" + on["card"]) == pytest.approx((red, 0, 0), abs=3)
    assert seen["after"] == before
