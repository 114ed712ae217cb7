"""`test`: every check of the project, as CI runs them."""

import importlib.util
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.project.location import require_checkout
from goblin_bluff.toolchain.project.ready import ready_project

_GDSCRIPT_FOLDERS = ("addons", "scenes", "tests", "tools")
_TEST_NEEDS = (
    system.XVFB,
    system.OPENGL,
    system.XDOTOOL,
    system.OPENBOX,
    system.XWININFO,
    system.XZ,
    system.OPENSSL,
    system.NGINX,
)


def command(
    pytest_arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="-- PYTEST ARGUMENTS",
            help="Run pytest alone, with these, as in `test -- tests/duel -k reset`.",
        ),
    ] = None,
) -> None:
    """Run the linters, the type checker and all tests."""
    root = require_checkout("test")
    if not importlib.util.find_spec("xdist"):
        raise CommandError("the test tools are not installed: use `python3 run.py test`")
    pytest = ["pytest", "-q", *_engine_options()]
    if pytest_arguments:
        raise typer.Exit(_run([*pytest, *pytest_arguments], root))

    checks = [
        ["ruff", "check", "--quiet"],
        ["ruff", "format", "--check", "--quiet"],
        ["gdlint", *(folder for folder in _GDSCRIPT_FOLDERS if (root / folder).is_dir())],
        ["mypy"],
        ["lint-imports"],
        # A file stays on one worker, since its tests often share one run of the engine.
        [*pytest, "--numprocesses=logical", "--dist=loadfile", "--durations=10"],
    ]
    failed = [" ".join(check) for check in checks if _run(check, root)]
    if failed:
        raise CommandError("\n  ".join(["these checks failed:", *failed]))


def _engine_options() -> list[str]:
    """Install what the engine tests need, and have pytest skip none where that can be done."""
    ready_project()
    try:
        system.borrow_nginx()
        system.require(*_TEST_NEEDS)
    except CommandError as error:
        if system.is_root():
            raise
        say(f"Some tests will be skipped; {error}")
        return []
    return ["--require-engine"]


def _run(check: list[str], root: Path) -> int:
    """Run one of this environment's tools, whether or not the environment is activated."""
    print(f"$ {' '.join(check)}", flush=True)
    path = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    program = shutil.which(check[0], path=path) or check[0]
    return subprocess.run([program, *check[1:]], cwd=root).returncode
