"""Signal primitives. Times are in seconds, frequencies in hertz, and time is the last axis."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
TAU = 2 * np.pi
HIGHEST_PARTIAL = 11_000.0

Signal = NDArray[np.floating[Any]]
Recipe = Callable[[], Signal]

rng = np.random.default_rng(0)
"""The only source of chance. `reseed` restarts it, so no sound depends on another."""


def reseed(name: str) -> None:
    """Restart `rng` from the name of a sound."""
    rng.bit_generator.state = np.random.PCG64(zlib.crc32(name.encode())).state


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds)) / RATE


def curve(seconds: float, *points: float) -> Signal:
    """Straight lines through evenly spaced points: an envelope or a glide."""
    line: Signal = np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)
    return line


def decay(seconds: float) -> Signal:
    """An exponential fall that has lost 52 dB at its end."""
    fall: Signal = np.exp(-6 * clock(seconds) / seconds)
    return fall


def fade(signal: Signal, attack: float = 0.001, release: float = 0.01) -> Signal:
    """Bring both ends to zero, so that neither clicks."""
    time = np.arange(signal.shape[-1]) / RATE
    gate = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    faded: Signal = signal * gate
    return faded


def unit(signal: Signal) -> Signal:
    """Scale to a peak of one."""
    return signal / float(np.abs(signal).max())


def ring_band(signal: Signal, low: float, high: float) -> Signal:
    """Band-pass a loop, 12 dB an octave, treating its end as joined to its start."""
    size = signal.shape[-1]
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    gain = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(signal) * gain, size)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Band-pass a mono one-shot."""
    size = len(signal)
    padded = np.pad(signal, (0, (1 << (size + 2048).bit_length()) - size))
    return ring_band(padded, low, high)[:size]


def noise(seconds: float, low: float, high: float) -> Signal:
    """A band of noise with peaks near one. It loops without a seam."""
    coloured = ring_band(rng.standard_normal(frames(seconds)), low, high)
    return coloured / float(3 * coloured.std())


def wander(seconds: float, speed: float) -> Signal:
    """A smooth random drift between -1 and 1, with about `speed` turns a second. It loops."""
    turns = max(2, round(seconds * speed))
    spectrum = np.append(0, rng.standard_normal(turns) + 1j * rng.standard_normal(turns))
    return unit(np.fft.irfft(spectrum, frames(seconds)))


def sine(pitch: Signal) -> Signal:
    """A sine that follows a frequency given for each sample."""
    return np.sin(TAU * np.cumsum(pitch) / RATE)


def wave(pitch: Signal, harmonics: Sequence[float] | Signal) -> Signal:
    """A band-limited wavetable oscillator with the given harmonic strengths."""
    audible = np.asarray(harmonics)[: max(1, int(HIGHEST_PARTIAL / pitch.max()))]
    table = unit(np.fft.irfft(np.append(0, audible * -1j), 4096))
    phase = np.cumsum(pitch) / RATE % 1 * len(table)
    tone: Signal = np.interp(phase, np.arange(len(table) + 1), np.append(table, table[0]))
    return tone


def sweep(seconds: float, width: float, *centres: float) -> Signal:
    """Noise in a band that glides through `centres`: air, flame and sliding things."""
    return 1.4 * noise(seconds, 1, width) * sine(curve(seconds, *centres))


def modal(pitch: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Signal:
    """A struck body from its (frequency ratio, strength) modes. Higher modes die sooner."""
    time = clock(seconds)
    body = np.zeros_like(time)
    for ratio, strength in modes:
        if pitch * ratio < HIGHEST_PARTIAL * 1.4:
            damping = 6 * max(ratio, 1) ** 0.55 / seconds
            body += strength * np.sin(TAU * pitch * ratio * time) * np.exp(-damping * time)
    return fade(unit(body), 0.0005, 0.004)


def mix(*layers: Signal | tuple[float, Signal]) -> Signal:
    """Add mono layers. A layer is a signal, or (start time, signal)."""
    timed = [layer if isinstance(layer, tuple) else (0.0, layer) for layer in layers]
    total = np.zeros(max(frames(start) + len(signal) for start, signal in timed))
    for start, signal in timed:
        total[frames(start) : frames(start) + len(signal)] += signal
    return total


def series(gap: float, *signals: Signal) -> Signal:
    """Start the signals one after another, `gap` apart."""
    return mix(*((index * gap, signal) for index, signal in enumerate(signals)))


def scatter(seconds: float, count: int, grain: Recipe) -> Signal:
    """Strew grains at random times and strengths: crackle, rattle, spray."""
    return mix(*((rng.uniform(0, seconds), grain() * rng.uniform(0.25, 1)) for _ in range(count)))


def convolve(signal: Signal, response: Signal) -> Signal:
    """Sound `signal` through a body or a room that answers a click with `response`."""
    size = len(signal) + len(response) - 1
    padded = 1 << size.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, padded) * np.fft.rfft(response, padded))[:size]


def room(seconds: float) -> Signal:
    """The response of a room, of unit energy, whose treble dies first."""
    tail = noise(seconds, 180, 1800) * decay(seconds)
    tail += 0.6 * noise(seconds, 1800, 6000) * decay(seconds) ** 2
    response = mix((0.014, fade(tail, 0.008)))
    return response / float(np.linalg.norm(response))


def reverb(signal: Signal, seconds: float = 0.6, wet: float = 0.2) -> Signal:
    return mix(signal, wet * convolve(signal, room(seconds)))


def drive(signal: Signal, amount: float) -> Signal:
    """Saturate, which thickens an impact and lets small speakers suggest its bass."""
    saturated: Signal = np.tanh(amount * unit(signal))
    return saturated
