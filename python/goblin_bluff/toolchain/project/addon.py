"""Building `addons/pythonscript`, so that Godot can run the project's Python scripts."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.cache import building, cache_folder, locked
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
    from pythonscript.build import build

    paths = dict.fromkeys([root / "python", PACKAGE.parent])
    if not (root / ADDON / "bin").exists():
        say("Building the Python addon...")
    _with_a_compiler("the Python addon", lambda compiler: build(engine, root, paths, compiler))


def compile_library(root: Path, source: Path, library: Path) -> None:
    """Compile a C file, in its own folder, with the compiler that builds the addon."""
    make_importable(root)
    from pythonscript.build import compile_loader

    def build(compiler: Sequence[str]) -> None:
        shutil.move(compile_loader(source, source.parent, compiler=compiler), library)

    _with_a_compiler(library.name, build)


def _with_a_compiler(what: str, build: Callable[[Sequence[str]], object]) -> None:
    """Build with the compilers at hand, and if none will do, with a fetched one."""
    from pythonscript.build import BuildError, CompilerError

    try:
        try:
            build(())
        except CompilerError:
            build([str(_zig()), "cc"])
    except BuildError as error:
        raise CommandError(f"{what} cannot be built: {error}") from error


def _zig() -> Path:
    """A C compiler for a machine without one. It goes into the cache, not into site-packages."""
    folder = cache_folder() / "compilers" / f"zig-{_ZIG_VERSION}"
    with locked(folder.parent):
        if not folder.is_dir():
            say("There is no C compiler, so ziglang is fetched, this once (about 100 MB).")
            with building(folder) as draft:
                pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check"]
                pip += ["--no-compile", "--target", str(draft), f"ziglang=={_ZIG_VERSION}"]
                # pip shows its own progress, on standard error like the rest of ours.
                if subprocess.run(pip, stdin=subprocess.DEVNULL, stdout=2).returncode:
                    raise CommandError("ziglang could not be fetched, for the reason above")
            say("Compiling with it. The first time can take some minutes...")
    return folder / "ziglang" / ("zig.exe" if sys.platform == "win32" else "zig")
