"""The coins, doors and charms of the Long Con."""

from ..bodies import friction, glass, metal, swish, thump, wood
from ..dsp import Signal, mix, reverb, rng, scatter
from ..instruments import celesta, harp, marimba, phrase
from .registry import Level, effect


def _coin() -> Signal:
    return metal(rng.uniform(2300, 3600), 0.14)


@effect(Level.PLAIN)
def coins() -> Signal:
    """A handful poured into a purse."""
    return mix(_coin(), scatter(0.35, 12, _coin), (0.3, 0.5 * thump(140, 0.12)))


@effect(Level.SOFT)
def count() -> Signal:
    """One step of a tally. Scenes raise its pitch as the tally grows."""
    return mix(phrase(marimba, 0.05, "D5"), 0.35 * metal(2349, 0.15))


@effect(Level.PLAIN)
def buy() -> Signal:
    """Coins on the counter, and the bell of the till."""
    return mix(0.6 * scatter(0.12, 5, _coin), 0.7 * wood(300), (0.13, glass(2093, 0.55)))


@effect(Level.PLAIN)
def door_open() -> Signal:
    """The latch, then the hinges."""
    return mix(
        0.6 * metal(700, 0.08),
        wood(210),
        (0.08, 0.6 * friction(0.5, 620, 35, 90, 140, 70)),
        (0.15, 0.25 * swish(0.45, 300, 800, 400)),
    )


@effect(Level.PLAIN)
def charm_fire() -> Signal:
    return mix(0.5 * wood(520, 0.06), phrase(marimba, 0.045, "D5 A5"), (0.05, glass(1175, 0.35)))


@effect(Level.PLAIN)
def lullaby() -> Signal:
    return reverb(mix(phrase(celesta, 0.2, "A5 F#5 D5:2"), 0.5 * phrase(harp, 0.2, "D4 A4 F#4")))
