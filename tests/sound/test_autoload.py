"""The Sound autoload in the engine. The probe runs with the tree paused and quits mid-sound."""

import pytest


def test_the_autoload(probe):
    facts = probe("tests/sound/autoload_probe.gd")

    assert not facts["loaded_early"]
    assert facts["own_randomness"]
    assert facts["same_frame"] == 1
    assert len(set(facts["repeat_pitches"])) == 3
    assert facts["repeat_pitches"] == pytest.approx([1, 1, 1], abs=0.051)
    assert facts["Effects"] == ["Effects"] * 12
    assert facts["Crowd"] == ["Voices"] * 5
    assert facts["Speech"] == ["Voices"]
    assert facts["Ambience"] == ["Ambience"]

    assert facts["master_effect"] == "AudioEffectHardLimiter"
    assert facts["volumes"] == pytest.approx(
        {"Master": 1, "Music": 0.5, "Ambience": 0.5, "Effects": 0, "Voices": 0}, abs=0.001
    )

    assert facts["mid_fade"] == pytest.approx([0.71, 0.71], abs=0.05)
    assert facts["after_fade"] == pytest.approx([1])
    assert facts["carried_on"]
    assert facts["after_silence"] == 0


def test_an_unknown_name_is_an_error(probe):
    expected = r"(?s)no sound effect named 'kazoo'.*no voice for the character 'nobody'"
    with pytest.raises((AssertionError, pytest.fail.Exception), match=expected):
        probe("tests/sound/unknown_name_probe.gd")
