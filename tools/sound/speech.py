"""Gibberish: a buzzing throat heard through the moving resonances of a mouth."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from . import dsp
from .bodies import burst
from .dsp import Recipe, Signal, curve

FORMANTS = {
    "a": (760, 1200, 2600),
    "e": (520, 1850, 2550),
    "i": (300, 2250, 3000),
    "o": (480, 820, 2600),
    "u": (320, 720, 2400),
    "m": (240, 1000, 2200),
    "r": (430, 1150, 1550),
    "l": (350, 1300, 2900),
}
"""The first three resonances of a grown man's mouth, for each sound that can be held."""

ONSETS = {
    "b": (0.015, 150, 800),
    "d": (0.02, 1800, 3500),
    "g": (0.025, 900, 2000),
    "h": (0.07, 700, 2600),
    "k": (0.035, 1500, 3000),
    "p": (0.03, 400, 1500),
    "s": (0.08, 4500, 8000),
    "t": (0.03, 3000, 6000),
}
"""The length and band of the puff with which a consonant opens a syllable."""


@dataclass(frozen=True)
class Throat:
    """A speaker. `smallness` raises the formants; `growl` and `breath` run from 0 to 1."""

    pitch: float
    smallness: float = 1.0
    growl: float = 0.0
    breath: float = 0.05
    tremble: float = 0.01

    def say(self, syllable: str, seconds: float, *tune: float) -> Signal:
        """Speak an optional onset and held sounds, gliding through multiples of the pitch."""
        held = [FORMANTS[letter] for letter in syllable if letter not in ONSETS]
        tracks = [curve(seconds, *track) * self.smallness for track in zip(*held, strict=True)]
        pitch = self.pitch * curve(seconds, *(tune or (1.0,)))
        pitch *= 1 + self.tremble * np.sin(dsp.TAU * 11 * dsp.clock(seconds))
        pitch *= 1 + (0.008 + 0.04 * self.growl) * dsp.wander(seconds, 60)
        voiced = self._voice(pitch, tracks) * (1 + self.growl * dsp.sine(pitch / 2))
        air = dsp.noise(seconds, 1, 300) * (dsp.sine(tracks[0]) + dsp.sine(tracks[1]))
        vowel = dsp.unit((1 - self.breath) * voiced + self.breath * air)
        vowel = dsp.fade(vowel * curve(seconds, 1, 1, 0.6), 0.012, seconds * 0.35)
        if syllable[0] not in ONSETS:
            return vowel
        length, low, high = ONSETS[syllable[0]]
        return dsp.mix(0.4 * burst(length, low, high), (length * 0.4, vowel))

    def _voice(self, pitch: Signal, tracks: list[Signal]) -> Signal:
        phase = dsp.TAU * np.cumsum(pitch) / dsp.RATE
        total = np.zeros_like(pitch)
        for harmonic in range(1, int(4200 * self.smallness / pitch.mean()) + 1):
            gain = np.full_like(pitch, 0.2 / harmonic**2)
            for track, strength, width in zip(tracks, (1, 0.9, 0.5), (90, 120, 170), strict=True):
                gain += strength / (1 + ((harmonic * pitch - track) / width / self.smallness) ** 2)
            total += gain * np.sin(harmonic * phase) / harmonic**0.5
        return dsp.unit(total)


CAST = {
    "harold": (Throat(142, 0.98, 0.1, 0.15, 0.05), 0.15, "ho mum ber dor hu mo"),
    "steve": (Throat(235, 1.2, 0.0, 0.04), 0.085, "ti de ke bi se pia"),
    "mike": (Throat(108, 0.95, 0.5, 0.08), 0.11, "ba ga ha dau ra ka"),
    "greg": (Throat(178, 1.05, 0.0, 0.3, 0.02), 0.17, "du uo blu gu mu lo"),
    "goblin_king": (Throat(310, 1.38, 0.8, 0.15, 0.03), 0.12, "gra ki mia he kre sia"),
    "judge": (Throat(78, 0.84, 0.15, 0.03, 0.0), 0.16, "or dom ha gor tum ma"),
    "player": (Throat(168, 1.08, 0.05, 0.04), 0.115, "la hei do ba me tai"),
    "peddler": (Throat(205, 1.12, 0.55, 0.22, 0.04), 0.1, "se hei ke mia ti ho"),
}
"""Each character's throat, length of syllable and vocabulary."""

INFLECTIONS = [(1, 1.1, 1), (1.1, 0.92), (0.94, 1.12), (1, 1), (1.15, 1.05, 0.9), (0.92, 1, 0.96)]

BLIPS: dict[str, Recipe] = {
    f"{character}_{number}": partial(throat.say, syllable, seconds, *tune)
    for character, (throat, seconds, words) in CAST.items()
    for number, (syllable, tune) in enumerate(zip(words.split(), INFLECTIONS, strict=True), 1)
}
