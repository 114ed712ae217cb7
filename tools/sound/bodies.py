"""Small physical models of things that are struck, rubbed, burnt and spilt."""

import numpy as np

from . import dsp
from .dsp import Signal, curve, decay, fade, mix, modal, noise, rng


def burst(seconds: float, low: float, high: float) -> Signal:
    """The noise of a contact."""
    return fade(noise(seconds, low, high) * decay(seconds), 0.0004, 0.002)


def wood(pitch: float, seconds: float = 0.12) -> Signal:
    modes = [(1, 1), (1.58, 0.55), (2.57, 0.45), (3.9, 0.25), (5.4, 0.12)]
    return mix(modal(pitch, seconds, modes), 0.45 * burst(0.015, pitch, 6000))


def metal(pitch: float, seconds: float) -> Signal:
    """A plate, whose close pairs of modes beat against each other."""
    ratios = [1, 1.007, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15, 5.4]
    modes = [(ratio, rng.uniform(0.5, 1) / ratio**0.6) for ratio in ratios]
    return mix(modal(pitch, seconds, modes), 0.4 * burst(0.008, 2000, 9000))


def glass(pitch: float, seconds: float = 0.6) -> Signal:
    """A free bar: a chime, a glockenspiel key, the rim of a goblet."""
    return modal(pitch, seconds, [(1, 1), (1.003, 0.3), (2.756, 0.3), (5.404, 0.12)])


def church_bell(pitch: float, seconds: float) -> Signal:
    """Hum, prime, minor third, fifth and nominal, as a founder tunes them."""
    modes = [(0.5, 0.5), (1, 1), (1.19, 0.5), (1.5, 0.25), (2, 0.8), (2.01, 0.3), (3, 0.35)]
    return modal(pitch, seconds, [*modes, (4.07, 0.2), (5.4, 0.1)])


def thump(pitch: float, seconds: float = 0.25) -> Signal:
    """A soft heavy blow, which starts sharp and sags."""
    glide = pitch * (1 + 1.2 * decay(seconds) ** 4)
    body = dsp.wave(glide, [1, 0.35, 0.15]) * decay(seconds)
    return mix(fade(body), 0.5 * burst(0.07, 120, 900))


def skin(pitch: float, seconds: float) -> Signal:
    """A drumhead, with the modes of a round membrane."""
    modes = [(1, 1), (1.59, 0.6), (2.14, 0.45), (2.3, 0.3), (2.65, 0.25), (3.16, 0.2)]
    return mix(modal(pitch, seconds, modes), 0.45 * burst(0.04, 200, 2500))


def snare() -> Signal:
    return mix(0.5 * skin(195, 0.12), burst(0.2, 1200, 7000))


def cymbal(seconds: float) -> Signal:
    modes = [(ratio, rng.uniform(0.3, 1)) for ratio in rng.uniform(1, 4.5, 30)]
    return mix(0.4 * modal(2400, seconds, modes), 0.7 * burst(seconds, 3500, 10_000))


def swish(seconds: float, *centres: float) -> Signal:
    """Something passing through air or over cloth."""
    return dsp.sweep(seconds, 0.4 * min(centres), *centres) * curve(seconds, 0, 0.7, 1, 0.4, 0) ** 2


def flick(pitch: float = 2400) -> Signal:
    """The edge of a card snapping free."""
    return mix(burst(0.03, pitch * 0.6, pitch * 2.5), 0.3 * wood(pitch / 4, 0.035))


def friction(seconds: float, pitch: float, *slips: float) -> Signal:
    """Stick and slip: jolts at a rate that glides through `slips`, ringing a wooden body."""
    rate = curve(seconds, *slips) * (1 + 0.15 * dsp.wander(seconds, 25))
    jolts = np.diff(np.floor(np.cumsum(rate) / dsp.RATE), prepend=0)
    return dsp.unit(dsp.convolve(jolts * curve(seconds, 0.2, 1, 0.7, 1, 0.1), wood(pitch, 0.05)))


def droplet(pitch: float, seconds: float = 0.08) -> Signal:
    """A bubble of air, which rings higher as it nears the surface."""
    return fade(dsp.sine(curve(seconds, pitch, pitch * 1.3, pitch * 2.1)) * decay(seconds))


def spark() -> Signal:
    pitch = rng.uniform(900, 3500)
    return burst(int(rng.integers(1, 4)) / 100, pitch, pitch * 2) * rng.uniform(0.3, 1)


def flame(seconds: float, *swell: float) -> Signal:
    roar = noise(seconds, 70, 650) * (1 + 0.6 * dsp.wander(seconds, 22))
    roar += 0.35 * dsp.sweep(seconds, 500, 500, 1900, 900, 600)
    return mix(fade(roar * curve(seconds, *swell)), 0.6 * dsp.scatter(seconds, 16, spark))


def blast(seconds: float, pitch: float) -> Signal:
    """Gunpowder: a crack, a ball of noise and a blow to the chest."""
    layers = burst(0.09, 700, 7000), burst(seconds / 2, 150, 1400), burst(seconds, 40, 260)
    return dsp.drive(mix(*layers, thump(pitch, seconds / 2)), 3.5)
