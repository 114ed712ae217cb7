"""The drummer's kit. No two strokes are quite alike."""

from . import bodies
from .bodies import burst, metal, skin, thump, wood
from .dsp import Signal, fade, mix, rng, scatter


def bodhran() -> Signal:
    return mix(thump(82, 0.22), 0.6 * skin(125, 0.2))


def war_drum() -> Signal:
    return mix(thump(55, 0.55), 0.8 * skin(82, 0.5))


def hand_drum() -> Signal:
    return skin(rng.uniform(240, 255), 0.16)


def tambourine() -> Signal:
    jingles = scatter(0.025, 3, lambda: metal(rng.uniform(4200, 5400), 0.13))
    return mix(0.4 * jingles, burst(0.1, 5500, 10_000))


def shaker() -> Signal:
    return fade(burst(0.12, 4000, 9000), 0.02)


def clap() -> Signal:
    return mix(scatter(0.02, 3, lambda: burst(0.02, 900, 2600)), (0.02, burst(0.1, 900, 2800)))


def woodblock() -> Signal:
    return wood(rng.uniform(860, 900), 0.07)


def bones() -> Signal:
    return mix(wood(rng.uniform(1300, 1600), 0.04), (0.03, 0.6 * wood(1100, 0.04)))


def anvil() -> Signal:
    return metal(1319, 0.5)


def crash() -> Signal:
    return bodies.cymbal(1.8)
