"""Which Python the loader starts, and the configuration file that says so."""

import os
import site
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pythonscript import config
from pythonscript.build.errors import BuildError


@dataclass(frozen=True)
class Interpreter:
    """A Python installation. A relative path is found from the folder of the loader's library."""

    libpython: Path
    home: Path
    """The prefix under which the standard library lies."""
    executable: Path
    """Becomes `sys.executable`, which child processes are started with."""
    paths: tuple[Path, ...]
    """Added to `sys.path` in order, with their .pth files. One of them must hold cffi."""

    @classmethod
    def current(cls, paths: Iterable[Path] = ()) -> Self:
        """Describe the running Python, with these paths ahead of its site-packages."""
        from find_libpython import find_libpython

        if sys.maxsize < 2**32:
            raise BuildError("a 64-bit Python is needed")
        libpython = find_libpython()
        if not libpython or Path(libpython).suffix == ".a":
            raise BuildError(
                f"{sys.executable} has no shared library for Godot to load. With apt it is the "
                f"package libpython3.{sys.version_info.minor}, and with conda libpython; a Python "
                "built from source needs --enable-shared."
            )
        sites = site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)
        every_path = (*paths, *(path for path in map(Path, sites) if path.is_dir()))
        return cls(Path(libpython), Path(sys.base_prefix), Path(sys.executable), every_path)


def config_text(python: Interpreter, runtime: Path, folder: Path, root: Path) -> str:
    """Return the configuration for a loader in `folder`. It survives moving `root` as a whole."""
    entries = [
        ("libpython", python.libpython),
        ("home", python.home),
        ("executable", python.executable),
        ("runtime", runtime),
        *(("path", path) for path in python.paths),
    ]
    lines = ["# Written by pythonscript.build.", f"version={config.VERSION}"]
    for key, path in entries:
        movable = path.is_absolute() and path.is_relative_to(root)
        lines.append(f"{key}={Path(os.path.relpath(path, folder) if movable else path).as_posix()}")
    return "\n".join(lines) + "\n"
