"""A tiptoe in C harmonic minor, 9/8, for bassoon, bones and a music box."""

from ..bodies import church_bell
from ..instruments import bassoon, celesta, choir, harp, marimba, plucked_bass
from ..percussion import bones, war_drum
from ..score import Drum, Figure, Lead, Part, Strain, Tune

A = Strain(
    "C4 r D4 Eb4 r C4 G4:2 r | Ab4 r G4 F4 r Ab4 C4:2 r | "
    "B3 r C4 D4 r B3 G4:2 F4 | Eb4 D4 C4 G3:3 r:3 | "
    "C4 r D4 Eb4 r G4 C5:2 r | C5 r B4 C5 r Ab4 Eb4:2 r | "
    "D4 r G4 B3 r D4 F4 Eb4 D4 | C4:3 G3 r:2 C4 r:2",
    "Cm Fm G Cm Cm Ab G Cm",
)
B = Strain(
    "Ab5:6 G5:2 F5 | G5:6 Eb5:3 | "
    "Eb5:3 Ab5:3 C6:3 | B5:6 G5:3 | "
    "C6:6 Ab5:2 F5 | G5:3 Eb5:3 C5:3 | "
    "Eb5:3 C5:3 Ab4:3 | B4:3 D5:3 G5:2 r",
    "Fm Cm Ab G Fm Cm Ab G",
)

RHYTHM: list[Part] = [
    Figure(plucked_bass, "1:2 r 5:2 r 8:2 r", "F2", 0.55),
    Figure(choir, "135:9", "G3", 0.14, -0.3),
    Drum(war_drum, "X.......x X........", 0.3),
    Drum(bones, "..x..x.xX", 0.16, 0.5),
]

TUNE = Tune(
    scale="C D Eb F G Ab B",
    metre=9,
    step=0.215,
    hall=2.4,
    sections=[
        (A, [*RHYTHM, Lead(bassoon, 0.7)]),
        (B, [*RHYTHM, Lead(celesta, 0.8), Figure(harp, "1 3 5 8 5 3 1 3 5", "C4", 0.2, -0.5)]),
        (
            A,
            [
                *RHYTHM,
                Lead(bassoon, 0.55),
                Lead(marimba, 0.45, 0.4, 1),
                Figure(church_bell, "1:9", "F3", 0.25, -0.5),
            ],
        ),
    ],
)
