"""Pitched instruments: each turns a frequency and a length into one note."""

import re
from collections.abc import Callable

import numpy as np

from . import bodies, dsp
from .dsp import Signal, clock, fade, mix, modal, noise, wave

Instrument = Callable[[float, float], Signal]

HARMONICS = np.arange(1.0, 41.0)
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_number(note: str) -> int:
    """The MIDI number of a note such as "F#4" or "Bb3"."""
    parts = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if parts is None:
        raise ValueError(f"{note!r} is not a note such as C4, F#4 or Bb3")
    letter, accidental, octave = parts.groups()
    return SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) + 1)


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def phrase(instrument: Instrument, beat: float, text: str) -> Signal:
    """Play a short line such as "C4 E4:2 C4+G4:4": a plus makes a chord, a colon gives beats."""
    notes: list[tuple[float, Signal]] = []
    now = 0.0
    for word in text.split():
        chord, _, beats = word.partition(":")
        seconds, names = float(beats or 1) * beat, chord.split("+")
        for name in names:
            notes.append((now, instrument(hertz(key_number(name)), seconds) / len(names) ** 0.5))
        now += seconds
    return mix(*notes)


def _vibrato(pitch: float, seconds: float, depth: float, scoop: float = 0.0) -> Signal:
    """A held pitch that slides up into the note and then begins to waver."""
    time = clock(seconds)
    waver = depth * np.clip(time * 3 - 0.4, 0, 1) * np.sin(dsp.TAU * 5.4 * time)
    held: Signal = pitch * (1 + waver - scoop * np.exp(-time * 45))
    return held


def _string(pitch: float, seconds: float, ring: float, point: float, dullness: float) -> Signal:
    """A string plucked at `point` of its length and damped after `seconds`."""
    strengths = np.sin(np.pi * HARMONICS * point) / HARMONICS**dullness
    modes = list(zip(HARMONICS[:18], strengths[:18], strict=True))
    return fade(modal(pitch, ring, modes)[: dsp.frames(seconds)], 0.0015, 0.07)


def lute(pitch: float, seconds: float) -> Signal:
    """A course of two strings, a hair apart, over a wooden belly."""
    course = [_string(pitch * tune, seconds + 0.18, 1.7, 0.17, 1.1) for tune in (0.9992, 1.0012)]
    return mix(0.7 * course[0], (0.003, 0.45 * course[1]), 0.08 * bodies.wood(210, 0.06))


def harp(pitch: float, seconds: float) -> Signal:
    return _string(pitch, seconds + 0.7, 2.4, 0.36, 1.6)


def harpsichord(pitch: float, seconds: float) -> Signal:
    return mix(_string(pitch, seconds + 0.08, 2.0, 0.09, 0.75), 0.06 * bodies.flick())


def plucked_bass(pitch: float, seconds: float) -> Signal:
    return _string(pitch, seconds + 0.04, 1.9, 0.21, 1.25)


def marimba(pitch: float, seconds: float) -> Signal:
    bar = modal(pitch, 0.55 + min(seconds, 0.5), [(1, 1), (4, 0.4), (9.9, 0.1)])
    return mix(bar, 0.15 * bodies.burst(0.01, 600, 3000))


def celesta(pitch: float, seconds: float) -> Signal:
    return modal(pitch, 0.9 + seconds, [(1, 1), (2, 0.2), (4, 0.22), (6.01, 0.06)])


def whistle(pitch: float, seconds: float) -> Signal:
    glide = _vibrato(pitch, seconds + 0.02, 0.007, 0.025)
    breath = noise(seconds + 0.02, 1, 350) * dsp.sine(glide * 2)
    chiff = 0.12 * bodies.burst(0.04, 1500, 5000)
    return 0.6 * mix(fade(wave(glide, [1, 0.16, 0.17, 0.03]) + 0.07 * breath, 0.025, 0.05), chiff)


def squeezebox(pitch: float, seconds: float) -> Signal:
    """Two free reeds, tuned apart so that they shimmer."""
    reed = np.where(HARMONICS % 2, 1, 0.55) / HARMONICS**0.9 * np.exp(-HARMONICS * pitch / 5000)
    low, high = (wave(dsp.curve(seconds, pitch * tune), reed) for tune in (0.998, 1.004))
    return fade(0.5 * low + 0.3 * high, 0.022, 0.045)


def bassoon(pitch: float, seconds: float) -> Signal:
    partials = HARMONICS * pitch
    bore = 1 / (1 + ((partials - 480) / 220) ** 2) + 0.3 / (1 + ((partials - 1150) / 250) ** 2)
    return 0.8 * fade(wave(_vibrato(pitch, seconds, 0.004, 0.015), bore), 0.02, 0.05)


def fiddle(pitch: float, seconds: float) -> Signal:
    partials = HARMONICS * pitch
    body = (1 + 1.5 * np.exp(-(((partials - 2500) / 700) ** 2))) * np.exp(-partials / 4200)
    bowed = wave(_vibrato(pitch, seconds + 0.03, 0.008, 0.012), body / HARMONICS)
    return 0.8 * fade(bowed + 0.03 * noise(seconds + 0.03, 1500, 5000), 0.035, 0.06)


def choir(pitch: float, seconds: float) -> Signal:
    """Three slow, dark voices that drift around one pitch."""
    length = seconds + 0.3
    vowel = (1 + 2 * np.exp(-(((HARMONICS * pitch - 700) / 250) ** 2))) / HARMONICS**1.8
    singers = [wave(pitch * (1 + 0.005 * dsp.wander(length, 4)), vowel) for _ in range(3)]
    return 0.35 * fade(mix(*singers), 0.25, 0.4)


def brass(glide: Signal, brightness: float) -> Signal:
    """Lips on a tube: the harder they blow, the more harmonics sound."""
    time = np.arange(len(glide)) / dsp.RATE
    force = (1 - np.exp(-time * 40)) * (0.7 + 0.3 * np.exp(-time * 6))
    loud = wave(glide, np.exp(-HARMONICS * glide.mean() / brightness) / HARMONICS**0.4)
    return fade(force**2 * loud + 0.6 * (1 - force) * wave(glide, [1, 0.3]), 0.015, 0.045)


def trumpet(pitch: float, seconds: float) -> Signal:
    return brass(_vibrato(pitch, seconds, 0.005, 0.035), 2100)


def horn(pitch: float, seconds: float) -> Signal:
    return brass(_vibrato(pitch, seconds + 0.02, 0.003, 0.025), 750)


def tuba(pitch: float, seconds: float) -> Signal:
    return brass(_vibrato(pitch, seconds * 0.85, 0.0, 0.04), 380)


def timpani(pitch: float, seconds: float) -> Signal:
    modes = [(1, 1), (1.5, 0.55), (1.99, 0.4), (2.44, 0.2), (2.9, 0.1)]
    return mix(modal(pitch, 0.7 + seconds, modes), 0.4 * bodies.burst(0.05, 80, 900))
