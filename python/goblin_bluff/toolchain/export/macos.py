"""The macOS export: Godot's application, with Python among its resources."""

import shutil
import sysconfig
from pathlib import Path

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine import official
from goblin_bluff.toolchain.engine.find import checked_version
from goblin_bluff.toolchain.export.interpreter import PythonCopy, base_executable, libpython
from goblin_bluff.toolchain.export.presets import connect_python, export_preset
from goblin_bluff.toolchain.process import output_of
from goblin_bluff.toolchain.project.ready import Project

_APP = "Goblin Bluff.app"


def assemble(project: Project, folder: Path) -> None:
    """Fill `folder` with the game for macOS."""
    if sysconfig.get_config_var("PYTHONFRAMEWORK"):
        raise CommandError(
            "a framework build of Python names its libraries by absolute path, so it cannot be"
            " bundled: export with one that can be moved, such as `uv python install` gives"
        )
    official.export_template(checked_version(project.engine), "macos.zip")
    export_preset(project, "--export-release", "macOS", folder / _APP)

    contents = folder / _APP / "Contents"
    python = PythonCopy.make(project.root, contents / "Resources/python")
    library = Path(shutil.copy(libpython(), python.home / "lib"))
    (python.home / "bin").mkdir()
    executable = Path(shutil.copy(base_executable(), python.home / "bin/python3"))
    # Anything but code in Frameworks, where the loader is, would break the signature.
    connect_python(project, contents / "Resources", python, library, executable)


def sign(folder: Path) -> None:
    """Sign the finished application ad hoc, without which Apple's processors refuse to run it."""
    output_of("codesign", "--force", "--deep", "--sign", "-", folder / _APP)
