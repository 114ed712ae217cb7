"""Every stored sound: its place under assets/sound, its recipe and its level."""

from dataclasses import dataclass
from pathlib import Path

from . import dsp, master
from .ambience import AMBIENCES
from .dsp import Recipe, Signal
from .effects import EFFECTS
from .speech import BLIPS
from .tunes import TUNES

FOLDER = Path(__file__).parents[2] / "assets" / "sound"
VOICE_LEVEL = -21
MUSIC_LEVEL = -26
AMBIENCE_LEVEL = -36


@dataclass(frozen=True)
class Sound:
    name: str
    recipe: Recipe
    level: float
    loops: bool = False

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.name}.ogg"

    def render(self) -> Signal:
        """Synthesise the sound. The same name always gives the same samples."""
        dsp.reseed(self.name)
        finish = master.loop if self.loops else master.one_shot
        return finish(self.recipe(), self.level)

    def store(self) -> None:
        """Write the Ogg file and, for a new loop, the import setting that makes Godot repeat it."""
        master.store(self.path, self.render(), compression=0.78 if self.loops else 0.5)
        settings = self.path.with_suffix(".ogg.import")
        if self.loops and not settings.exists():
            settings.write_text('[remap]\n\nimporter="oggvorbisstr"\n\n[params]\n\nloop=true\n')


SOUNDS = [
    *(Sound(f"effects/{name}", recipe, level) for name, (level, recipe) in EFFECTS.items()),
    *(Sound(f"voices/{name}", recipe, VOICE_LEVEL) for name, recipe in BLIPS.items()),
    *(Sound(f"music/{name}", tune.render, MUSIC_LEVEL, loops=True) for name, tune in TUNES.items()),
    *(
        Sound(f"ambience/{name}", recipe, AMBIENCE_LEVEL, loops=True)
        for name, recipe in AMBIENCES.items()
    ),
]
