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
    named = [_words(os.environ.get("CC", "")), ["cc"], ["gcc"], ["clang"]]
    found = [command for command in named if command and shutil.which(command[0])]
    return found[:1] + ([_ZIG] if find_spec("ziglang") else [])


def _words(command: str) -> list[str]:
    """Split a command as this system's shell would. On Windows a backslash is part of a path."""
    if shutil.which(command):  # a path with spaces, given without quotes
        return [command]
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if HOST == "windows":
        lexer.escape, lexer.quotes = "", '"'
    try:
        return list(lexer)
    except ValueError as error:
        raise BuildError(f"CC is set to {command}, which cannot be read: {error}") from None


def _for_any_cpu(command: Sequence[str]) -> list[str]:
    """Unlike other compilers, zig would use every instruction that this machine's CPU has."""
    is_zig = any(Path(word).stem.lower() in ("zig", "ziglang", "python-zig") for word in command)
    return [*command, "-mcpu=baseline"] if is_zig else list(command)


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
    flags += {"linux": ["-fPIC", "-ldl"], "macos": ["-fPIC"], "windows": ["-luser32"]}[system]
    failures = []
    for command in [compiler] if compiler else compilers():
        try:
            run([*_for_any_cpu(command), *flags], folder)
        except BuildError as error:  # a compiler without the C library's headers is common
            failures.append(str(error))
        else:
            return library
    advice = f"install a C compiler, or run: {sys.executable} -m pip install ziglang"
    raise CompilerError("\n".join([*failures, f"The loader cannot be compiled: {advice}"]))
