"""A stereo track whose end is joined to its start, so that whatever is put on it loops."""

import numpy as np

from . import dsp
from .dsp import Recipe, Signal, rng


class Ring:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._track = np.zeros((2, dsp.frames(seconds)))

    def add(self, start: float, signal: Signal, pan: float = 0.0) -> None:
        """Add a mono sound, no longer than the ring, between left (-1) and right (1)."""
        angle = (pan + 1) * np.pi / 4
        stereo = np.outer([np.cos(angle), np.sin(angle)], signal)
        size = self._track.shape[1]
        first = dsp.frames(start) % size
        fits = min(len(signal), size - first)
        self._track[:, first : first + fits] += stereo[:, :fits]
        self._track[:, : len(signal) - fits] += stereo[:, fits:]

    def bed(self, gain: float, low: float, high: float, speed: float, depth: float = 0.6) -> None:
        """Lay a wide band of noise that swells about `speed` times a second."""
        for pan in (-0.7, 0.7):
            swell = (1 + depth * dsp.wander(self.seconds, speed)) ** 2
            self.add(0, gain * swell * dsp.noise(self.seconds, low, high), pan)

    def strew(self, count: int, gain: float, event: Recipe, pan: float | None = None) -> None:
        """Spread events round the ring, unevenly but without long gaps."""
        for index in range(count):
            start = (index + rng.uniform(0, 0.9)) * self.seconds / count
            place = rng.uniform(-0.8, 0.8) if pan is None else pan
            self.add(start, gain * rng.uniform(0.4, 1) * dsp.fade(dsp.unit(event())), place)

    def in_room(self, seconds: float, wet: float) -> Signal:
        """The track with reverb, whose tail wraps round to the start."""
        size = self._track.shape[1]
        response = np.fft.rfft([dsp.room(seconds), dsp.room(seconds)], size)
        return self._track + wet * np.fft.irfft(np.fft.rfft(self._track) * response, size)
