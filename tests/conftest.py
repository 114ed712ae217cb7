"""Fixtures for every test: private user folders, and the real engine where there is one."""

import functools
import os
import uuid
from importlib.util import find_spec
from pathlib import Path

import pytest

from goblin_bluff.storage import files
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.cache import cache_folder
from goblin_bluff.toolchain.engine.find import installed_engine
from goblin_bluff.toolchain.private_home import private_home
from goblin_bluff.toolchain.project.ready import ready_project
from tests.support.probe import run_probe
from tests.support.window import open_window

TESTS = Path(__file__).parent
RULES_FOLDERS = {"bluff", "duel", "games", "long_con", "side_matches"}
NOT_RULES = {"bots", "review", "session", "strength"}  # Words in the name of a file there.
SLOW_FOLDERS = {"addon", "engine", "toolchain", "web"}
OWN_PACKAGES = {"goblin_bluff", "pythonscript", "tests", "tools"}


def pytest_addoption(parser):
    parser.addoption(
        "--require-engine",
        action="store_true",
        help="fail, rather than skip, a test that lacks Godot or a tool that drives it",
    )


def _stop_for_lack_of(what, config):
    end = pytest.fail if config.getoption("--require-engine") else pytest.skip
    end(f"needs {what}, which `python3 run.py test` installs on Debian")


class _Module(pytest.Module):
    """A file of tests. One that imports a tool which is not installed is skipped."""

    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            if isinstance(cause := error.__cause__, ModuleNotFoundError):
                package = cause.name.partition(".")[0]
                if package not in OWN_PACKAGES:
                    _stop_for_lack_of(f"{package} for {self.nodeid}", self.config)
            raise


def pytest_pycollect_makemodule(module_path, parent):
    return _Module.from_parent(parent, path=module_path)


def pytest_itemcollected(item):
    in_rules = item.path.relative_to(TESTS).parts[0] in RULES_FOLDERS
    about_more = NOT_RULES.intersection(item.path.stem.split("_")) or "engine" in item.fixturenames
    if in_rules and not about_more:
        item.add_marker("rules")


def pytest_collection_modifyitems(items):
    """The slow files go first, so that no worker is left with one when the others are done."""
    items.sort(key=lambda item: item.path.relative_to(TESTS).parts[0] not in SLOW_FOLDERS)


def _private_folders(tmp_path_factory):
    home = tmp_path_factory.getbasetemp() / "homes" / uuid.uuid4().hex
    with pytest.MonkeyPatch.context() as patch:
        # The cache holds the engine, and on Windows it would move with the data folder.
        patch.setenv("GOBLIN_BLUFF_CACHE", os.fspath(cache_folder()))
        for variable, folder in private_home(home).items():
            patch.setenv(variable, folder)
        for folder in (files.data_folder(), files.config_folder()):
            if not folder.is_relative_to(home):
                pytest.exit(f"the tests would write into {folder}, among real saves", returncode=1)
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
    return functools.partial(_stop_for_lack_of, config=pytestconfig)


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
def window(project, needs, lacking):
    """`with window(*godot_arguments) as game:` drives a real window; see `open_window`."""
    needs(system.XVFB, system.OPENGL, system.XDOTOOL, system.OPENBOX)
    if not find_spec("PIL"):
        lacking("Pillow")
    return functools.partial(open_window, project)
