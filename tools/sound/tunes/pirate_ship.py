"""A swung shanty in A Aeolian, 2/4, for squeezebox, fiddle and boots."""

from ..instruments import choir, fiddle, horn, squeezebox, tuba, whistle
from ..percussion import bodhran, clap, tambourine
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "A4:2 E5 E5 E5:2 D5 C5 | E5:2 A5:2 E5:3 C5 | "
    "D5:2 G4 A4 B4 C5 D5 B4 | G5:2 D5:2 B4:3 G4 | "
    "A4:2 E5 E5 E5:2 D5 C5 | C5:2 F5 G5 A5:3 F5 | "
    "G5 E5 B4 E5 G5:2 B4:2 | A4:2 A4:2 A4:2 r:2",
    "Am Am G G Am F Em Am",
)
B = Strain(
    "G5:4 E5:3 G5 | A5:2 G5:2 E5:2 C5:2 | "
    "D5:4 B4:3 D5 | E5:2 D5:2 B4:2 G4:2 | "
    "A5:4 F5:3 A5 | G5:2 E5 D5 C5:2 E5:2 | "
    "F5 E5 D5 F5 A5:2 F5:2 | E5:4 B4:2 G4:2",
    "C C G Em F C Dm Em",
)

RHYTHM: list[Part] = [
    Figure(tuba, "1:2 r:2 5:2 r:2", "E2", 0.55),
    Figure(squeezebox, "r:2 135 r:3 135 r", "G3", 0.25, -0.4),
    Drum(bodhran, "X...X... X...X.X.", 0.5),
    Drum(clap, "..x...X.", 0.2, 0.4),
]

TUNE = Tune(
    scale="A B C D E F G",
    metre=8,
    step=0.165,
    swing=0.25,
    hall=0.8,
    sections=[
        (A, [*RHYTHM, Lead(squeezebox, 0.8)]),
        (A, [*RHYTHM, Lead(fiddle, 0.7, 0.3), Second(squeezebox, 0.35, -0.2)]),
        (
            B,
            [
                *RHYTHM,
                Lead(squeezebox, 0.7),
                Lead(horn, 0.4, 0.3, -1),
                Figure(choir, "15:8", "C3", 0.28),
            ],
        ),
        (
            A,
            [
                *RHYTHM,
                Lead(squeezebox, 0.7),
                Lead(whistle, 0.3, 0.4, 1),
                Drum(tambourine, "x.Xx", 0.12, -0.5),
            ],
        ),
    ],
)
