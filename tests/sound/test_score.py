"""The notation, and the tunes as written."""

import numpy as np
import pytest

from tools.sound import dsp
from tools.sound.instruments import hertz, key_number
from tools.sound.ring import Ring
from tools.sound.score import Drum, read
from tools.sound.tunes import TUNES


@pytest.mark.parametrize("name", TUNES)
def test_every_written_note_is_in_the_scale(name):
    tune = TUNES[name]
    played = {
        note.key % 12
        for strain, parts in tune.sections
        for line, chord in strain.bars()
        for part in parts
        if not isinstance(part, Drum)
        for note in part.notes(line, chord, tune.metre)
    }
    assert played == {key_number(note + "0") % 12 for note in tune.scale.split()}


def test_concert_pitch():
    assert hertz(key_number("A4")) == 440
    assert key_number("F#3") == key_number("Gb3") == 54


def test_mistakes_in_a_score_are_named():
    with pytest.raises(ValueError, match="'C4:2 r' has 3 steps, not 4"):
        read("C4:2 r", 4)
    with pytest.raises(ValueError, match="'H4' is not a note"):
        key_number("H4")


def test_a_sound_that_overruns_the_ring_wraps_to_its_start():
    ring = Ring(1)
    ring.add(0.75, dsp.curve(0.5, 1), pan=-1)
    left = ring.in_room(0.1, 0)[0]
    assert np.array_equal(left[dsp.frames(0.1) :: dsp.frames(0.4)], [1, 0, 1])
