"""A sly stroll in E harmonic minor, a swung 4/4, for a swindler between two marks."""

from ..instruments import bassoon, celesta, fiddle, lute, marimba, plucked_bass, squeezebox
from ..percussion import shaker, woodblock
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "r B4 E5 F#5 G5:2 r E5 | F#5 G5 F#5 E5 r B4:3 | "
    "r C5 E5 G5 A5:2 r E5 | F#5 D#5 r B4:3 r:2 | "
    "r B4 E5 F#5 G5:2 r B5 | C6 B5 G5 E5 r G5:3 | "
    "F#5 r A5 F#5 D#5:2 B4 D#5 | E5:2 r B4 E5 r:3",
    "Em Em Am B Em C B Em",
)
B = Strain(
    "A5:3 E5 C5:2 E5 A5 | G5:3 E5 B4:4 | "
    "C5 E5 G5 C6:3 B5 G5 | F#5:5 r D#5 F#5 | "
    "A5:3 C6 B5 A5 E5:2 | G5:3 B5 A5 G5 E5:2 | "
    "E5 r G5 r C5 r E5 C5 | B4:2 D#5:2 F#5:2 r:2",
    "Am Em C B Am Em C B",
)

RHYTHM: list[Part] = [
    Figure(plucked_bass, "1:2 3:2 5:2 3:2", "E2", 0.6),
    Figure(lute, "r:2 135 r:2 135 r:2", "G3", 0.24, -0.45),
    Drum(shaker, "X.XxX.Xx", 0.1, 0.45),
    Drum(woodblock, "..x...x. ..x..x.X", 0.12, -0.2),
]

TUNE = Tune(
    scale="E F# G A B C D#",
    metre=8,
    step=0.225,
    swing=0.3,
    hall=0.9,
    sections=[
        (A, [*RHYTHM, Lead(bassoon, 0.75, octave=-1)]),
        (B, [*RHYTHM, Lead(fiddle, 0.6, 0.3), Figure(squeezebox, "35:8", "G3", 0.16, -0.3)]),
        (A, [*RHYTHM, Lead(marimba, 0.7), Lead(celesta, 0.3, 0.4), Second(bassoon, 0.3, -0.3, -1)]),
    ],
)
