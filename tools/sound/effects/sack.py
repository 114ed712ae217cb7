"""Smuggler's sack: a card going in, and the spill."""

from ..bodies import blast, burst, cymbal, friction, metal, swish, thump, wood
from ..dsp import Signal, curve, mix, reverb, rng, scatter
from ..instruments import brass, marimba, phrase, timpani, trumpet
from .registry import Level, effect


def _clinks(seconds: float, count: int) -> Signal:
    return scatter(seconds, count, lambda: metal(rng.uniform(2200, 4200), 0.16))


@effect(Level.PLAIN)
def sack_fill() -> Signal:
    """Cloth, a soft landing, and two notes on tiptoe."""
    tiptoe = phrase(marimba, 0.08, "D4 A4:2")
    return mix(0.5 * swish(0.14, 1800, 700), (0.04, thump(130, 0.16)), (0.06, 0.6 * tiptoe))


@effect(Level.PLAIN)
def sack_strain() -> Signal:
    """Stitches creak ever faster under a rising horn."""
    horn = brass(curve(0.8, 110, 123, 165, 233), 1200) * curve(0.8, 0, 0.3, 0.6, 0.8)
    return mix(friction(0.8, 700, 18, 40, 95), horn, (0.3, 0.6 * thump(90)))


@effect(Level.HUGE)
def sack_burst() -> Signal:
    """Cloth rips, loot scatters and the brass crows."""
    fanfare = phrase(trumpet, 0.09, "D4+A4 F#4+D5 A4+D5+F#5:4")
    return reverb(
        mix(
            burst(0.16, 900, 6000),
            0.7 * blast(0.4, 90),
            (0.05, 0.25 * _clinks(0.6, 16)),
            (0.06, fanfare),
            (0.24, 0.3 * cymbal(0.9)),
        ),
        0.7,
    )


@effect(Level.BOLD)
def lie_shown() -> Signal:
    """A card slapped down. The scene raises its pitch with each lie."""
    sting = phrase(trumpet, 0.1, "A3+D4+F4:2.5")
    return reverb(mix(wood(220), sting, 0.6 * phrase(timpani, 0.2, "D2"), 0.2 * _clinks(0.2, 4)))
