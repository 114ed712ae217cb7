"""Measuring a sound, bringing it to its level and storing it."""

import io
from pathlib import Path

import numpy as np
import soundfile

from . import dsp
from .dsp import Signal

CEILING = 0.75
"""The highest peak before encoding, which leaves Vorbis room to overshoot."""

SILENCE = 0.002
BLOCK = 16_384


def loudness(signal: Signal, window: float | None = None) -> float:
    """Mean power in dBFS above 100 Hz: of the loudest `window` seconds, or of the whole."""
    power = (np.atleast_2d(dsp.ring_band(signal, 100, 16_000)) ** 2).mean(axis=0)
    if window is None:
        return float(10 * np.log10(power.mean()))
    size = dsp.frames(window)
    energy = np.cumsum(np.pad(power, size))
    return float(10 * np.log10((energy[size:] - energy[:-size]).max() / size))


def _level(signal: Signal, decibels: float, window: float | None) -> Signal:
    """Reach a loudness, rounding off the few peaks that would pass the ceiling."""
    knee, room = CEILING * 0.6, CEILING * 0.4
    for _ in range(2):
        signal = signal * 10 ** ((decibels - loudness(signal, window)) / 20)
        excess = np.maximum(np.abs(signal) - knee, 0)
        signal = signal - np.sign(signal) * (excess - room * np.tanh(excess / room))
    return signal


def one_shot(signal: Signal, decibels: float) -> Signal:
    """Remove DC and the silent tail, close both ends, and level the loudest tenth of a second."""
    clean = dsp.unit(dsp.band(np.pad(signal, (dsp.frames(0.004), 0)), 40, 14_000))
    end = np.flatnonzero(np.abs(clean) > SILENCE)[-1]
    return _level(dsp.fade(clean[:end], 0.004, 0.015), decibels, 0.1)


def loop(signal: Signal, decibels: float) -> Signal:
    """Remove DC and level a loop without disturbing its seam."""
    return _level(dsp.ring_band(signal, 35, 14_000), decibels, None)


def store(path: Path, signal: Signal, compression: float) -> None:
    """Write Ogg Vorbis, leaving alone a file that already holds the same samples.

    Each encoding gets a random stream number, so equal sounds do not have equal bytes.
    """
    encoded = io.BytesIO()
    channels = len(np.atleast_2d(signal))
    with soundfile.SoundFile(
        encoded, "w", dsp.RATE, channels, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # libsndfile overflows its stack when given a whole tune at once.
        for start in range(0, signal.shape[-1], BLOCK):
            file.write(signal.T[start : start + BLOCK])
    encoded.seek(0)
    if path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.getvalue())
