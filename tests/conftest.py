"""Fixtures for every test: private user folders, and the real engine where there is one."""

import functools
import uuid

import pytest

from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.engine.find import installed_engine
from goblin_bluff.toolchain.project.ready import ready_project
from tests.support.probe import run_probe
from tests.support.window import open_window


def pytest_addoption(parser):
    parser.addoption(
        "--require-engine",
        action="store_true",
        help="fail, rather than skip, a test that lacks Godot or a tool that drives it",
    )


def _private_folders(tmp_path_factory):
    home = tmp_path_factory.getbasetemp() / "homes" / uuid.uuid4().hex
    with pytest.MonkeyPatch.context() as patch:
        for kind in ("data", "config", "state"):
            patch.setenv(f"XDG_{kind.upper()}_HOME", str(home / kind))
        # Whatever goes wrong, a test must not reach for the real download server.
        patch.setenv("GOBLIN_BLUFF_GODOT_MIRROR", (home / "no-releases").as_uri())
        yield home


# One for each scope, so that a shared fixture also writes where no other test reads.
_session_folders = pytest.fixture(_private_folders, scope="session", autouse=True, name="_home")
_module_folders = pytest.fixture(_private_folders, scope="module", autouse=True, name="_homes")
user_folders = pytest.fixture(_private_folders, autouse=True, name="user_folders")


@pytest.fixture(scope="session")
def lacking(pytestconfig):
    """`lacking(what)` skips the test, or fails it in a run that was promised everything."""

    def stop(what):
        end = pytest.fail if pytestconfig.getoption("--require-engine") else pytest.skip
        end(f"needs {what}, which `python3 run.py test` installs")

    return stop


@pytest.fixture(scope="session")
def needs(lacking):
    """`needs(system.XVFB, ...)` goes on only if the machine has those system packages."""

    def check(*wanted):
        if missing := [need.name for need in wanted if not need.is_met()]:
            lacking(", ".join(missing))

    return check


@pytest.fixture(scope="session")
def engine(lacking):
    """The path of Godot. Tests never fetch it."""
    return installed_engine() or lacking("Godot 4.6 or newer")


@pytest.fixture(scope="session")
def project(engine, needs):
    """This checkout, set up and imported. `project.command(...)` is a command line for it."""
    needs(system.LIBPYTHON)
    return ready_project(engine)


@pytest.fixture(scope="session")
def probe(project, needs):
    """`probe(script, *arguments, window=False)` returns the facts that a GDScript probe prints.

    The script extends Node, does `print("PROBE ", JSON.stringify(facts))` and quits.
    Any error or warning from the engine fails the test.
    """

    def run(script, *arguments, window=False, **options):
        if window:
            needs(system.XVFB, system.OPENGL)
        return run_probe(project, script, *arguments, window=window, **options)

    return run


@pytest.fixture(scope="session")
def window(project, needs):
    """`with window(*godot_arguments) as game:` drives a real window; see `open_window`."""
    needs(system.XVFB, system.OPENGL, system.XDOTOOL, system.OPENBOX)
    return functools.partial(open_window, project)
