"""The contraption, coins, dice, fists and boards of the side matches."""

import numpy as np

from ..bodies import blast, burst, friction, glass, metal, swish, thump, wood
from ..dsp import Signal, curve, decay, drive, fade, mix, reverb, rng, scatter, series, sine, wave
from ..instruments import celesta, marimba, phrase, squeezebox
from ..speech import Throat
from .registry import Level, effect


def _spring(pitch: float, seconds: float) -> Signal:
    wobble = pitch * (1 + 0.15 * sine(curve(seconds, 22, 12)))
    return fade(wave(wobble, [1, 0.5, 0.6, 0.3]) * decay(seconds))


def _die() -> Signal:
    return wood(rng.uniform(1400, 2400), 0.03)


@effect(Level.PLAIN)
def roulette_spin() -> Signal:
    """A ratchet that runs down."""
    times = np.cumsum(0.024 * 1.085 ** np.arange(21)) - 0.024
    teeth = [(time, mix(metal(1500, 0.05), 0.6 * wood(750, 0.04))) for time in times]
    return mix(*teeth, 0.3 * swish(0.7, 900, 600, 300))


@effect(Level.PLAIN)
def roulette_cock() -> Signal:
    return mix(
        0.6 * metal(1300, 0.06),
        0.3 * friction(0.14, 1100, 60, 130),
        (0.16, metal(820, 0.12)),
        (0.16, wood(380, 0.07)),
    )


@effect(Level.PLAIN)
def roulette_click() -> Signal:
    return reverb(mix(metal(1900, 0.07), wood(640, 0.06), (0.02, 0.12 * _spring(520, 0.3))), 0.4)


@effect(Level.HUGE)
def roulette_bang() -> Signal:
    """The charge, then springs and bolts coming down."""
    bolts = scatter(0.55, 7, lambda: metal(rng.uniform(900, 2600), 0.18))
    return reverb(mix(blast(1.1, 65), (0.3, 0.2 * _spring(240, 0.7)), (0.45, 0.16 * bolts)), 0.8)


@effect(Level.SOFT)
def coin_toss() -> Signal:
    return mix(0.5 * wood(900, 0.03), metal(2900, 1.2) * (1 + 0.6 * sine(curve(1.2, 26, 14))))


@effect(Level.PLAIN)
def coin_land() -> Signal:
    """Bounces that come ever faster until the coin lies flat."""
    hops = [(0.62 * (1 - 0.78**hop), 0.85**hop * metal(2900, 0.22)) for hop in range(14)]
    return mix(0.7 * wood(420), *hops)


@effect(Level.PLAIN)
def dice_shake() -> Signal:
    return series(0.14, *(mix(scatter(0.06, 6, _die), 0.5 * wood(280, 0.08)) for _ in range(5)))


@effect(Level.PLAIN)
def dice_land() -> Signal:
    hops = [
        (start + 0.42 * (1 - 0.66**hop), 0.72**hop * mix(_die(), 0.7 * wood(310, 0.07)))
        for start in (0, 0.055)
        for hop in range(6)
    ]
    return mix(*hops)


@effect(Level.BOLD)
def punch() -> Signal:
    return mix(
        0.3 * swish(0.07, 600, 1800),
        (0.05, drive(mix(0.6 * thump(100, 0.22), burst(0.16, 400, 3200)), 3)),
    )


@effect(Level.PLAIN)
def strain() -> Signal:
    return mix(
        Throat(135, growl=0.7, tremble=0.04).say("gmrre", 0.65, 0.9, 1.05, 1.1, 1.3),
        0.35 * friction(0.6, 330, 25, 60),
    )


@effect(Level.BOLD)
def bell() -> Signal:
    """The ringside bell, struck twice."""
    return reverb(series(0.2, *(mix(glass(1046, 1.5), 0.45 * metal(1046, 1.0)) for _ in range(2))))


@effect(Level.PLAIN)
def buzzer() -> Signal:
    """A clapper rattling on tin, and a sour reed."""
    return mix(0.6 * friction(0.42, 700, 95, 95), phrase(squeezebox, 0.42, "A2+Bb2+E3"))


@effect(Level.SOFT)
def tile_flip() -> Signal:
    return mix(0.5 * wood(1150, 0.04), 0.3 * swish(0.07, 1400, 2600), (0.07, wood(740, 0.08)))


@effect(Level.PLAIN)
def tile_match() -> Signal:
    return reverb(
        mix(phrase(marimba, 0.075, "G5 B5 D6"), (0.15, 0.4 * phrase(celesta, 0.1, "G6"))), 0.4
    )


@effect(Level.SOFT)
def piece_move() -> Signal:
    return mix(0.3 * swish(0.1, 900, 1400), (0.09, wood(390, 0.1)), (0.09, 0.4 * thump(170, 0.07)))
