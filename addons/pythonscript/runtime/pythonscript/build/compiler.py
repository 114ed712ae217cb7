"""Compiles the C loader."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from pythonscript.build.errors import BuildError, CompilerError, run

LIBRARY_NAMES = {
    "linux": "libpythonscript.so",
    "macos": "libpythonscript.dylib",
    "windows": "pythonscript.dll",
}
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_ZIG = [sys.executable, "-m", "ziglang", "cc"]


def compilers() -> list[list[str]]:
    """Return the C compilers at hand, best first: `$CC`, the system's, then PyPI's ziglang."""
    named = [shlex.split(os.environ.get("CC", "")), ["cc"], ["gcc"], ["clang"]]
    found = [command for command in named if command and shutil.which(command[0])]
    return found[:1] + ([_ZIG] if find_spec("ziglang") else [])


def compile_loader(
    source: Path, folder: Path, target: str | None = None, compiler: Sequence[str] = ()
) -> Path:
    """Build the library in a folder, with `compiler` if that command is given.

    A zig target such as `aarch64-macos` cross-compiles it. Raises CompilerError.
    """
    system = target.split("-")[1] if target else HOST
    if target:
        compiler = [*(compiler or _ZIG), "-target", target]
    library = folder / LIBRARY_NAMES[system]
    flags = ["-shared", "-O2", "-Wall", "-Wextra", "-o", library.name, str(source.resolve())]
    flags += {"linux": ["-fPIC", "-ldl"], "macos": ["-fPIC"], "windows": []}[system]
    failures = []
    for command in [compiler] if compiler else compilers():
        try:
            run([*command, *flags], folder)
        except BuildError as error:  # a compiler without the C library's headers is common
            failures.append(str(error))
        else:
            return library
    advice = f"install a C compiler, or run: {sys.executable} -m pip install ziglang"
    raise CompilerError("\n".join([*failures, f"The loader cannot be compiled: {advice}"]))
