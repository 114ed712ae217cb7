"""Menus and notices: wood, parchment and small tuned bars."""

from ..bodies import droplet, flick, metal, spark, swish, wood
from ..dsp import Signal, mix, reverb, scatter
from ..instruments import bassoon, celesta, harp, horn, marimba, phrase
from .registry import Level, effect


@effect(Level.FAINT)
def ui_move() -> Signal:
    return mix(wood(880, 0.06), 0.3 * flick())


@effect(Level.SOFT)
def ui_press() -> Signal:
    return mix(wood(330, 0.1), (0.03, 0.6 * phrase(marimba, 0.05, "D5 A5")))


@effect(Level.SOFT)
def ui_back() -> Signal:
    return mix(wood(260, 0.1), (0.02, 0.6 * phrase(marimba, 0.06, "A4 D4")))


@effect(Level.SOFT)
def ui_toggle() -> Signal:
    return mix(0.6 * wood(1100, 0.04), (0.05, wood(620, 0.08)), (0.05, 0.2 * metal(2300, 0.1)))


@effect(Level.SOFT)
def ui_error() -> Signal:
    return mix(phrase(bassoon, 0.1, "Eb3+A3 D3+Ab3:1.8"), 0.5 * wood(150))


@effect(Level.SOFT)
def ui_open() -> Signal:
    return mix(
        swish(0.2, 700, 2200), (0.13, 0.5 * wood(420)), (0.12, 0.3 * phrase(harp, 0.04, "D5 A5"))
    )


@effect(Level.SOFT)
def page() -> Signal:
    return mix(
        swish(0.26, 1500, 3600, 1800), 0.4 * scatter(0.2, 9, spark), (0.23, 0.5 * flick(1500))
    )


@effect(Level.SOFT)
def whoosh() -> Signal:
    return mix(swish(0.42, 350, 1500, 450), 0.25 * swish(0.42, 1500, 4200, 1600))


@effect(Level.SOFT)
def tick() -> Signal:
    return mix(wood(1350, 0.07), (0.012, 0.25 * metal(3100, 0.04)))


@effect(Level.SOFT)
def notice() -> Signal:
    return reverb(phrase(celesta, 0.09, "A5 E6"))


@effect(Level.SOFT)
def emote() -> Signal:
    return mix(droplet(420, 0.1), (0.06, 0.7 * droplet(700, 0.12)), 0.3 * flick())


@effect(Level.BOLD)
def unlock() -> Signal:
    return reverb(
        mix(
            0.6 * metal(900, 0.1),
            (0.08, wood(300)),
            (0.18, 0.6 * phrase(celesta, 0.075, "D5 F#5 A5 D6 F#6 A6+D6:4")),
            (0.5, 0.3 * phrase(horn, 0.5, "D4+A4")),
        ),
        0.9,
        0.3,
    )
