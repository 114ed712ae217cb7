"""run.py's one job: a virtual environment that is made once, and mended if left half made."""

import subprocess
import sys

import pytest

import run


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs run.py in an empty checkout, with venv and pip only noted, and returns what it did."""
    for name, path in {"ROOT": ".", "VENV": ".venv", "PINS": "pins", "PYTHON": ".venv/py"}.items():
        monkeypatch.setattr(run, name, tmp_path / path)
    run.PINS.write_text("numpy==1")
    (tmp_path / "pyproject.toml").touch()
    done = []

    def create(folder, **_):
        done.append("venv")
        folder.mkdir(exist_ok=True)
        for file in folder.iterdir():
            file.unlink()
        run.PYTHON.touch()

    def go(*arguments, pip_raises=None):
        def pip(command, **_):
            if "goblin_bluff" in command:  # On Windows, in place of execv.
                done.append(command[4:])
                return subprocess.CompletedProcess(command, 0)
            if pip_raises:
                raise pip_raises
            done.append(f"pip {command[-1]}" + " unpinned" * ("--constraint" not in command))
            return None

        done.clear()
        monkeypatch.setattr(subprocess, "run", pip)
        try:
            run.main(list(arguments))
        except SystemExit as ending:
            if ending.code:
                raise
        return done

    monkeypatch.setattr(run, "NEWEST_PINNED", sys.version_info[:2])
    monkeypatch.setattr(run, "require_venv_module", lambda: None)
    monkeypatch.setattr("venv.create", create)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("os.execv", lambda _, command: done.append(command[4:]))
    return go


def test_only_a_first_start_installs_and_only_test_gets_the_tools(start):
    assert start("demo", "--seed", "1") == ["venv", "pip .", ["demo", "--seed", "1"]]
    assert start() == [[]]
    assert start("test") == ["pip .[dev]", ["test"]]
    assert start("test") == [["test"]]
    assert start() == [[]]


def test_changed_pins_are_installed_even_when_changed_back(start):
    start()
    for pins in ("numpy==2", "numpy==1"):
        run.PINS.write_text(pins)
        assert start() == ["pip .", []]


def test_a_python_newer_than_the_pins_goes_without_them(start, monkeypatch):
    monkeypatch.setattr(run, "NEWEST_PINNED", (3, sys.version_info.minor - 1))

    assert start() == ["venv", "pip . unpinned", []]


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), subprocess.CalledProcessError(1, "pip")])
def test_an_unfinished_install_is_done_again(start, fault):
    with pytest.raises(SystemExit):
        start(pip_raises=fault)

    assert start() == ["pip .", []]


def test_an_environment_that_lost_its_python_is_made_afresh(start):
    start()
    run.PYTHON.unlink()

    assert start() == ["venv", "pip .", []]
