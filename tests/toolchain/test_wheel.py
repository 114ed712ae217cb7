"""The game installed from a wheel, run far from the checkout."""

import compileall
import os
import re
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from goblin_bluff.toolchain.engine.log import complaints
from tests.support.releases import package_files
from tests.web.shipping import PRINT_PAGE_FILES


@pytest.fixture(scope="module")
def wheel(pytestconfig, tmp_path_factory):
    builder = WheelBuilder(str(pytestconfig.rootpath))
    return next(builder.build(directory=tmp_path_factory.mktemp("dist"), versions=["standard"]))


def test_the_wheel_has_what_godot_reads_and_nothing_fetched_or_compiled(wheel, pytestconfig):
    with zipfile.ZipFile(wheel) as archive:
        names = {name.removeprefix("goblin_bluff/godot_project/") for name in archive.namelist()}
    settings = (pytestconfig.rootpath / "project.godot").read_text()

    assert set(re.findall(r'res://([^"]+)', settings)) <= names
    assert {"python/match_director.py", "addons/pythonscript/runtime/.gdignore"} <= names
    assert {f"goblin_bluff/{name}" for name in package_files(pytestconfig.rootpath)} <= names
    assert [name for name in names if re.search(r"\.(ttf|so|pyc)$|/bin/|^tests/", name)] == []


def test_it_has_every_file_of_the_page_for_phones(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    command = [sys.executable, "-c", PRINT_PAGE_FILES]
    assert subprocess.check_output(command, cwd=tmp_path) == subprocess.check_output(command)


def test_it_sets_itself_up_without_complaint_and_writes_only_to_the_cache(wheel, project, tmp_path):
    site = tmp_path / "site packages"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    compileall.compile_dir(site, quiet=1)  # As pip does.
    installed = {file: file.stat().st_mtime_ns for file in site.rglob("*")}
    environment = os.environ | {
        "PYTHONPATH": str(site),
        "GOBLIN_BLUFF_CACHE": str(tmp_path / "a cache"),
        "GODOT": str(project.engine),
    }

    def goblin_bluff(*arguments):
        command = [sys.executable, "-m", "goblin_bluff", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert (done.returncode, complaints(done.stdout + done.stderr)) == (0, []), done.stderr
        return done

    first = goblin_bluff("demo", "--headless", "--seed", "3")
    assert "Importing" in first.stderr
    assert re.search(r"\bwins?\b", first.stdout.splitlines()[-1])

    again = goblin_bluff("setup")
    assert again.stderr == ""
    assert f"Project: {tmp_path / 'a cache'}" in again.stdout
    written = {
        file: file.stat().st_mtime_ns for file in site.rglob("*")
    }.items() - installed.items()
    assert not written
