"""A jig in G Mixolydian, 6/8, for whistle, lute and bodhran."""

from ..instruments import fiddle, lute, plucked_bass, squeezebox, whistle
from ..percussion import bodhran, tambourine
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "G5:2 D5 B4 C5 D5 | G5:2 A5 B5 A5 G5 | "
    "F5:2 C5 A4 F4 C5 | F5:2 G5 A5 G5 F5 | "
    "G5:2 D5 B4 C5 D5 | E5 F5 G5 C6:2 G5 | "
    "A5 G5 F5 C5 D5 F5 | G5:3 G4:2 r",
    "G G F F G C F G",
)
B = Strain(
    "E5:3 G5:2 E5 | D5:3 B4:2 D5 | "
    "C5 E5 A5 C6 B5 A5 | B5:3 G5:3 | "
    "E5:3 G5:2 C6 | B5:2 G5 D5:2 B4 | "
    "C5 F5 A5 C6:2 A5 | A5 G5 F5 D5 E5 F5",
    "C G Am Em C G F Dm",
)

RHYTHM: list[Part] = [
    Figure(plucked_bass, "1:3 5:3", "E2", 0.7),
    Figure(lute, "1 r 35 5 r 35", "G3", 0.28, -0.45),
    Drum(bodhran, "X.xX.x X.xXxx", 0.4),
]

TUNE = Tune(
    scale="G A B C D E F",
    metre=6,
    step=0.205,
    sections=[
        (A, [*RHYTHM, Lead(lute, 1.0, 0.25)]),
        (A, [*RHYTHM, Lead(whistle, 0.75), Drum(tambourine, "...X..", 0.14, 0.5)]),
        (B, [*RHYTHM, Lead(fiddle, 0.7), Figure(squeezebox, "135:6", "A3", 0.13, 0.4)]),
        (
            A,
            [
                *RHYTHM,
                Lead(whistle, 0.7),
                Second(fiddle, 0.35, -0.3),
                Drum(tambourine, "x.xX.x", 0.14, 0.5),
            ],
        ),
    ],
)
