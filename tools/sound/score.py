"""A small notation for looping tunes, and the band that plays it.

A line is words of the form `what:steps`, where steps defaults to 1 and `r` is a rest.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from . import dsp
from .dsp import Recipe, Signal, rng
from .instruments import Instrument, hertz, key_number
from .ring import Ring


@dataclass(frozen=True)
class Note:
    start: int
    steps: int
    key: int


@dataclass(frozen=True)
class Strain:
    """A melody, with `|` between bars, and a chord such as `F` or `F#m` for each bar."""

    melody: str
    chords: str

    def bars(self) -> Iterator[tuple[str, list[int]]]:
        """Each bar's line, with the pitch classes of its chord's root, third and fifth."""
        for line, chord in zip(self.melody.split("|"), self.chords.split(), strict=True):
            root = key_number(chord.removesuffix("m") + "0")
            third = 3 if chord.endswith("m") else 4
            yield line, [(root + interval) % 12 for interval in (0, third, 7)]


def read(line: str, metre: int) -> list[tuple[int, int, str]]:
    """The (start, steps, what) of each sounding word in a bar of `metre` steps."""
    words, now = [], 0
    for word in line.split():
        what, _, length = word.partition(":")
        steps = int(length or 1)
        if what != "r":
            words.append((now, steps, what))
        now += steps
    if now != metre:
        raise ValueError(f"the bar {line.strip()!r} has {now} steps, not {metre}")
    return words


@dataclass(frozen=True)
class Lead:
    """Plays the melody, moved by `octave` octaves."""

    instrument: Instrument
    gain: float = 1.0
    pan: float = 0.1
    octave: int = 0

    def notes(self, line: str, chord: list[int], metre: int) -> Iterator[Note]:
        for start, steps, name in read(line, metre):
            yield Note(start, steps, key_number(name) + 12 * self.octave)


class Second(Lead):
    """Shadows the melody's chord tones with the next chord tone below."""

    def notes(self, line: str, chord: list[int], metre: int) -> Iterator[Note]:
        for note in super().notes(line, chord, metre):
            if note.key % 12 in chord:
                drop = min((note.key - tone) % 12 or 12 for tone in chord)
                yield Note(note.start, note.steps, note.key - drop)


@dataclass(frozen=True)
class Figure:
    """Repeats a pattern on each bar's chord, within the octave that starts at `floor`.

    1, 3 and 5 are the chord's tones and 8 is its root an octave up; `135` is all three at once.
    """

    instrument: Instrument
    pattern: str
    floor: str
    gain: float
    pan: float = 0.0

    def notes(self, line: str, chord: list[int], metre: int) -> Iterator[Note]:
        floor = key_number(self.floor)
        root, third, fifth = (floor + (tone - floor) % 12 for tone in chord)
        keys = {"1": root, "3": third, "5": fifth, "8": root + 12}
        for start, steps, degrees in read(self.pattern, metre):
            for degree in degrees:
                yield Note(start, steps, keys[degree])


@dataclass(frozen=True)
class Drum:
    """Strikes on `X`, more softly on `x`, and rests on `.`. A pattern may span several bars."""

    stroke: Recipe
    pattern: str
    gain: float
    pan: float = 0.0


Part = Lead | Figure | Drum


@dataclass(frozen=True)
class Tune:
    """Sections in playing order, each a strain and who plays it. A step lasts `step` seconds."""

    scale: str
    metre: int
    step: float
    sections: list[tuple[Strain, list[Part]]]
    swing: float = 0.0
    hall: float = 1.1

    def render(self) -> Signal:
        bars = [(*bar, parts) for strain, parts in self.sections for bar in strain.bars()]
        ring = Ring(len(bars) * self.metre * self.step)

        @cache
        def sound(instrument: Instrument, key: int, steps: int) -> Signal:
            return instrument(hertz(key), steps * self.step * 0.94)

        for number, (line, chord, parts) in enumerate(bars):
            first = number * self.metre
            for part in parts:
                if isinstance(part, Drum):
                    self._drum(ring, part, first)
                    continue
                for note in part.notes(line, chord, self.metre):
                    gain = part.gain * rng.uniform(0.85, 1) * (1.12 if note.start == 0 else 1)
                    tone = sound(part.instrument, note.key, note.steps)
                    ring.add(self._time(first + note.start), gain * tone, part.pan)
        return ring.in_room(self.hall, 0.3)

    def _drum(self, ring: Ring, drum: Drum, first: int) -> None:
        pattern = drum.pattern.replace(" ", "")
        for step in range(first, first + self.metre):
            if force := {"X": 1.0, "x": 0.5, ".": 0.0}[pattern[step % len(pattern)]]:
                ring.add(self._time(step), drum.gain * force * dsp.unit(drum.stroke()), drum.pan)

    def _time(self, step: int) -> float:
        """When a step sounds: swung, a little loose, and just clear of the loop's seam."""
        return (step + self.swing * (step % 2)) * self.step + rng.uniform(0.02, 0.028)
