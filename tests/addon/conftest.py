"""Tiny throwaway Godot projects with the addon and the files of `scripts/` in them."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.engine.log import complaints
from pythonscript.build import build
from tests.support.running import PATIENCE

ADDON = Path(__file__).parents[2] / "addons/pythonscript"


@dataclass
class Run:
    code: int
    log: str

    @property
    def complaints(self):
        return complaints(self.log)

    @property
    def facts(self):
        found = re.search(r"^PROBE (.*)", self.log, re.MULTILINE)
        assert found, self.log
        return json.loads(found[1])

    def clean(self):
        assert (self.code, self.complaints) == (0, []), self.log
        return self


@dataclass
class Sandbox:
    root: Path
    engine: Path

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode())

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def configure(self, settings):
        self.write("project.godot", f"config_version=5\n{settings}\n")

    def run(self, *arguments, program=None, **environment):
        """Run headless from another folder, with no locale and none of Python's variables."""
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "LANG", "LC_"))}
        start = [program] if program else [self.engine, "--path", self.root]
        done = subprocess.run(
            [*start, "--headless", *arguments],
            cwd=self.root.parent,
            env=kept | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        return Run(done.returncode, done.stdout)

    def play(self, script, *arguments, **options):
        """Run a script of `scripts/` as the main scene, with subject.py as the autoload Subject."""
        self.stage(script)
        return self.run("--quit-after", "100000", *arguments, **options)

    def stage(self, script):
        self.write(
            "main.tscn",
            f'[gd_scene format=3]\n[ext_resource type="Script" path="res://{script}" id="1"]\n'
            '[node name="Main" type="Node"]\nscript = ExtResource("1")\n',
        )
        self.configure(
            '[application]\nrun/main_scene="res://main.tscn"\n'
            '[autoload]\nSubject="*res://subject.py"'
        )


@pytest.fixture(scope="session")
def addon():
    return ADDON


@pytest.fixture(scope="session")
def described(engine, tmp_path_factory):
    """The engine's description of its API."""
    folder = tmp_path_factory.mktemp("api")
    command = [engine, "--headless", "--dump-extension-api"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=PATIENCE)
    return json.loads((folder / "extension_api.json").read_bytes())


@pytest.fixture(scope="session")
def new_sandbox(engine, needs, tmp_path_factory):
    """`new_sandbox()` is a moved copy of one built project, in a folder with an awkward name."""
    needs(system.LIBPYTHON)
    original = tmp_path_factory.mktemp("built")
    shutil.copytree(ADDON, original / "addons/pythonscript", ignore=shutil.ignore_patterns("bin"))
    shutil.copytree(Path(__file__).parent / "scripts", original, dirs_exist_ok=True)
    build(engine, original, [Path("library")])

    def copy():
        root = shutil.copytree(original, tmp_path_factory.mktemp("sandbox") / "gòblin's game")
        sandbox = Sandbox(root, engine)
        sandbox.configure("")
        return sandbox

    return copy


@pytest.fixture
def sandbox(new_sandbox):
    return new_sandbox()
