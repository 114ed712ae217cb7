"""The call and its verdict, the end of a match, and the royal fanfares."""

from ..bodies import burst, cymbal, glass, metal, snare, thump, wood
from ..dsp import Signal, curve, drive, fade, mix, reverb, rng, scatter, series, sine, sweep
from ..instruments import (
    brass,
    celesta,
    choir,
    fiddle,
    harp,
    hertz,
    horn,
    lute,
    phrase,
    timpani,
    trumpet,
    whistle,
)
from .registry import Level, effect


@effect(Level.PLAIN)
def believe() -> Signal:
    return reverb(mix(0.5 * wood(280), phrase(lute, 0.11, "G3+C4+G4 G3+B3+D4+G4:3")), 0.4)


@effect(Level.HUGE)
def call() -> Signal:
    """A fist on the table, cups jumping, and an accusing stab of brass."""
    cups = scatter(0.16, 5, lambda: metal(rng.uniform(1400, 2600), 0.18))
    stab = phrase(trumpet, 0.09, "D4+A4 D3+F4+Ab4+D5:4.5")
    return reverb(
        mix(drive(mix(thump(80, 0.4), wood(150, 0.2)), 2), (0.04, 0.2 * cups), (0.03, stab)), 0.7
    )


@effect(Level.PLAIN)
def suspense() -> Signal:
    """A swelling drum roll under a rising string."""
    roll = series(0.04, *(snare() * (0.15 + hit / 26) * rng.uniform(0.75, 1) for hit in range(22)))
    string = brass(curve(0.95, 220, 226, 247), 1500) * curve(0.95, 0.05, 0.2, 0.5)
    return mix(roll, string, 0.5 * phrase(timpani, 0.3, "A2"))


@effect(Level.BOLD)
def verdict_lie() -> Signal:
    return reverb(
        mix(
            phrase(trumpet, 0.13, "F4+B4 E4+Bb4 Eb3+Eb4+A4:4.5"),
            (0.26, phrase(timpani, 0.2, "Eb2")),
            (0.26, 0.3 * cymbal(0.8)),
        ),
        0.7,
    )


@effect(Level.BOLD)
def verdict_truth() -> Signal:
    return reverb(
        mix(
            phrase(horn, 0.12, "A3+E4 D4+F#4+A4:4.5"),
            (0.12, 0.55 * phrase(celesta, 0.06, "D5 F#5 A5 D6:3")),
        ),
        0.8,
        0.3,
    )


@effect(Level.HUGE)
def hit() -> Signal:
    return reverb(
        drive(
            mix(
                0.6 * thump(75, 0.4),
                burst(0.28, 300, 3500),
                0.7 * wood(190),
                (0.02, 0.5 * metal(620, 0.6)),
            ),
            3,
        ),
        0.4,
        0.15,
    )


@effect(Level.PLAIN)
def heart_break() -> Signal:
    shards = scatter(0.3, 14, lambda: glass(rng.uniform(2000, 5200), 0.2))
    return reverb(
        mix(burst(0.06, 1500, 8000), (0.03, 0.4 * shards), 0.6 * phrase(celesta, 0.14, "F5 C#5"))
    )


@effect(Level.BOLD)
def victory() -> Signal:
    tune = phrase(trumpet, 0.13, "A4 A4 A4 D5:3 A4:2 B4 C#5:2 B4 C#5 D5+F#5+A5:9")
    chords = phrase(horn, 0.13, "A3:3 D3+F#4+A3:5 G3+D4 A3+E4+G4:4 D3+A3+F#4:9")
    drums = phrase(timpani, 0.13, "A2:3 D2:6 A2:2 A2 A2 D2:5")
    return reverb(mix(tune, 0.7 * chords, 0.6 * drums, (1.69, 0.4 * cymbal(1.6))), 1.2, 0.3)


@effect(Level.BOLD)
def defeat() -> Signal:
    """A drooping horn, and a crown rolling away."""
    sigh = brass(curve(1.1, 147, 147, 145, 131) * (1 + 0.02 * sine(curve(1.1, 6))), 900)
    crown = mix(*((0.6 * (1 - 0.7**hop), 0.3 * 0.8**hop * metal(1150, 0.25)) for hop in range(8)))
    return reverb(
        mix(
            phrase(horn, 0.36, "F3+A3 E3+G#3 Eb3+G3"),
            (1.08, fade(sigh, 0.01, 0.3)),
            (1.08, 0.6 * phrase(timpani, 0.5, "D2")),
            (1.9, crown),
        ),
        0.9,
    )


@effect(Level.PLAIN)
def square() -> Signal:
    """Honours even: an open fifth that leans neither way."""
    return reverb(
        mix(phrase(horn, 0.16, "G3+D4 A3+E4 G3+D4:3"), 0.5 * series(0.16, wood(520), wood(520)))
    )


@effect(Level.BOLD)
def fanfare_jack() -> Signal:
    """A tumbling whistle that lands on its feet."""
    run = phrase(whistle, 0.07, "G5 B5 D6 B5 E6 C6 A5 F#5 D6:2 G6:4")
    hops = phrase(lute, 0.14, "G3 D4+B4 C4 D4+A4:2 G3+D4+B4:2")
    return reverb(mix(run, 0.7 * hops, (0.7, 0.4 * snare()), (0.7, 0.2 * cymbal(0.5))), 0.4)


@effect(Level.BOLD)
def fanfare_queen() -> Signal:
    """A sweep of the harp, and a curtsy."""
    glissando = phrase(harp, 0.05, "F3 C4 F4 A4 C5 E5 F5 A5")
    curtsy = phrase(fiddle, 0.16, "C6 Bb5 A5:2.6")
    return reverb(
        mix(0.6 * glissando, (0.33, 0.6 * curtsy), (0.3, 0.4 * phrase(choir, 0.55, "F4+A4+C5"))),
        0.5,
        0.3,
    )


@effect(Level.BOLD)
def fanfare_king() -> Signal:
    """Heralds and kettledrums."""
    heralds = phrase(trumpet, 0.1, "G3+C4:2 C4+E4 C4+E4 E4+G4:2 E4+G4+C5:5.5")
    return reverb(
        mix(
            heralds,
            0.6 * phrase(timpani, 0.2, "C3:2 G2 C3:0.5"),
            (0.6, 0.6 * phrase(horn, 0.55, "C3+G3")),
        ),
        0.5,
        0.3,
    )


@effect(Level.BOLD)
def fanfare_ace() -> Signal:
    """Three rising chords that open into a shower of gold."""
    rise = phrase(trumpet, 0.1, "Bb3+F4+D5:2 C4+G4+E5:2 D4+A4+D5+F#5:7")
    gold = series(0.05, *(glass(hertz(key), 0.55) for key in (86, 90, 93, 98, 93, 98, 102)))
    return reverb(
        mix(
            rise,
            0.5 * phrase(timpani, 0.2, "Bb2 C3 D3"),
            (0.4, 0.3 * gold),
            (0.4, 0.35 * cymbal(0.9)),
        ),
        0.5,
        0.3,
    )


@effect(Level.PLAIN)
def sword() -> Signal:
    return mix(
        0.8 * sweep(0.22, 500, 2500, 6000) * curve(0.22, 0, 0.5, 1, 0), (0.16, metal(2150, 0.9))
    )
