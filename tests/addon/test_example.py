"""examples/acorns uses the addon without the game, and the stubs type-check it."""

import os
import shutil
import subprocess
import sys

MISTAKES = """\
from godot import Node2D, Vector2
def move(node: Node2D) -> None:
    reveal_type(node.position.rotated(angle=1) * 2)
    node.position.x = 1
    node.position.lenght()
    node.position = Vector2() + 1
    node.add_child(node, internl=1)
"""


def test_the_example_can_be_played(addon, sandbox):
    shutil.copytree(addon.parents[1] / "examples/acorns", sandbox.root, dirs_exist_ok=True)
    run = sandbox.run("--script", "catcher.gd", "--fixed-fps", "30", "--quit-after", "1000")
    assert run.clean().facts == {"label": "Score: 9", "width": 110}


def test_the_stubs_pass_the_example_and_catch_mistakes(addon, sandbox, tmp_path):
    example = shutil.copytree(addon.parents[1] / "examples/acorns", tmp_path / "acorns")
    (example / "mistakes.py").write_text(MISTAKES)
    path = [sandbox.root / "addons/pythonscript" / name for name in ("bin/stubs", "runtime")]
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull]
        + [file.name for file in example.glob("*.py")],
        cwd=example,
        env=os.environ | {"MYPYPATH": os.pathsep.join(map(str, path))},
        capture_output=True,
        text=True,
    )
    errors = [
        line.partition(": error")[0] for line in done.stdout.splitlines() if ": error" in line
    ]
    assert errors == [f"mistakes.py:{line}" for line in (4, 5, 6, 7)], done.stdout
    assert "godot.Vector2" in done.stdout.splitlines()[0]
