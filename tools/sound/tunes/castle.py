"""A pompous minuet in F major, 3/4, for harpsichord and heralds."""

from ..bodies import snare
from ..instruments import bassoon, fiddle, harpsichord, horn, timpani, trumpet
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "F5:2 C5 C5 C5:2 | A5:3 G5 F5:2 | "
    "D5:2 Bb5 A5 G5 F5 | E5:3 D5 C5:2 | "
    "F5:2 C5 C5 C5:2 | D5 E5 F5 G5 A5:2 | "
    "G5 A5 G5 F5 E5:2 | F5:4 r:2",
    "F F Bb C F Dm C F",
)
B = Strain(
    "A5:2 F5:2 D5:2 | E5 F5 E5 D5 C5:2 | "
    "F5:2 D5:2 Bb4:2 | C5 D5 C5 Bb4 A4:2 | "
    "Bb4 C5 D5:2 G5:2 | A4 C5 F5:2 A5:2 | "
    "Bb5:3 A5 G5 F5 | E5:2 G5:2 C5:2",
    "Dm Am Bb F Gm F Gm C",
)

RHYTHM: list[Part] = [
    Figure(bassoon, "1:2 r:2 5:2", "F2", 0.4, 0.15),
    Figure(harpsichord, "1 5 3 5 3 5", "A3", 0.3, -0.45),
    Drum(snare, "..x.x. ..xxX.", 0.12, 0.35),
]

TUNE = Tune(
    scale="F G A Bb C D E",
    metre=6,
    step=0.24,
    hall=1.8,
    sections=[
        (A, [*RHYTHM, Lead(harpsichord, 1.9, 0.25)]),
        (
            A,
            [
                *RHYTHM,
                Lead(horn, 0.7, octave=-1),
                Lead(harpsichord, 0.5, 0.3),
                Figure(timpani, "1:2 r:4", "F2", 0.4),
            ],
        ),
        (B, [*RHYTHM, Lead(fiddle, 0.6), Second(fiddle, 0.3, -0.3)]),
        (
            A,
            [
                *RHYTHM,
                Lead(trumpet, 0.65),
                Second(trumpet, 0.45, -0.3),
                Figure(timpani, "1:2 r:2 5 5", "F2", 0.4),
            ],
        ),
    ],
)
