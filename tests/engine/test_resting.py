"""A game that only waits stops drawing, and any input wakes it."""


def test_a_still_menu_and_an_unfocused_window_rest_but_a_show_does_not(probe):
    assert probe("tests/engine/probes/resting.gd") == {
        "menu": True,
        "draws": False,
        "woken": [False, True, True],
        "unfocused": True,
        "title": [False, True],
        "overlay": True,
        "during_a_show": False,
        "results": True,
        "between_a_demos_matches": False,
    }
