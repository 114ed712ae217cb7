"""`test`: every check of the project, as CI runs them."""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import page_checks, system
from goblin_bluff.toolchain.engine.log import run_logged
from goblin_bluff.toolchain.project.location import require_checkout
from goblin_bluff.toolchain.project.ready import ready_project

_GDSCRIPT_FOLDERS = ("addons", "scenes", "tests", "tools")
# A cache each, since mypy starts afresh when the platform changes.
_TYPE_CHECKS = [
    ["mypy", f"--platform={name}", f"--cache-dir=.mypy_cache/{name}"]
    for name in ("linux", "win32", "darwin")
]
# A file stays on one worker, since its tests often share one run of the engine.
_ON_EVERY_CORE = ("--numprocesses=logical", "--dist=loadfile", "--no-loadscope-reorder")
_TEST_NEEDS = (
    system.XVFB,
    system.OPENGL,
    system.XDOTOOL,
    system.OPENBOX,
    system.XWININFO,
    system.XZ,
    system.OPENSSL,
    system.NGINX,
    system.CHROMIUM,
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
    # The tests start many a Python, and each would compile the same libraries again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if pytest_arguments:
        ready_project()
        raise typer.Exit(_run([*_pytest(), *pytest_arguments], root))

    # The linters run on a second core while set-up fetches and installs, each as soon as it can.
    with ThreadPoolExecutor(1) as pool:

        def begin(checks: list[list[str]]) -> list[tuple[list[str], Future[int]]]:
            return [(check, pool.submit(_run, check, root, alongside=True)) for check in checks]

        linting = begin(_linters(root))
        ready_project()
        linting += begin(_TYPE_CHECKS)
        pytest = [*_pytest(), *_ON_EVERY_CORE, "--durations=10"]
        linting += begin(_page_linters(root))
        results = [(pytest, _run(pytest, root))]
        results += [(check, status.result()) for check, status in linting]
    failed = [" ".join(check) for check, status in results if status]
    if failed:
        raise CommandError("\n  ".join(["these checks failed:", *failed]))


def _linters(root: Path) -> list[list[str]]:
    return [
        ["gdlint", *(folder for folder in _GDSCRIPT_FOLDERS if (root / folder).is_dir())],
        ["lint-imports"],
        ["ruff", "check", "--quiet"],
        ["ruff", "format", "--check", "--quiet"],
    ]


def _page_linters(root: Path) -> list[list[str]]:
    """Those of the page for phones, unless Node is missing and cannot be installed."""
    try:
        system.require(*page_checks.NEEDS)
    except CommandError as error:
        if system.is_root():
            raise
        say(f"The page's scripts will not be checked; {error}")
        return []
    return page_checks.commands(root)


def _pytest() -> list[str]:
    return ["pytest", "-q", *_engine_options()]


def _engine_options() -> list[str]:
    """Install what the engine tests need, and have pytest skip none where that can be done."""
    if sys.platform != "linux":
        say("The tests that drive a window need X11, and will be skipped.")
        return []
    try:
        system.borrow_nginx()
        system.require(*_TEST_NEEDS)
    except CommandError as error:
        if system.is_root():
            raise
        say(f"Some tests will be skipped; {error}")
        return []
    return ["--require-engine"]


def _run(check: list[str], root: Path, alongside: bool = False) -> int:
    """Run one of this environment's tools, whether or not the environment is activated.

    One that runs `alongside` others prints all at once, when it ends.
    """
    heading = f"$ {' '.join(check)}\n"
    path = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    command = [shutil.which(check[0], path=path) or check[0], *check[1:]]
    if alongside:
        done = run_logged(*command, cwd=root)
        print(heading + done.stdout, end="", flush=True)
        return done.returncode
    print(heading, end="", flush=True)
    return subprocess.run(command, cwd=root).returncode
