"""Getting an engine, and the export template that goes with it, by whichever road is open."""

from pathlib import Path

from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import locked
from goblin_bluff.toolchain.engine import find
from goblin_bluff.toolchain.engine.find import Source


def obtain_engine(source: Source | None = None) -> Path:
    """The engine on this machine, else a fetched one. With `source`, that source's from now on."""
    if source:
        engine = _fetch(source)
        find.prefer(source)
        return engine
    return find.installed_engine() or _fetch_any()


def _fetch_any() -> Path:
    from goblin_bluff.toolchain.engine import debian

    say("No standard Godot 4.6 is in $GODOT or on PATH, so one is fetched, this once.")
    if debian.is_debian():
        try:
            return _fetch(Source.DEBIAN)
        except CommandError as error:
            say(f"Trying the official release instead, because {error}")
    try:
        return _fetch(Source.OFFICIAL)
    except CommandError as error:
        raise CommandError(
            f"{error}\nRun the command again to resume, or set GODOT to a Godot 4.6 of your own."
        ) from error


def _fetch(source: Source) -> Path:
    # Imported here because they are slow to import and needed once in a machine's life.
    from goblin_bluff.toolchain.engine import debian, official

    with locked(find.engines_folder()):
        if not find.fetched_engine(source):
            install = debian.install if source is Source.DEBIAN else official.install
            install(source.folder)
    engine = find.fetched_engine(source)
    if engine is None:
        raise CommandError(f"the Godot that was fetched into {source.folder} does not run here")
    return engine
