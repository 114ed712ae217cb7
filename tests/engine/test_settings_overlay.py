"""The settings overlay by gamepad, keyboard and mouse, and the settings that a launch finds."""

import json
from pathlib import Path

import pytest

from goblin_bluff.storage import bindings, files, settings

SAMPLE = Path(__file__).parents[1] / "fixtures" / "settings-v1.json"


@pytest.fixture(scope="module")
def facts(probe):
    found = probe("tests/engine/probes/settings_overlay.gd")
    return found | {"stored": settings.read(files.config_folder() / "settings.json").settings}


def test_the_d_pad_reaches_every_control_and_each_has_a_name(facts):
    assert (facts["unreachable"], facts["unnamed"]) == ([], [])


def test_every_setting_has_a_row(facts):
    elsewhere = {"player_name", "server_address", "keys", "buttons"}
    assert set(facts["rows"]) == set(settings.Settings.__struct_fields__) - elsewhere


def test_a_display_change_applies_at_once_and_reverts_unless_confirmed(facts):
    on_trial, ignored, confirmed = facts["trial"]
    assert (on_trial, ignored, confirmed) == ([144, 0], [0, 0], [240, 240])
    assert facts["left_on_trial"] == [True, 0]


def test_a_flick_of_the_stick_is_one_step_and_holding_it_repeats(facts):
    assert facts["flick"] == ["MusicVolume", 0.7]
    assert facts["held"] == [0, True]


def test_a_gamepad_alone_can_write_a_name(facts):
    assert facts["name"] == "ab"


def test_the_largest_text_fits_on_every_page(facts):
    assert facts["overflowing"] == []


def test_rebinding_sets_cancels_refuses_and_swaps(facts):
    assert facts["rebound"] == [["X", "C", 1], ["X", "C", 1], ["C", "X", 1], ["Space", "X", 1]]
    assert facts["space_does"] == ["believe"]
    assert facts["after_reset"] == ["skip", "ui_accept"]


def test_exactly_what_was_chosen_is_stored(facts):
    chosen = settings.Settings(frame_cap=240, music_volume=0, player_name="ab", text_scale=1.3)
    assert facts["stored"] == settings.rebind(chosen, "buttons", "believe", "left_shoulder")


def test_a_launch_applies_the_file_and_tells_of_its_one_mistake(probe):
    fields = json.loads(SAMPLE.read_bytes()) | {"trakcer": True}
    files.write_atomically(files.config_folder() / "settings.json", json.dumps(fields).encode())
    facts = probe("tests/engine/probes/settings_launch.gd", *bindings.KEY_NAMES, "É", ",", "7")
    assert "Did you mean tracker?" in facts["notices"][0]
    assert (facts["not_mirrored"], facts["misspelt_keys"]) == ([], [])
    assert (facts["text_scale"], facts["call"]) == (1.2, ["X", "RB"])
    assert facts["volumes"] == pytest.approx([0.9, 0.4, 0.7, 0.5], abs=1e-4)
    assert facts["deadzone"] == pytest.approx(0.35)
    assert facts["defaults"] == dict.fromkeys(settings.Settings().keys, True)
