"""A private copy of the running Python, with the game's packages and little else."""

import re
import shutil
import site
import sys
import sysconfig
from dataclasses import dataclass
from importlib.metadata import Distribution
from importlib.util import cache_from_source
from pathlib import Path
from typing import Self

from find_libpython import find_libpython

from goblin_bluff.terminal.console import step
from goblin_bluff.toolchain.export.requirements import run_time_distributions
from goblin_bluff.toolchain.process import output_of
from goblin_bluff.toolchain.project.location import PACKAGE
from goblin_bluff.web.files import copy_borrowed

_UNUSED_IN_STDLIB = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "dist-packages", "sitecustomize.py", "config-3*"),
    *("test", "tests", "_test*", "_ctypes_test*", "xx*", "_xx*"),
    *("distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "venv"),
    # Each of these would bring libraries of its own.
    *("tkinter", "_tkinter*", "turtle*", "tcl*.dll", "tk*.dll", "curses", "_curses*", "readline*"),
    *("_dbm*", "_gdbm*", "_crypt*", "nis.*", "ossaudiodev*"),
)
_UNUSED_FOLDERS = {"..", "__pycache__", "tests", "f2py", "include"}
_UNUSED_MODULES = re.compile(
    r"numpy/(distutils/|_core/(_simd|_\w+_tests)\.)"
    r"|pygments/lexers/(?!(__init__|_mapping|python|special)\.)"  # It only colours tracebacks.
)
_UNUSED_SUFFIXES = {".pyi", ".pxd", ".a", ".lib", ".c", ".h", ".pyx"}
_OUR_PACKAGES = {PACKAGE.name, "pythonscript"}
_INSTALLER_FILES = {"RECORD", "direct_url.json"}


@dataclass(frozen=True)
class PythonCopy:
    """Laid out under `home` as the running Python is under its prefix, so it finds its parts."""

    home: Path

    @property
    def stdlib(self) -> Path:
        return self.home / Path(sysconfig.get_path("stdlib")).relative_to(sys.base_prefix)

    @property
    def packages(self) -> Path:
        # The last is the one that every Python, Debian's too, searches outside a venv.
        return Path(site.getsitepackages([str(self.home)])[-1])

    @classmethod
    def make(cls, root: Path, home: Path) -> Self:
        """Copy the standard library, the game's package and what that needs into `home`."""
        python = cls(home)
        with step("Copying Python and the game's packages"):
            copy_stdlib_part(Path(sysconfig.get_path("stdlib")), python.stdlib)
            for distribution in run_time_distributions(root):
                python._copy_distribution(distribution)
            clutter = shutil.ignore_patterns("__pycache__", ".gdignore")
            shutil.copytree(PACKAGE, python.packages / PACKAGE.name, ignore=clutter)
            copy_borrowed(python.packages / PACKAGE.name)
        return python

    def _copy_distribution(self, distribution: Distribution) -> None:
        for file in distribution.files or []:
            if _UNUSED_FOLDERS.intersection(file.parts[:-1]) or file.suffix in _UNUSED_SUFFIXES:
                continue
            if file.name not in _INSTALLER_FILES and not _UNUSED_MODULES.match(file.as_posix()):
                (self.packages / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), self.packages / file)


def copy_stdlib_part(source: Path, target: Path) -> None:
    """Copy a folder of the standard library, less the modules that no game uses."""
    shutil.copytree(source, target, ignore=_UNUSED_IN_STDLIB, ignore_dangling_symlinks=True)


def base_executable() -> Path:
    """The real program behind the virtual environment's `python`."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def libpython() -> Path:
    """This Python's shared library."""
    library = find_libpython()
    assert library, "a ready project has it"
    return Path(library)


def precompile(folder: Path) -> None:
    """Compile every module now, since the player's copy may be read-only.

    Our own modules keep their source, checked by hash: copying and unzipping would change a date.
    The others are kept only compiled, which nearly halves them.
    """
    options = ("-q", "-j0", "--invalidation-mode", "checked-hash", "-s", folder)
    output_of(sys.executable, "-m", "compileall", *options, folder)
    for source in list(folder.rglob("*.py")):
        if _OUR_PACKAGES.isdisjoint(source.relative_to(folder).parts):
            compiled = Path(cache_from_source(source))
            compiled.replace(source.with_suffix(".pyc"))
            source.unlink()
            if not any(compiled.parent.iterdir()):
                compiled.parent.rmdir()
