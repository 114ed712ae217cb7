"""Card on card, and card on felt."""

from ..bodies import burst, flick, swish, thump, wood
from ..dsp import Signal, drive, mix, reverb, rng, scatter, series, wander
from ..instruments import celesta, harp, lute, phrase
from .registry import Level, effect


@effect(Level.SOFT)
def card_draw() -> Signal:
    return mix(swish(0.15, 1500, 3800), (0.115, 0.8 * flick(3000)))


@effect(Level.FAINT)
def card_hover() -> Signal:
    return mix(0.5 * swish(0.06, 2400, 3600), (0.02, 0.6 * flick(2800)))


@effect(Level.SOFT)
def card_lift() -> Signal:
    return mix(0.7 * flick(1900), swish(0.12, 900, 2400))


@effect(Level.PLAIN)
def card_place() -> Signal:
    return mix(
        0.3 * swish(0.04, 2200, 1200),
        (0.025, burst(0.07, 500, 4200)),
        (0.025, 0.4 * thump(135, 0.14)),
    )


@effect(Level.PLAIN)
def card_flip() -> Signal:
    return mix(
        0.7 * flick(3200),
        0.6 * swish(0.12, 1200, 3200),
        (0.11, flick(1700)),
        (0.11, 0.5 * thump(170, 0.1)),
    )


@effect(Level.SOFT)
def card_return() -> Signal:
    return mix(swish(0.14, 2800, 1100), (0.12, 0.6 * flick(1400)))


@effect(Level.SOFT)
def card_slide() -> Signal:
    return swish(0.26, 2300, 1900, 1200) * (1 + 0.4 * wander(0.26, 70))


@effect(Level.PLAIN)
def card_shuffle() -> Signal:
    """A riffle, the bridge, and two taps to square the deck."""
    riffle = series(0.017, *(flick(1700 + 45 * card) * rng.uniform(0.3, 1) for card in range(28)))
    bridge = series(0.009, *(0.4 * flick(3000 - 70 * card) for card in range(22)))
    return mix(riffle, (0.52, bridge), (0.8, 0.7 * wood(240, 0.07)), (0.91, 0.6 * wood(260, 0.07)))


@effect(Level.PLAIN)
def pile_take() -> Signal:
    return mix(
        swish(0.45, 1900, 1300, 800), 0.6 * scatter(0.36, 14, flick), (0.4, 0.7 * thump(120, 0.16))
    )


@effect(Level.BOLD)
def stamp() -> Signal:
    return reverb(drive(mix(0.6 * thump(105), wood(310, 0.15), burst(0.09, 600, 4000)), 2), 0.3)


@effect(Level.PLAIN)
def claim() -> Signal:
    return mix(0.6 * wood(300), phrase(lute, 0.03, "D3:0.6 A3:0.6 D4:0.6 A4:5"))


@effect(Level.SOFT)
def your_turn() -> Signal:
    return reverb(mix(phrase(harp, 0.1, "A4 D5:2"), (0.1, 0.35 * phrase(celesta, 0.1, "D6"))))
