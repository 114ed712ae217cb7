"""A swaggering march in D Dorian, 4/4, for a king who may be lying."""

from ..bodies import snare
from ..instruments import bassoon, harp, horn, lute, trumpet, tuba, whistle
from ..percussion import bodhran, crash
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "D5:2 r A4 D5 E5 F5:2 | E5 D5 E5 F5 D5:2 A4:2 | "
    "B4:2 r G4 B4 C5 D5:2 | F5 E5 D5 C5 A4:4 | "
    "F5:2 r C5 F5 G5 A5:2 | G5 F5 E5 F5 G5:2 E5:2 | "
    "D5 B4 G5:2 D5 C5 B4 C5 | D5:2 A4:2 D5:2 r:2",
    "Dm Dm G Dm F C G Dm",
)
B = Strain(
    "A5:3 G5 F5:2 C5:2 | E5:3 F5 G5:4 | "
    "B5:3 A5 G5:2 D5:2 | F5:3 G5 A5:4 | "
    "C6:3 G5 A5:2 F5:2 | G5:3 F5 E5:2 C5:2 | "
    "D5 E5 G5 A5 B5:2 G5:2 | A5:4 E5:2 C5:2",
    "F C G Dm F C G Am",
)

RHYTHM: list[Part] = [
    Figure(tuba, "1:2 r:2 5:2 r 5", "F2", 0.6),
    Figure(lute, "r:2 135 r:3 135 135", "G3", 0.26, -0.45),
    Drum(bodhran, "X...X... X...X.xx", 0.45),
    Drum(snare, "..X..xX. ..X.xxXx", 0.18, 0.3),
]

TUNE = Tune(
    scale="D E F G A B C",
    metre=8,
    step=0.24,
    sections=[
        (A, [*RHYTHM, Lead(bassoon, 0.75, octave=-1), Lead(lute, 0.6, 0.35)]),
        (
            B,
            [
                *RHYTHM,
                Lead(whistle, 0.75),
                Figure(horn, "35:4 35:4", "F3", 0.22, -0.2),
                Figure(harp, "1 5 8 5 3 5 8 5", "D4", 0.18, 0.5),
            ],
        ),
        (
            A,
            [
                *RHYTHM,
                Lead(trumpet, 0.95),
                Second(horn, 0.5, -0.3),
                Drum(crash, "X" + "." * 31, 0.18, 0.4),
            ],
        ),
    ],
)
