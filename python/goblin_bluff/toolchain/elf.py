"""Reading and rewriting how Linux programs find their libraries."""

import os
import re
import shutil
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.process import output_of


def patchelf(*arguments: str | Path) -> str:
    """Run patchelf, which pip installed beside this Python whether or not that is on PATH."""
    folders = [sysconfig.get_path("scripts"), sysconfig.get_path("scripts", "posix_user")]
    program = shutil.which("patchelf", path=os.pathsep.join([*folders, *os.get_exec_path()]))
    return output_of(program or "patchelf", *arguments)


def loader_of(program: Path) -> Path:
    """The dynamic loader that starts `program`."""
    return Path(patchelf("--print-interpreter", program).rstrip("\n"))


def linked_libraries(files: Iterable[Path], loader: Path, search: Iterable[Path]) -> set[Path]:
    """Every library that `loader` would load for `files`, looking in `search` first."""
    path = os.pathsep.join(map(str, search))
    if not loader.is_file():
        raise CommandError(f"the dynamic loader {loader} is missing")
    listing = "".join(output_of(loader, "--library-path", path, "--list", file) for file in files)
    return {Path(found) for found in re.findall(r"^\s*[^/\s]+ => (.+) \(0x", listing, re.MULTILINE)}


def search_first(program: Path, folder: str) -> None:
    """Have `program`, and all that it loads later, look for libraries in `folder` first.

    That takes DT_RPATH: the newer DT_RUNPATH covers only direct dependencies. A library with a
    RUNPATH of its own opts out, so such a library needs `forget_search_path`.
    """
    patchelf("--force-rpath", "--set-rpath", folder, program)


def forget_search_path(*libraries: Path) -> None:
    """Drop the folders that were written into `libraries` when they were built."""
    if libraries:
        patchelf("--remove-rpath", *libraries)
