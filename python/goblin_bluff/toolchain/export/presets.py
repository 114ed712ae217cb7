"""The parts of an export that Godot and its Python addon make."""

import os
from pathlib import Path

from goblin_bluff.terminal.console import step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine.log import complaints, run_logged
from goblin_bluff.toolchain.export.interpreter import PythonCopy
from goblin_bluff.toolchain.process import failure
from goblin_bluff.toolchain.project.addon import make_importable
from goblin_bluff.toolchain.project.ready import Project


def export_preset(project: Project, option: str, preset: str, target: Path) -> None:
    """Run one preset of `export_presets.cfg`. Godot's status alone misses many failures."""
    with step(f"Exporting the {preset} preset"):
        done = run_logged(*project.command("--headless", option, preset, target))
    found = complaints(done.stdout)
    if found or done.returncode or not target.exists():
        raise CommandError("\n".join([f"Godot's export {failure(done.returncode)}", *found]))


def connect_python(
    project: Project, folder: Path, python: PythonCopy, libpython: Path, executable: Path
) -> None:
    """Have the addon's loader, which looks in `folder`, start the export's own Python."""
    make_importable(project.root)
    from pythonscript.build import Interpreter, bundle

    def relative(path: Path) -> Path:
        return Path(os.path.relpath(path, folder))

    parts = relative(libpython), relative(python.home), relative(executable)
    bundle(project.root, folder, Interpreter(*parts, paths=(relative(python.packages),)))
