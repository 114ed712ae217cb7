"""Building `addons/pythonscript`, so that Godot can run the project's Python scripts."""

import sys
from pathlib import Path

from goblin_bluff.terminal.console import say, step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.cache import building, cache_folder, locked
from goblin_bluff.toolchain.process import output_of
from goblin_bluff.toolchain.project.location import PACKAGE

ADDON = "addons/pythonscript"
_ZIG_VERSION = "0.17.1"


def make_importable(root: Path) -> None:
    """Let `pythonscript.build` be imported. It belongs to the Godot project, not to our package."""
    runtime = str(root / ADDON / "runtime")
    if runtime not in sys.path:
        sys.path.append(runtime)


def build_addon(root: Path, engine: Path) -> None:
    """Bring the addon's build up to date. When it already is, this is silent and quick."""
    if sys.base_prefix == "/usr":  # A system package would be of no use to any other Python.
        system.require(system.LIBPYTHON)
    make_importable(root)
    from pythonscript.build import BuildError, CompilerError, build

    paths = dict.fromkeys([root / "python", PACKAGE.parent])
    if not (root / ADDON / "bin").exists():
        say("Building the Python addon...")
    try:
        try:
            build(engine, root, paths)
        except CompilerError:
            build(engine, root, paths, compiler=[str(_zig()), "cc"])
    except BuildError as error:
        raise CommandError(f"the Python addon cannot be built: {error}") from error


def _zig() -> Path:
    """A C compiler for a machine without one. It goes into the cache, not into site-packages."""
    folder = cache_folder() / "compilers" / f"zig-{_ZIG_VERSION}"
    with locked(folder.parent):
        if not folder.is_dir():
            with building(folder) as draft, step("Fetching ziglang, as there is no C compiler"):
                pip = (sys.executable, "-m", "pip", "install", "--no-compile", "--target")
                output_of(*pip, draft, f"ziglang=={_ZIG_VERSION}")
    return folder / "ziglang" / ("zig.exe" if sys.platform == "win32" else "zig")
