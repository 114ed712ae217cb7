"""Measurements of the stored sounds, as the game will decode them."""

import re

import numpy as np
import pytest
import soundfile

from tools.sound import dsp, master
from tools.sound.catalogue import FOLDER, SOUNDS
from tools.sound.effects import EFFECTS
from tools.sound.instruments import hertz, key_number
from tools.sound.speech import CAST
from tools.sound.tunes import TUNES

ROOT = FOLDER.parents[1]
BY_NAME = {sound.name: sound for sound in SOUNDS}


def stored(name):
    samples, rate = soundfile.read(BY_NAME[name].path, dtype="float32")
    assert rate == dsp.RATE
    return samples.T


def seam_ratio(loop):
    """How sharply the wave bends at the seam, against the sharpest bend within 50 ms of it."""
    near = dsp.frames(0.05)
    bend = np.abs(np.diff(np.hstack([loop[:, -near:], loop[:, :near]]), 2)).max(axis=0)
    return bend[near - 2 : near].max() / np.delete(bend, [near - 2, near - 1]).max()


def share_in_scale(name, signal):
    """The part of the energy at semitones from C4 to B6 that lies on the tune's scale."""
    power = np.abs(np.fft.rfft(signal.mean(axis=0), 1 << 22)) ** 2
    bins = np.fft.rfftfreq(1 << 22, 1 / dsp.RATE)
    edges = np.searchsorted(bins, [hertz(key) * 2 ** (-1 / 24) for key in range(60, 97)])
    classes = np.add.reduceat(power, edges)[:-1].reshape(3, 12).sum(axis=0)
    scale = [key_number(note + "0") % 12 for note in TUNES[name].scale.split()]
    return classes[scale].sum() / classes.sum()


def test_the_folder_holds_the_catalogue_in_under_7_mb():
    files = set(FOLDER.rglob("*.ogg"))
    assert files == {sound.path for sound in SOUNDS}
    assert sum(file.stat().st_size for file in files) < 7_000_000


@pytest.mark.parametrize("name", BY_NAME)
def test_level_headroom_and_ends(name):
    sound, signal = BY_NAME[name], stored(name)
    loudness = master.loudness(signal, None if sound.loops else 0.1)
    assert loudness == pytest.approx(sound.level, abs=1)
    assert np.abs(signal).max() < 10 ** (-1 / 20)
    assert abs(signal.mean()) < 0.001
    settings = sound.path.with_suffix(".ogg.import").read_text()
    assert ("loop=true" in settings) == sound.loops
    if sound.loops:
        assert seam_ratio(signal) < 1.5
    else:
        assert np.abs(signal[[0, -1]]).max() < 0.01


def test_the_seam_measure_catches_a_bad_cut():
    assert seam_ratio(np.atleast_2d(dsp.sine(dsp.curve(1, 220.25)))) > 100


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_in_its_key_and_of_a_fair_length(name):
    signal = stored(f"music/{name}")
    assert 30 <= signal.shape[1] / dsp.RATE <= 50
    assert share_in_scale(name, signal) > 0.9


@pytest.mark.parametrize("royal", ["jack", "queen", "king", "ace"])
def test_fanfares_are_brief(royal):
    energy = np.cumsum(stored(f"effects/fanfare_{royal}") ** 2)
    assert 0.8 < np.searchsorted(energy, 0.995 * energy[-1]) / dsp.RATE < 1.4


@pytest.mark.parametrize("name", ["effects/call", "effects/goblin_cheer", "voices/judge_1"])
def test_a_recipe_repeats_itself_and_matches_its_file(name):
    first = BY_NAME[name].render()
    assert np.array_equal(first, BY_NAME[name].render())
    assert np.corrcoef(first, stored(name))[0, 1] > 0.98


def test_storing_the_same_sound_leaves_the_file_alone(tmp_path):
    path, signal = tmp_path / "tick.ogg", BY_NAME["effects/tick"].render()
    master.store(path, signal, 0.5)
    before = path.read_bytes()
    master.store(path, signal, 0.5)
    assert path.read_bytes() == before
    master.store(path, signal / 2, 0.5)
    assert path.read_bytes() != before


def test_every_character_has_the_blips_that_the_autoload_picks_from():
    script = (ROOT / "scenes/sound/sound.gd").read_text()
    count = int(re.search(r"BLIPS_PER_CHARACTER: int = (\d+)", script)[1])
    expected = {f"{name}_{number + 1}" for name in CAST for number in range(count)}
    assert {file.stem for file in FOLDER.glob("voices/*.ogg")} == expected


def effects_named(text):
    """Literal names in `Sound.play(...)` calls and in properties called `sound` or `*_sound`."""
    calls = re.findall(r"Sound\.play\(\s*(.*)", text)
    values = re.findall(r"(?im)^(?:@export var |const )?(?:\w+_)?sound\b[^=\n]*=(.*)", text)
    literal = r'(?:^|\belse)\s*&?"(\w+)"(?!\s*[+%])'
    return {name for code in calls + values for name in re.findall(literal, code)}


def test_the_scan_finds_names_but_not_fragments():
    text = 'Sound.play(&"a" if x == "no" else &"b")\nSound.play("c_" + d)\npoke_sound = &"e"'
    assert effects_named(text) == {"a", "b", "e"}


def test_every_effect_that_a_scene_names_exists():
    sources = [path for path in (ROOT / "scenes").rglob("*") if path.suffix in {".gd", ".tscn"}]
    missing = {
        path.relative_to(ROOT).as_posix(): names
        for path in sources
        if (names := effects_named(path.read_text("utf-8")) - EFFECTS.keys())
    }
    assert not missing
