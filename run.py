#!/usr/bin/env python3
"""Runs Goblin Bluff from a checkout: `python3 run.py` plays, and `--help` lists the rest.

This only keeps a virtual environment in .venv and hands its arguments to the `goblin-bluff`
command there. It keeps to the standard library, and to syntax that an old Python can read.
"""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PINS = ROOT / "constraints.txt"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
NEWEST_PINNED = (3, 15)  # A later Python has no wheels of the pinned versions, so it takes others.


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def mark_of(step: str, inputs: str) -> Path:
    """The file whose presence says that `step` ran to its end with these inputs."""
    return VENV / f".{step}-{hashlib.sha256(os.fsencode(inputs)).hexdigest()[:16]}"


def require_venv_module() -> None:
    """Debian ships Python without the part of venv that brings pip."""
    if importlib.util.find_spec("ensurepip"):
        return
    package = f"python3.{sys.version_info.minor}-venv"
    if sys.platform == "win32" or not shutil.which("apt-get") or os.geteuid() != 0:
        sys.exit(f"run.py: Python's venv is missing. Install with: sudo apt-get install {package}")
    say(f"Installing system packages, as we are root: {package}...")
    quiet = dict(os.environ, DEBIAN_FRONTEND="noninteractive")
    subprocess.run(["apt-get", "update", "-qq"], stdout=sys.stderr)
    install = ["apt-get", "install", "-qq", "--no-install-recommends", package]
    subprocess.run(install, env=quiet, stdout=subprocess.DEVNULL, check=True)
    importlib.invalidate_caches()


def make_environment() -> None:
    """Make .venv, or make it afresh if it is half made, was moved or has lost its Python."""
    mark = mark_of("made", f"{ROOT} {sys.base_prefix} {sys.version_info[:2]}")
    if mark.exists() and PYTHON.exists():
        return
    require_venv_module()
    say(f"Making a virtual environment in {VENV}...")
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    mark.touch()


def install_packages(with_tools: bool) -> None:
    """Install the game at its pinned versions, unless that was done for these same pins."""
    wanted = PINS.read_text("utf-8") + (ROOT / "pyproject.toml").read_text("utf-8")
    game, tools = mark_of("installed-game", wanted), mark_of("installed-tools", wanted)
    if tools.exists() or (game.exists() and not with_tools):
        return
    for outdated in VENV.glob(".installed-*"):
        if outdated != game:
            outdated.unlink()
    say("Installing the game's Python packages" + (" and test tools..." if with_tools else "..."))
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
    # Only a person watching wants pip's progress.
    pip += [] if sys.stderr.isatty() else ["--quiet"]
    pinned = sys.version_info[:2] <= NEWEST_PINNED
    pip += ["--constraint", PINS.name] if pinned else ["--prefer-binary"]
    pip += ["--editable", ".[dev]" if with_tools else "."]
    subprocess.run(pip, cwd=ROOT, stdout=sys.stderr, check=True)
    (tools if with_tools else game).touch()


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"run.py: Goblin Bluff needs Python 3.11 or newer, not {sys.version.split()[0]}")
    if "WindowsApps" in Path(sys.base_prefix).parts:
        sys.exit("run.py: Godot cannot load the Microsoft Store's Python: install python.org's")
    if sys.maxsize < 2**32:
        sys.exit("run.py: Godot cannot load a 32-bit Python: install a 64-bit one")
    try:
        make_environment()
        install_packages(with_tools=arguments[:1] == ["test"])
    except KeyboardInterrupt:
        say("Interrupted. Run the same command again to go on.")
        sys.exit(130)
    except subprocess.CalledProcessError:
        sys.exit("run.py: set-up failed for the reason above. Run it again once that is mended.")
    except OSError as error:
        sys.exit(f"run.py: {error}")

    command = [str(PYTHON), "-P", "-m", "goblin_bluff", *arguments]
    if os.name == "nt":  # There, exec would give the prompt back while the game still runs.
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the command as well.
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
