"""The display settings in a real window, under a window manager."""

import json
import signal

import pytest

from goblin_bluff.storage import files
from goblin_bluff.storage.settings import Settings
from goblin_bluff.storage.settings_file import SettingsFile

SCENE = "res://tests/engine/probes/window_report.tscn"


@pytest.fixture
def stored():
    return SettingsFile(lambda notice: pytest.fail(str(notice)))


def at_rest(game, **wanted):
    """The window's state once it rests as `wanted`. A slow window manager gets there in steps."""
    while True:
        state = json.loads(game.wait_for("WINDOW (.*)")[1])
        if wanted.items() <= state.items():
            return state


def test_ten_fullscreen_toggles_and_a_relaunch_leave_the_size_as_it_was(window, stored):
    with window(SCENE, screen=(1440, 900), manager=True) as game:
        assert at_rest(game)["size"] == [1280, 720]
        assert game.xdotool("getwindowname", game.id) == "Goblin Bluff"
        assert not files.config_folder().exists()
        game.xdotool("windowsize", game.id, 1000, 600)
        at_rest(game, size=[1000, 600])
        for toggle in range(1, 11):
            game.key("F11")
            fullscreen = toggle % 2 == 1
            at_rest(game, fullscreen=fullscreen, size=[1440, 900] if fullscreen else [1000, 600])
    assert stored.load() == Settings(window_size=(1000, 600))

    with window(SCENE, screen=(1440, 900), manager=True) as game:
        at_rest(game, size=[1000, 600])
    assert stored.load() == Settings(window_size=(1000, 600))


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_4k_window_is_clamped_to_a_720p_screen_but_remembered(window, stored, fullscreen):
    stored.save(Settings(window_size=(3840, 2160), fullscreen=fullscreen))
    with window(SCENE, manager=True) as game:
        state = at_rest(game, fullscreen=fullscreen)
        if fullscreen:
            game.key("F11")
            state = at_rest(game, fullscreen=False)
    left, top, right, bottom = state["edges"]
    assert 0 <= left < right <= 1280
    assert 0 <= top < bottom <= 720
    assert state["size"][0] > 1100
    assert stored.load() == Settings(window_size=(3840, 2160))


def test_a_window_manager_that_answers_late_is_not_taken_for_the_player(window, stored):
    stored.save(Settings(window_size=(1000, 600), fullscreen=True))
    with window(SCENE, screen=(1440, 900), manager=True) as game:
        at_rest(game, fullscreen=True)
        game.manager.send_signal(signal.SIGSTOP)
        try:
            game.key("F11")
            game.wait_for("WAITING")
        finally:
            game.manager.send_signal(signal.SIGCONT)
        at_rest(game, fullscreen=False, size=[1000, 600])
    assert stored.load() == Settings(window_size=(1000, 600))


def test_the_cap_holds_with_vsync_off(window, stored):
    stored.save(Settings(vsync=False, frame_cap=20, window_size=(640, 360)))
    with window(SCENE, manager=True) as game:
        at_rest(game)
        game.key("f")
        rate = float(game.wait_for("RATE (.*) vsync=false cap=20")[1])
    # Only a ceiling, so a slow machine cannot fail it. The limiter may make up for one late frame.
    assert rate <= 20 * 20 / 18
