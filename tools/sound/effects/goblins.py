"""Goblins, and the accidents they have."""

from ..bodies import burst, droplet, flame, glass, metal, spark, swish, thump, wood
from ..dsp import Recipe, Signal, curve, fade, mix, noise, reverb, rng, scatter, series, sweep
from ..speech import Throat
from .registry import Level, effect


def _goblin(tremble: float = 0.02) -> Throat:
    return Throat(rng.uniform(380, 600), rng.uniform(1.4, 1.7), 0.25, 0.08, tremble)


def _crowd(size: int, spread: float, cry: Recipe) -> Signal:
    return reverb(mix(cry(), scatter(spread, size - 1, cry)), 0.4)


@effect(Level.SOFT)
def goblin_pop() -> Signal:
    return mix(
        droplet(330, 0.07), 0.4 * wood(700, 0.04), (0.03, 0.3 * _goblin().say("ui", 0.07, 1, 1.5))
    )


@effect(Level.SOFT)
def goblin_squeak() -> Signal:
    return _goblin().say("uie", 0.18, 1.3, 2.3, 1.8)


@effect(Level.PLAIN)
def goblin_cheer() -> Signal:
    return _crowd(
        7, 0.18, lambda: _goblin().say("hiaei", rng.uniform(0.45, 0.7), 0.9, 1.35, 1.4, 1.1)
    )


@effect(Level.PLAIN)
def goblin_gasp() -> Signal:
    return _crowd(
        5,
        0.07,
        lambda: Throat(rng.uniform(330, 520), 1.4, breath=0.65).say("hoa", 0.35, 0.8, 1.1, 1.5),
    )


@effect(Level.PLAIN)
def goblin_panic() -> Signal:
    return _crowd(4, 0.25, lambda: _goblin(0.09).say("uaiaia", 0.6, 1.1, 1.7, 1.3, 1.8, 1.2))


@effect(Level.PLAIN)
def goblin_laugh() -> Signal:
    throat = _goblin()
    return series(
        0.11,
        *(throat.say("he", 0.08, pitch, pitch * 0.88) for pitch in (1.3, 1.5, 1.4, 1.25, 1.12, 1)),
    )


@effect(Level.SOFT)
def goblin_hiccup() -> Signal:
    return mix(
        _goblin().say("hi", 0.075, 0.8, 1.2, 2.1),
        (0.1, 0.4 * burst(0.02, 1500, 3000)),
        (0.2, 0.3 * droplet(800)),
    )


@effect(Level.SOFT)
def goblin_snore() -> Signal:
    snort = Throat(46, 1.2, 0.7, 0.25).say("oar", 0.65, 0.7, 1, 1.2)
    wheeze = sweep(0.55, 25, 1750, 1550, 1050) * curve(0.55, 0, 1, 0.6, 0)
    return mix(fade(snort, 0.25), (0.75, 0.3 * wheeze))


@effect(Level.PLAIN)
def thud() -> Signal:
    return mix(0.7 * thump(95), wood(240, 0.16), (0.13, 0.25 * thump(120, 0.12)))


@effect(Level.PLAIN)
def splash() -> Signal:
    spray = scatter(0.5, 34, lambda: droplet(rng.uniform(500, 2400), 0.05))
    return mix(burst(0.6, 600, 6000), 0.6 * droplet(170, 0.16), (0.04, 0.3 * spray))


@effect(Level.SOFT)
def clink() -> Signal:
    return mix(metal(1750, 0.35), (0.018, 0.7 * glass(2480, 0.45)), 0.4 * wood(600, 0.05))


@effect(Level.PLAIN)
def fire_ignite() -> Signal:
    return mix(
        0.6 * scatter(0.09, 12, spark),
        0.5 * swish(0.12, 2500, 4500),
        (0.09, flame(0.8, 0, 1, 0.6, 0.3, 0.15, 0)),
    )


@effect(Level.BOLD)
def fire_flare() -> Signal:
    return mix(flame(1.1, 0, 1, 0.9, 0.55, 0.25, 0), (0.08, 0.5 * thump(60, 0.5)))


@effect(Level.PLAIN)
def fire_douse() -> Signal:
    steam = noise(1.1, 3200, 7500) * curve(1.1, 0, 1, 0.6, 0.3, 0.1, 0)
    return mix(splash(), (0.06, 0.6 * steam), (0.2, 0.3 * scatter(0.8, 14, spark)))
