"""The command line: `python -m tools.sound [PATTERN]`."""

from fnmatch import fnmatch
from typing import Annotated

import typer

from .catalogue import SOUNDS


def main(
    pattern: Annotated[str, typer.Argument(help="Which sounds, such as 'effects/card_*'.")] = "*",
) -> None:
    """Synthesise the game's sounds into assets/sound."""
    chosen = [sound for sound in SOUNDS if fnmatch(sound.name, pattern)]
    if not chosen:
        raise typer.BadParameter(f"no sound matches {pattern!r}; names look like 'music/tavern'")
    for sound in chosen:
        sound.store()
        typer.echo(f"{sound.name:32}{sound.path.stat().st_size / 1000:6.0f} kB")


if __name__ == "__main__":
    typer.run(main)
