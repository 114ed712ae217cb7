"""What each arena sounds like when nobody is playing."""

import numpy as np

from . import dsp
from .bodies import church_bell, droplet, flame, friction, spark, swish, thump, wood
from .dsp import Recipe, Signal, band, curve, fade, mix, noise, rng, series, sine
from .effects import goblins, scenery
from .ring import Ring
from .speech import Throat

SECONDS = 24


def _far(event: Recipe, high: float = 1400) -> Recipe:
    """Distance takes the treble."""
    return lambda: band(event(), 60, high)


def _hide_seam(loop: Signal) -> Signal:
    """Start at the sharpest crackle, which masks the small step that encoding leaves there."""
    return np.roll(loop, -int(np.abs(np.diff(loop, 2)).sum(axis=0).argmax()), axis=1)


def _chatter() -> Signal:
    throat = Throat(rng.uniform(100, 240), rng.uniform(0.95, 1.25), breath=0.2)
    syllables = rng.choice(["ba", "do", "me", "lu", "har", "gei", "mo", "ta"], rng.integers(4, 9))
    words = (throat.say(word, 0.16, *rng.uniform(0.85, 1.2, 2)) for word in syllables)
    return mix(*((0.17 * index + rng.uniform(0, 0.06), word) for index, word in enumerate(words)))


def _gust() -> Signal:
    pitch = rng.uniform(350, 650)
    return dsp.sweep(5, 30, pitch, pitch * 1.5, pitch * 1.2, pitch) * curve(5, 0, 1, 0.6, 0) ** 2


def _footsteps() -> Signal:
    forces = (0.3, 0.6, 0.9, 1, 0.7, 0.4)
    return series(0.56, *(force * wood(rng.uniform(190, 240), 0.1) for force in forces))


def _banner() -> Signal:
    return series(0.13, *(swish(0.14, 300, 700) * rng.uniform(0.3, 1) for _ in range(7)))


def _cricket() -> Signal:
    pulse = fade(sine(curve(0.022, rng.uniform(4100, 4500))), 0.008, 0.012)
    return series(0.036, *[pulse] * int(rng.integers(3, 6)))


def _birdsong() -> Signal:
    pitch = rng.uniform(1900, 2900)
    notes = (
        fade(sine(pitch * curve(0.09, *rng.uniform(0.8, 1.3, 3))), 0.02, 0.04) for _ in range(5)
    )
    return series(0.13, *notes)


def _breaker() -> Signal:
    swell = noise(6, 90, 700) * curve(6, 0, 0.5, 1, 0.5, 0.2, 0)
    return swell + 0.45 * noise(6, 1000, 5000) * curve(6, 0, 0.1, 0.8, 1, 0.4, 0) ** 2


def _gull() -> Signal:
    gull = Throat(rng.uniform(950, 1200), 2.0, 0.3)
    return series(0.32, *(force * gull.say("ia", 0.24, 1, 1.3, 0.85) for force in (1, 0.8, 0.5)))


def _timber() -> Signal:
    return friction(1.3, rng.uniform(190, 340), 14, rng.uniform(35, 70), 20)


def tavern() -> Signal:
    """A hearth, a room full of talk, and tankards."""
    ring = Ring(SECONDS)
    ring.bed(0.07, 60, 380, 3, 0.3)
    ring.strew(130, 0.22, spark, -0.5)
    ring.strew(44, 0.17, _far(_chatter, 900))
    ring.strew(7, 0.2, _far(goblins.clink, 3000))
    ring.strew(2, 0.14, _far(goblins.goblin_laugh))
    ring.strew(2, 0.14, _timber)
    return _hide_seam(ring.in_room(0.9, 0.6))


def castle() -> Signal:
    """A draughty hall: banners, a sentry's round and a far bell."""
    ring = Ring(SECONDS)
    ring.bed(0.03, 90, 500, 0.25)
    ring.strew(4, 0.14, _gust)
    ring.strew(4, 0.16, _banner)
    ring.strew(2, 0.3, _footsteps)
    ring.strew(1, 0.25, _far(lambda: series(2, *[church_bell(349, 4.5)] * 2)), 0.5)
    ring.strew(40, 0.07, spark)
    return _hide_seam(ring.in_room(2.6, 0.8))


def forest() -> Signal:
    """Leaves, a brook, crickets, frogs and an owl."""
    ring = Ring(SECONDS)
    ring.bed(0.009, 900, 3500, 0.3)
    ring.bed(0.02, 120, 600, 0.2)
    ring.strew(260, 0.04, lambda: droplet(rng.uniform(500, 1600), 0.05), -0.5)
    ring.strew(46, 0.05, _cricket, 0.6)
    ring.strew(4, 0.08, _birdsong)
    ring.strew(4, 0.14, scenery.croak)
    ring.strew(2, 0.16, scenery.hoot)
    return _hide_seam(ring.in_room(1.2, 0.35))


def dungeon() -> Signal:
    """Cold air, dripping water, chains and a prisoner's moan."""
    ring = Ring(SECONDS)
    ring.bed(0.06, 50, 200, 0.2, 0.4)
    ring.strew(3, 0.1, _gust)
    ring.strew(20, 0.25, lambda: droplet(rng.uniform(650, 1500)))
    ring.strew(3, 0.17, _far(scenery.rattle, 2600))
    ring.strew(1, 0.15, _far(scenery.creak))
    ring.strew(1, 0.08, lambda: fade(Throat(130, breath=0.4).say("uou", 2, 1, 1.2, 0.8), 0.7))
    return _hide_seam(ring.in_room(2.8, 0.9))


def pirate_ship() -> Signal:
    """Swell on the hull, working timbers, canvas and gulls."""
    ring = Ring(SECONDS)
    ring.bed(0.04, 80, 1200, 0.2, 0.4)
    ring.strew(6, 0.45, _breaker)
    ring.strew(6, 0.45, _timber)
    ring.strew(3, 0.14, _banner)
    ring.strew(3, 0.13, _gull)
    return _hide_seam(ring.in_room(0.6, 0.2))


def volcano() -> Signal:
    """A restless mountain: rumble, thick bubbles, vents and falling stone."""
    ring = Ring(SECONDS)
    ring.bed(0.16, 40, 170, 0.8, 0.5)
    ring.strew(42, 0.22, lambda: droplet(rng.uniform(90, 280), 0.22))
    ring.strew(90, 0.12, spark)
    ring.strew(3, 0.12, lambda: noise(2, 2200, 6500) * curve(2, 0, 1, 0.5, 0.2, 0))
    ring.strew(3, 0.3, lambda: flame(2, 0, 1, 0.5, 0))
    ring.strew(2, 0.45, lambda: mix(thump(50, 0.9), scenery.rumble()))
    return _hide_seam(ring.in_room(1.8, 0.45))


AMBIENCES: dict[str, Recipe] = {
    recipe.__name__: recipe for recipe in (tavern, castle, forest, dungeon, pirate_ship, volcano)
}
