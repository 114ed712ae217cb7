"""How long the game takes to reach its menu, beside an empty Godot project on the same engine."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.display import has_display, virtual_display
from goblin_bluff.toolchain.project.ready import Project, ready_project

_READY = "menu ready"
_EMPTY_PROJECT = {
    "project.godot": """config_version=5
[application]
run/main_scene="res://empty.tscn"
[display]
window/size/viewport_width=1280
window/size/viewport_height=720
[rendering]
renderer/rendering_method="gl_compatibility"
""",
    "empty.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://empty.gd" id="1"]
[node name="Empty" type="Node"]
script = ExtResource("1")
""",
    "empty.gd": f"""extends Node
func _ready() -> void:
	await RenderingServer.frame_post_draw
	print("{_READY}")
	get_tree().quit()
""",
}


def measure(
    runs: Annotated[int, typer.Option(min=1, max=100, help="Launches of each kind.")] = 7,
) -> dict[str, object]:
    """Time from launch to a usable menu, against an empty Godot project's first frame."""
    game = ready_project()
    system.require(system.OPENGL, *([] if has_display() else [system.XVFB]))
    screen = nullcontext(dict(os.environ)) if has_display() else virtual_display()
    options = ("--audio-driver", "Dummy", "--", "startup")
    with tempfile.TemporaryDirectory() as scratch, screen as environment:
        for name, text in _EMPTY_PROJECT.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
        launches = {
            "empty_project": Project(Path(scratch), game.engine).command(*options),
            "game": game.command(*options),
            "game_through_command": [sys.executable, "-m", "goblin_bluff", "play", "--", *options],
        }
        # Taking turns spreads any other load evenly. The first round only warms the caches.
        rounds = [
            {name: _seconds_to_menu(command, environment) for name, command in launches.items()}
            for _ in range(1 + runs)
        ][1:]
    seconds = {name: statistics.median(times[name] for times in rounds) for name in launches}
    return {
        "runs": runs,
        "median_seconds": seconds,
        "times_empty_project": {
            name: taken / seconds["empty_project"]
            for name, taken in seconds.items()
            if name != "empty_project"
        },
    }


def _seconds_to_menu(command: list[str], environment: Mapping[str, str]) -> float:
    started = time.perf_counter()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as engine:
        assert engine.stdout is not None
        log = []
        for line in engine.stdout:
            if line.strip() == _READY:
                taken = time.perf_counter() - started
                engine.communicate()
                return taken
            log.append(line)
    raise CommandError(f"Godot quit without printing {_READY!r}:\n{''.join(log[-15:])}")
