"""A forge dance in E Phrygian dominant, 7/8, for horns, war drums and anvil."""

from ..instruments import choir, fiddle, horn, lute, trumpet, tuba
from ..percussion import anvil, crash, hand_drum, war_drum
from ..score import Drum, Figure, Lead, Part, Second, Strain, Tune

A = Strain(
    "E4:2 E4 F4 G#4:3 | A4 G#4 F4 G#4 E4:3 | "
    "F4:2 F4 A4 C5:3 | B4 A4 G#4 F4 E4:3 | "
    "E4:2 G#4 B4 E5:3 | D5 C5 A4 F4 D5:3 | "
    "C5:2 A4:2 F4 G#4 F4 | E4:4 E4:2 r",
    "E E F E E Dm F E",
)
B = Strain(
    "A4:4 C5:3 | E5:4 D5 C5 B4 | "
    "D5:4 F5:3 | E5:7 | "
    "A5:4 E5:3 | F5:2 E5:2 C5:3 | "
    "D5:2 A4:2 F4 A4 C5 | B4:4 G#4:3",
    "Am Am Dm E Am F Dm E",
)

RHYTHM: list[Part] = [
    Figure(tuba, "1:2 1:2 5:2 1", "D2", 0.5),
    Figure(lute, "15 1 15 1 8 5 1", "D3", 0.26, -0.45),
    Drum(war_drum, "X.x.X.. X.x.Xxx", 0.55),
    Drum(hand_drum, ".x.x.Xx", 0.22, 0.4),
]

TUNE = Tune(
    scale="E F G# A B C D",
    metre=7,
    step=0.19,
    hall=1.6,
    sections=[
        (A, [*RHYTHM, Lead(horn, 0.85)]),
        (
            A,
            [
                *RHYTHM,
                Lead(horn, 0.7),
                Lead(fiddle, 0.4, 0.35, 1),
                Drum(anvil, "....X..", 0.16, -0.5),
            ],
        ),
        (B, [*RHYTHM, Lead(fiddle, 0.7), Figure(choir, "135:7", "E3", 0.3, 0.2)]),
        (
            A,
            [
                *RHYTHM,
                Lead(trumpet, 0.85),
                Second(horn, 0.5, -0.3),
                Drum(anvil, "..x.X..", 0.16, -0.5),
                Drum(crash, "X" + "." * 27, 0.2, 0.4),
            ],
        ),
    ],
)
