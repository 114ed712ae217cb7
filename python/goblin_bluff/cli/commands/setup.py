"""`setup`: what the first start does anyway, without starting the game."""

from typing import Annotated

import typer

from goblin_bluff.terminal.console import say
from goblin_bluff.toolchain.engine.find import Source, checked_version, named_engine
from goblin_bluff.toolchain.engine.obtain import obtain_engine
from goblin_bluff.toolchain.project.location import require_project
from goblin_bluff.toolchain.project.ready import ready_project


def command(
    engine: Annotated[
        Source | None,
        typer.Option(case_sensitive=False, help="Fetch Godot from there, and use it from now on."),
    ] = None,
) -> None:
    """Get Godot and make the project ready to run."""
    require_project()
    if engine and named_engine():
        say("GODOT is set, and later starts will use that engine for as long as it is.")
    project = ready_project(obtain_engine(engine))
    print(f"Godot {checked_version(project.engine)}: {project.engine}")
    print(f"Project: {project.root / 'project.godot'}")
