"""A copy of the checkout on Wine's drive, as Git for Windows would have cloned it."""

from functools import partial
from pathlib import Path

from goblin_bluff.toolchain.process import output_of
from tools.wine.prefix import Prefix, compile_library

_PLACE = "Zoë Ann/game"  # With a space and an accent, as in many a user's name.


def refresh(root: Path, prefix: Prefix) -> Path:
    """Bring the copy up to date with the files that Git tracks in `root`, committed or not."""
    copy = prefix.drive / _PLACE
    copy.mkdir(parents=True, exist_ok=True)
    here, there = partial(output_of, "git", cwd=root), partial(output_of, "git", cwd=copy)
    here("update-index", "-q", "--refresh")  # A file that was only touched would fail the stash.
    state = (here("stash", "create") or here("rev-parse", "HEAD")).strip()
    there("init")
    there("config", "core.autocrlf", "true")
    there("fetch", "--depth=1", root, state)
    there("reset", "--hard", state)
    _excuse_the_engine(copy)
    _stand_in_for_the_compiler(copy, prefix.drive / "Compiler")
    return copy


def _excuse_the_engine(copy: Path) -> None:
    """Our engine warns of the parts that it was compiled without, which would fail tests."""
    with (copy / "python/goblin_bluff/toolchain/engine/log.py").open("a", encoding="utf-8") as log:
        log.write('_HARMLESS += ("Text Server", "dummy Physics", "initialize NavigationServer")\n')


def _stand_in_for_the_compiler(copy: Path, folder: Path) -> None:
    """zig cannot compile under Wine 8, so `$CC` is a script that hands over a finished loader."""
    folder.mkdir(exist_ok=True)
    compile_library(copy / "addons/pythonscript/loader.c", folder / "loader.dll")
    (folder / "cc.bat").write_text("@copy /y %~dp0loader.dll pythonscript.dll\n", newline="\r\n")
