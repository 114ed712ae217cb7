"""The exported game, built once and then met as a player meets it."""

import configparser
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from goblin_bluff.toolchain import elf, system
from goblin_bluff.toolchain.display import virtual_display
from goblin_bluff.toolchain.engine import debian
from goblin_bluff.toolchain.engine.log import complaints
from goblin_bluff.toolchain.export.build import export_game
from goblin_bluff.toolchain.export.requirements import run_time_distributions
from goblin_bluff.toolchain.export.sources import copyleft_packages
from tests.support.releases import package_files
from tests.web.shipping import PRINT_PAGE_FILES

DEMO = ("demo", "--seed", "3")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert (done.returncode, complaints(done.stdout + done.stderr)) == (0, []), done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    """The root of a machine with nothing on it yet."""
    root = tmp_path_factory.mktemp("machine").resolve()
    yield root
    shutil.rmtree(root)  # Hundreds of megabytes, and pytest keeps three runs' folders.


@pytest.fixture(scope="module")
def game(project, machine):
    """An export, moved from where it was built to a folder with a space in its name."""
    if not project.engine.resolve().with_name(debian.TEMPLATE).is_file():
        pytest.skip("needs Debian's Godot: the official export templates are a 1 GB download")
    return export_game(project, machine / "built").rename(machine / "my games")


def test_it_finishes_a_match_with_no_python_or_godot_on_the_system(game, machine):
    if system.is_root():
        # The launcher needs a shell; the engine, to know its own path and the bit bucket.
        shell = Path("/bin/sh")
        loader = elf.loader_of(shell)
        for file in (shell, loader, *elf.linked_libraries([shell], loader, [])):
            (machine / file.relative_to("/")).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, machine / file.relative_to("/"))
        (machine / "proc/self").mkdir(parents=True)
        (machine / "proc/self/exe").symlink_to("/my games/runtime/goblin-bluff.bin")
        (machine / "dev").mkdir()
        (machine / "dev/null").touch()
        chroot = shutil.which("chroot", path="/usr/sbin:/usr/bin")
        launcher, home = (chroot, machine, "/my games/goblin-bluff"), "/home"
    else:
        launcher, home = (game / "goblin-bluff",), machine / "home"

    plays = run(*launcher, *DEMO, env={"HOME": home, "PATH": "/nowhere"})
    assert len(plays.splitlines()) > 10
    assert re.search(r"\bwins?\b", plays.splitlines()[-1])


def test_it_starts_from_anywhere_by_any_name_whatever_python_the_player_has(game, tmp_path):
    (tmp_path / "link").symlink_to(game / "goblin-bluff")
    (tmp_path / "typer.py").write_text("raise SystemExit('the wrong typer')")
    foreign = os.environ | {"PYTHONHOME": "/nowhere", "PYTHONPATH": str(tmp_path)}

    for name, folder in [("./link", tmp_path), ("my games/goblin-bluff", game.parent)]:
        assert "\n  demo " in run(name, "--help", cwd=folder, env=foreign)
    assert "\n  demo " in run("sh", "goblin-bluff", "--help", cwd=game)


def test_it_opens_its_menu_on_a_display(game, needs):
    needs(system.XVFB, system.OPENGL)
    with virtual_display() as environment:
        options = ("--", "--audio-driver", "Dummy", "--", "startup")
        assert "menu ready" in run(game / "goblin-bluff", "play", *options, env=environment)


def test_its_python_has_every_module_and_takes_none_from_outside(game):
    script = """
import importlib, pkgutil, sys, goblin_bluff
import cffi, hashlib, lzma, multiprocessing, numpy.random, sqlite3, ssl, websockets.asyncio.client
for module in pkgutil.walk_packages(goblin_bluff.__path__, "goblin_bluff."):
    if module.name.split(".")[1] not in {"benchmarks", "cli", "toolchain"}:
        importlib.import_module(module.name)
mapped = {line[line.index("/"):-1] for line in open("/proc/self/maps") if ".so" in line}
print(*sys.path, *mapped, sep="\\n")
"""
    used = run(game / "runtime/python/bin/python3", "-I", "-c", script).splitlines()

    assert len(used) > 20
    assert [path for path in used if not path.startswith(str(game))] == []


def test_bots_and_packs_have_numpy_and_the_standard_library(game):
    script = """
import asyncio, csv, decimal, statistics, unittest, xml.etree.ElementTree, zipfile
import numpy, numpy.fft, numpy.ma, numpy.polynomial, numpy.testing
print(numpy.linalg.solve([[2.0, 0], [0, 4]], [2, 8]))
"""
    assert run(game / "runtime/python/bin/python3", "-I", "-c", script) == "[1. 2.]\n"


def test_what_is_left_of_icu_still_finds_words_and_lookalikes(game):
    [common] = game.glob("runtime/lib/libicuuc.so.*")
    script = """
import ctypes, sys
icu, status = ctypes.CDLL("libicui18n.so." + sys.argv[1]), ctypes.c_int()
def call(name, result, *arguments):
    function = icu[f"{name}_{sys.argv[1]}"]
    function.restype = result
    return function(*arguments, ctypes.byref(status))
text = "ภาษาไทย".encode("utf-16-le")  # Two words, which only a dictionary can tell apart.
lines = ctypes.c_void_p(call("ubrk_open", ctypes.c_void_p, 2, b"th", text, 7))
call("uspoof_open", ctypes.c_void_p)
print(call("ubrk_next", ctypes.c_int, lines), status.value <= 0)
"""
    python = game / "runtime/python/bin/python3"
    assert run(python, "-I", "-X", "utf8", "-c", script, common.suffix[1:]) == "4 True\n"


def test_it_is_small_and_has_all_of_the_packages_data(game, project):
    assert sum(file.stat().st_size for file in game.rglob("*") if file.is_file()) <= 250 * 2**20
    [package] = game.glob("runtime/python/**/goblin_bluff")
    assert [name for name in package_files(project.root) if not (package / name).exists()] == []


def test_it_has_every_file_of_the_page_for_phones(game):
    python = game / "runtime/python/bin/python3"
    assert run(python, "-I", "-c", PRINT_PAGE_FILES) == run(sys.executable, "-c", PRINT_PAGE_FILES)


def test_it_carries_the_licences_of_what_it_carries(game, project):
    licences = game / "licences"

    assert "Godot Engine contributors" in (licences / "godot.txt").read_text()
    assert "corresponding source" in (licences / "SOURCE-OFFER.txt").read_text()
    assert "libc6" in copyleft_packages(project.engine)
    assert "PYTHON SOFTWARE FOUNDATION" in (licences / "python.txt").read_text()
    assert ["Open Font License" in font.read_text() for font in licences.glob("fonts/*")] == [
        True
    ] * 2
    for distribution in run_time_distributions(project.root):
        assert any(licences.glob(f"python-packages/{distribution.name}-*/*"))
    for library in ("libc6", "libfreetype6", "libssl3", "libsqlite3"):
        assert any(licences.glob(f"libraries/{library}*.txt"))


def test_it_has_a_desktop_entry_and_can_add_it_to_the_menu(game, user_folders):
    def read(file):
        entry = configparser.ConfigParser()
        entry.read(file)
        return entry["Desktop Entry"]

    assert (game / f"{read(game / 'goblin-bluff.desktop')['Icon']}.svg").is_file()

    run(game / "goblin-bluff", "shortcut")
    installed = read(user_folders / "data/applications/goblin-bluff.desktop")
    assert installed["Exec"] == f'"{game}/goblin-bluff"'
    assert Path(installed["Icon"]).is_file()


@pytest.mark.parametrize("command", ["setup", "edit", "export"])
def test_it_refuses_what_needs_the_source_in_one_line(command, game):
    done = subprocess.run([game / "goblin-bluff", command], capture_output=True, text=True)

    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
