"""A nervous chase in G Romanian minor, 3+3+2, for marimba against the clock."""

from ..bodies import snare
from ..instruments import bassoon, fiddle, lute, marimba, plucked_bass, squeezebox, trumpet
from ..percussion import bodhran, shaker, woodblock
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "G4 Bb4 D5 C#5 D5:2 r D5 | G5:3 D5:3 Bb4:2 | "
    "A4 C#5 E5 D5 E5:2 r E5 | A5:3 E5:3 C#5:2 | "
    "Bb4 D5 F5 E5 F5:2 r F5 | A5 G5 F5 D5:3 F5:2 | "
    "E5 D5 C#5 A4:3 C#5:2 | D5 Bb4 A4 G4:3 r:2",
    "Gm Gm A A Bb Dm A Gm",
)
B = Strain(
    "F5:3 F5:3 D5:2 | A5:6 r:2 | "
    "G5:3 G5:3 D5:2 | Bb5:6 r:2 | "
    "Bb5:3 F5:3 D5:2 | A5:3 F5:3 D5:2 | "
    "C#5 D5 E5 F5 E5 G5 A5 G5 | E5:3 C#5:3 A4:2",
    "Dm Dm Gm Gm Bb Dm A A",
)

RHYTHM: list[Part] = [
    Figure(plucked_bass, "1:3 5:3 8:2", "E2", 0.7),
    Figure(lute, "r 35 r:2 35 r:2 35", "G3", 0.26, -0.45),
    Drum(bodhran, "X..x..X.", 0.35),
    Drum(woodblock, "X.x.", 0.15, 0.5),
]

TUNE = Tune(
    scale="G A Bb C# D E F",
    metre=8,
    step=0.155,
    hall=0.7,
    sections=[
        (A, [*RHYTHM, Lead(marimba, 0.85)]),
        (
            A,
            [
                *RHYTHM,
                Lead(marimba, 0.8),
                Lead(bassoon, 0.5, -0.2, -1),
                Drum(shaker, "xX", 0.08, -0.5),
            ],
        ),
        (
            B,
            [
                *RHYTHM,
                Lead(trumpet, 0.7),
                Second(squeezebox, 0.35, -0.3),
                Drum(snare, "...X..xx", 0.16),
            ],
        ),
        (A, [*RHYTHM, Lead(marimba, 0.7), Lead(fiddle, 0.4, -0.2), Drum(snare, "...X..X.", 0.16)]),
    ],
)
