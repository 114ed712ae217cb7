"""What the Python addon costs in CPU time: to start, and for each kind of call."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.project.addon import ADDON
from goblin_bluff.toolchain.project.ready import ready_project

_PROJECT = {
    "project.godot": "config_version=5\n",
    "calls.gd": """extends SceneTree
func _initialize() -> void:
	var python := Node2D.new()
	python.set_script(load("res://timed.py"))
	var cards := range(20).map(func(rank: int) -> String: return "%dH" % rank)
	var nested := {"seat": 1, "claim": {"rank": 13, "cards": cards}, "by": "Greg", "hp": [3, 2]}
	var figures: Dictionary = python.from_python(nested)
	for kind: Array in [["call_with_integer", 1], ["call_with_dictionary", nested]]:
		var start: float = python.now()
		for repeat in python.REPEATS:
			python.echo(kind[1])
		figures[kind[0]] = python.since(start)
	figures.start = python.started
	print("FIGURES ", JSON.stringify(figures))
	python.free()
	quit()
""",
    "timed.py": """import time
from godot import Node2D, Vector2, exposed, signal
STARTED = time.process_time()

@exposed
class Timed(Node2D):
    sent = signal("value")

    def __init__(self):
        self.REPEATS, self.started = 5000, STARTED * 1e6

    def now(self):
        return time.thread_time()

    def since(self, start):
        return (time.thread_time() - start) / self.REPEATS * 1e6

    def echo(self, value):
        return value

    def from_python(self, nested):
        spot, figures = Vector2(1, 2), {}
        for name, job in {
            "signal_with_integer": lambda: self.sent.emit(1),
            "signal_with_dictionary": lambda: self.sent.emit(nested),
            "engine_method": lambda: self.get_child_count(),
            "vector_property": lambda: self.position,
            "vector_sum": lambda: spot + spot,
            "vector_method": lambda: spot.length(),
        }.items():
            start = self.now()
            for _ in range(self.REPEATS):
                job()
            figures[name] = self.since(start)
        return figures
""",
}


def measure(
    runs: Annotated[int, typer.Option(min=1, max=100, help="Launches of each copy.")] = 7,
    against: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="Another checkout, to take turns with."),
    ] = None,
) -> dict[str, object]:
    """Median CPU microseconds of each kind of call, and of a start up to the first script."""
    game = ready_project()
    roots = {"this": game.root} | ({"other": against} if against else {})
    with tempfile.TemporaryDirectory() as scratch:
        projects = {
            name: _build(root, Path(scratch, name), game.engine) for name, root in roots.items()
        }
        # Taking turns spreads any other load evenly. The first round only warms the caches.
        rounds = [
            {name: _run(project, game.engine) for name, project in projects.items()}
            for _ in range(1 + runs)
        ][1:]
    return {
        name: {kind: statistics.median(r[name][kind] for r in rounds) for kind in rounds[0][name]}
        for name in roots
    }


def _build(checkout: Path, project: Path, engine: Path) -> Path:
    shutil.copytree(checkout / ADDON, project / ADDON, ignore=shutil.ignore_patterns("bin"))
    for name, text in _PROJECT.items():
        (project / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "pythonscript.build", "--godot", str(engine)]
    environment = os.environ | {"PYTHONPATH": f"{ADDON}/runtime"}
    subprocess.run(command, cwd=project, env=environment, check=True)
    return project


def _run(project: Path, engine: Path) -> dict[str, float]:
    command = [str(engine), "--headless", "--path", str(project), "--script", "calls.gd"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if "FIGURES " not in done.stdout:
        raise CommandError(f"Godot printed no figures:\n{done.stdout}{done.stderr}")
    figures: dict[str, float] = json.loads(done.stdout.partition("FIGURES ")[2].splitlines()[0])
    return figures
