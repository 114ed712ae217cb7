"""A lilting air in C Lydian, 5/4, for harp, flute and fireflies."""

from ..instruments import celesta, choir, harp, marimba, plucked_bass, whistle
from ..percussion import hand_drum, shaker
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "E5:2 G5 B5:2 | A5:2 F#5 D5:2 | "
    "E5 G5 C6 B5 G5 | A5:3 F#5:2 | "
    "G5:2 E5 B4:2 | D5:2 F#5 B5:2 | "
    "A5 F#5 D5 E5 F#5 | E5:4 r",
    "C D C D Em Bm D C",
)
B = Strain(
    "C5 B4 A4 E5:2 | B4 A4 G4 E5:2 | "
    "D5 G5 A5 B5:2 | A5:4 r | "
    "C6 B5 A5 E5:2 | B5 A5 G5 E5:2 | "
    "F#5:2 D5 B4:2 | A4 B4 D5 F#5:2",
    "Am Em G D Am Em Bm D",
)

RHYTHM: list[Part] = [
    Figure(plucked_bass, "1:3 5:2", "G2", 0.5),
    Figure(harp, "1 5 8 3 5", "G3", 0.28, -0.4),
    Drum(hand_drum, "X..x. X..xx", 0.18, 0.25),
    Drum(shaker, ".xx.X", 0.08, 0.55),
]

TUNE = Tune(
    scale="C D E F# G A B",
    metre=5,
    step=0.29,
    hall=1.7,
    sections=[
        (A, [*RHYTHM, Lead(marimba, 1.2)]),
        (A, [*RHYTHM, Lead(whistle, 0.65), Figure(choir, "35:5", "G3", 0.18, 0.3)]),
        (B, [*RHYTHM, Lead(celesta, 0.8), Figure(choir, "135:5", "G3", 0.22, 0.3)]),
        (A, [*RHYTHM, Lead(whistle, 0.65), Second(celesta, 0.3, 0.5)]),
    ],
)
