"""The engine fixtures themselves: every other engine test trusts them to notice a fault."""

import pytest

ECHO = "tests/cli/probes/echo.gd"


def test_a_probe_gets_its_arguments_the_autoloads_and_a_private_folder(probe, user_folders):
    facts = probe(ECHO, "two words", 7)

    assert facts.pop("user_folder").startswith(user_folders.as_posix())
    assert facts == {"arguments": ["two words", "7"], "autoloads": True, "fps": 60, "width": 1280}


@pytest.mark.parametrize("fault", ["warn", "hang"])
def test_an_engine_complaint_fails_the_probe(probe, fault):
    with pytest.raises(pytest.fail.Exception, match="a deliberate"):
        probe(ECHO, fault)


def test_a_window_gets_real_input_and_can_be_seen(window):
    script = ("--script", "res://tests/cli/probes/input_echo.gd")
    with window(*script, screen=(1400, 900), manager=True) as game:
        game.wait_for("drawn")
        game.drag((100, 200), (300, 400))
        game.key("Escape")

        assert game.wait_for("down (.*)")[1] == "(100, 200)"
        assert game.wait_for("up (.*)")[1] == "(300, 400)"
        assert game.wait_for("key (.*)")[1] == "Escape"
        assert game.screenshot().getpixel((700, 450)) == (255, 0, 0)
