"""What Windows and macOS do differently, checked on any system."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import run
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine import official
from goblin_bluff.toolchain.launch import exit_status
from goblin_bluff.toolchain.project.importing import fingerprint


def ended(status):
    return exit_status(subprocess.CompletedProcess([], status))


def test_a_crash_on_windows_is_named_and_ctrl_c_is_not_one():
    assert ended(3) == 3
    with pytest.raises(CommandError, match=r"Godot crashed with an access violation \(0xC0000005"):
        ended(0xC0000005)
    with pytest.raises(CommandError, match="0xC0000409"):
        ended(0xC0000409)
    with pytest.raises(KeyboardInterrupt):
        ended(0xC000013A)


def test_the_stores_python_is_refused_before_any_download(cli, bare_machine, releases, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", "C:/Program Files/WindowsApps/Python.3.13_x64")
    monkeypatch.setattr(run, "make_environment", lambda: pytest.fail("it went on"))

    with pytest.raises(SystemExit, match="Microsoft Store"):
        run.main([])
    status, _, errors = cli("setup")
    assert (status, releases.requests) == (1, [])
    assert "Microsoft Store" in errors


@pytest.mark.parametrize(("python", "engine"), [("win-amd64", "x86_64"), ("win-arm64", "arm64")])
def test_on_windows_on_arm_the_engine_matches_the_python(python, engine, monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "ARM64")
    monkeypatch.setattr("sysconfig.get_platform", lambda: python)

    assert official.processor() == engine


def test_templates_go_where_each_systems_editor_looks(user_folders):
    assert official.editor_data("win32") == user_folders / "roaming/Godot"
    if sys.platform == "linux":
        assert official.editor_data() == user_folders / "data/godot"
    assert official.editor_data("darwin") == Path.home() / "Library/Application Support/Godot"


def test_the_editors_copy_of_the_loader_calls_for_no_import(tmp_path):
    before = fingerprint(tmp_path, Path(sys.executable))
    (tmp_path / "~pythonscript.dll").touch()

    assert fingerprint(tmp_path, Path(sys.executable)) == before


def test_the_executables_version_is_the_packages():
    version = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]

    assert f'config/version="{version}"' in (run.ROOT / "project.godot").read_text("utf-8")


@pytest.mark.parametrize(("asked", "printed"), [("", "Łukasz"), ("ascii", r"\u0141ukasz")])
def test_any_name_can_be_printed_into_a_pipe(asked, printed, tmp_path):
    (file := tmp_path / "settings.json").write_text('{"player_name": "Łukasz"}', encoding="utf-8")
    narrow = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = subprocess.run(
        [sys.executable, "-m", "goblin_bluff", "check", file],
        env=os.environ | narrow | {"PYTHONIOENCODING": asked},
        capture_output=True,
        check=True,
    )

    assert printed in done.stdout.decode()
