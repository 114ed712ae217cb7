"""`test`: every check of the project, as CI runs them."""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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
_PLATFORMS = ("linux", "win32", "darwin")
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
    pytest = ["pytest", "-q", *_engine_options()]
    if pytest_arguments:
        raise typer.Exit(_run([*pytest, *pytest_arguments], root))

    linters = [
        # A cache each, since mypy starts afresh when the platform changes.
        *(["mypy", f"--platform={name}", f"--cache-dir=.mypy_cache/{name}"] for name in _PLATFORMS),
        ["gdlint", *(folder for folder in _GDSCRIPT_FOLDERS if (root / folder).is_dir())],
        ["lint-imports"],
        ["ruff", "check", "--quiet"],
        ["ruff", "format", "--check", "--quiet"],
        *_page_linters(root),
    ]
    # A file stays on one worker, since its tests often share one run of the engine.
    pytest += ["--numprocesses=logical", "--dist=loadfile", "--no-loadscope-reorder"]
    pytest.append("--durations=10")
    with ThreadPoolExecutor(1) as pool:  # The linters use the time that tests spend waiting.
        linting = pool.map(partial(_run, root=root, alongside=True), linters)
        results = [(pytest, _run(pytest, root)), *zip(linters, linting, strict=True)]
    failed = [" ".join(check) for check, status in results if status]
    if failed:
        raise CommandError("\n  ".join(["these checks failed:", *failed]))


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


def _engine_options() -> list[str]:
    """Install what the engine tests need, and have pytest skip none where that can be done."""
    ready_project()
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
