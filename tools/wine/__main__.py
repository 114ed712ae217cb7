"""`python -m tools.wine COMMAND...`: runs a Windows command in a copy of this checkout."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.terminal.errors import plain_failures
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.cache import cache_folder, locked
from goblin_bluff.toolchain.display import virtual_display
from tools.wine import clone, engine
from tools.wine.prefix import Prefix

ROOT = Path(__file__).resolve().parents[2]
_NEEDS = (
    system.program("wine", "wine", "wine64"),
    system.program("x86_64-w64-mingw32-g++", "g++-mingw-w64-x86-64-posix"),
    system.program("ld.lld", "lld"),
    system.program("scons", "scons"),
    system.program("dpkg-source", "dpkg-dev"),
    system.program("git", "git"),
    system.XVFB,
    system.OPENGL,
)

app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.command(context_settings={"allow_interspersed_args": False})
def main(
    command: Annotated[list[str], typer.Argument(help="Such as: python run.py demo --headless")],
    with_engine: Annotated[
        bool,
        typer.Option("--engine/--no-engine", help="Compile Godot's editor, once, and use it."),
    ] = True,
    with_template: Annotated[
        bool,
        typer.Option("--template", help="Also compile the release template, for exports to use."),
    ] = False,
) -> None:
    """Run a Windows command under Wine, in a copy of the files that Git tracks here."""
    system.require(*_NEEDS)
    work = cache_folder() / "wine"
    prefix = Prefix(work / "prefix")
    with ExitStack() as stack:
        if not os.environ.get("DISPLAY"):
            os.environ.update(stack.enter_context(virtual_display()))
        if with_engine:
            engine.compile_once(work, engine.EDITOR)
        if with_template:
            engine.compile_once(work, engine.TEMPLATE)
        with locked(work):
            prefix.make(ROOT / "constraints.txt")
            copy = clone.refresh(ROOT, prefix)
            if with_engine:
                engine.install(work, prefix)
        raise typer.Exit(prefix.run(command, copy))


if __name__ == "__main__":
    with plain_failures():
        app()
