"""The Windows export: Godot's executable, with a `python` folder beside it."""

import shutil
import sys
from pathlib import Path

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine import official
from goblin_bluff.toolchain.engine.find import checked_version
from goblin_bluff.toolchain.export.interpreter import PythonCopy, copy_stdlib_part, libpython
from goblin_bluff.toolchain.export.presets import connect_python, export_preset
from goblin_bluff.toolchain.project.ready import Project


def assemble(project: Project, folder: Path) -> None:
    """Fill `folder` with the game for Windows."""
    if official.processor() != "x86_64":
        raise CommandError("the Windows export is for x64, and takes an x64 Python, on Arm too")
    official.export_template(checked_version(project.engine), "windows_release_x86_64.exe")
    export_preset(project, "--export-release", "Windows", folder / "goblin-bluff.exe")

    python, prefix = PythonCopy.make(project.root, folder / "python"), Path(sys.base_prefix)
    copy_stdlib_part(prefix / "DLLs", python.home / "DLLs")
    for file in (*prefix.glob("python*.exe"), *prefix.glob("*.dll")):
        shutil.copy(file, python.home)
    # pythonw, so that a child process of the game opens no console window.
    library, executable = python.home / libpython().name, python.home / "pythonw.exe"
    connect_python(project, folder, python, library, executable)
