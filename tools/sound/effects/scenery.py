"""Things in the arenas that answer a poke."""

from ..bodies import blast, burst, droplet, friction, glass, metal, wood
from ..dsp import Signal, curve, decay, mix, noise, reverb, rng, scatter, series, sine, wander, wave
from ..instruments import hertz
from ..speech import Throat
from .registry import Level, effect


@effect(Level.SOFT)
def creak() -> Signal:
    return friction(0.7, 430, 28, 70, 150, 120, 45)


@effect(Level.SOFT)
def rattle() -> Signal:
    return scatter(
        0.45,
        20,
        lambda: mix(wood(rng.uniform(700, 1700), 0.05), 0.4 * metal(rng.uniform(1800, 3200), 0.09)),
    )


@effect(Level.PLAIN)
def boing() -> Signal:
    twang = curve(0.6, 120, 200, 230, 240) * (1 + 0.22 * sine(curve(0.6, 19, 12)))
    return mix(wave(twang, [1, 0.6, 0.8, 0.4, 0.3, 0.1]) * decay(0.6) ** 0.7, 0.5 * wood(300))


@effect(Level.SOFT)
def chime() -> Signal:
    return reverb(
        series(
            0.085, *(glass(hertz(key), 1.3) * rng.uniform(0.5, 1) for key in (93, 86, 91, 88, 98))
        )
    )


@effect(Level.SOFT)
def croak() -> Signal:
    return mix(friction(0.14, 560, 55, 75), (0.19, friction(0.2, 700, 90, 60)))


@effect(Level.SOFT)
def hoot() -> Signal:
    owl = Throat(370, 1.1, breath=0.1)
    return reverb(
        mix(owl.say("u", 0.2, 0.95, 1.05, 0.97), (0.34, owl.say("u", 0.5, 0.95, 1.04, 0.98, 0.88))),
        0.9,
        0.3,
    )


@effect(Level.PLAIN)
def squawk() -> Signal:
    parrot = Throat(720, 1.8, 0.9, 0.15, 0.03)
    return mix(parrot.say("kra", 0.14, 0.8, 1.2), (0.19, parrot.say("rae", 0.3, 1, 1.4, 1.25, 0.8)))


@effect(Level.HUGE)
def cannon() -> Signal:
    return reverb(mix(blast(1.6, 48), (0.4, 0.2 * burst(1.2, 50, 400))), 1.3, 0.3)


@effect(Level.SOFT)
def bubble() -> Signal:
    return mix(
        droplet(150, 0.2),
        (0.1, 0.7 * scatter(0.35, 5, lambda: droplet(rng.uniform(190, 480), 0.13))),
    )


@effect(Level.PLAIN)
def rumble() -> Signal:
    ground = noise(1.8, 40, 190) * (1 + 0.5 * wander(1.8, 12)) * curve(1.8, 0, 1, 0.8, 0.4, 0)
    return mix(ground, (0.3, 0.12 * scatter(1.1, 16, lambda: wood(rng.uniform(250, 900), 0.06))))


@effect(Level.SOFT)
def drip() -> Signal:
    return reverb(mix(droplet(950), (0.11, 0.25 * droplet(1500, 0.05))), 1.0, 0.35)


@effect(Level.PLAIN)
def meow() -> Signal:
    return Throat(520, 1.65, 0.05, 0.04).say("mieaaou", 0.65, 0.9, 1.3, 1.35, 1.15, 0.8)


@effect(Level.PLAIN)
def clank() -> Signal:
    return reverb(
        mix(
            metal(410, 0.55),
            0.5 * wood(200),
            (0.09, 0.5 * metal(630, 0.35)),
            (0.17, 0.2 * metal(980, 0.2)),
        ),
        0.4,
    )
