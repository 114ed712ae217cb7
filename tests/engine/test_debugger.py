"""What a designer would see in the editor's Debugger."""

import os
import re
from pathlib import Path

from tests.support.running import PATIENCE, RunningEngine


def test_no_script_has_a_warning(project):
    runner = ("--script", "res://tests/support/probe_runner.gd")
    command = project.command("--headless", "--debug", "--ignore-error-breaks", *runner)
    probe = {"GOBLIN_BLUFF_PROBE": "tests/engine/probes/all_scripts.gd"}
    engine = RunningEngine(command, os.environ | probe)
    try:
        engine.finish(PATIENCE)
    finally:
        engine.stop()
    assert int(re.search(r'"scripts":(\d+)', engine.log)[1]) > 100


def test_nothing_that_the_editor_loads_at_once_needs_what_set_up_makes():
    """It compiles every script on first opening a clone, which has no fonts and no Python yet."""
    needy = [
        file.name
        for file in (Path(__file__).parents[2] / "scenes").rglob("*")
        if file.suffix in (".gd", ".tscn")
        and re.search(r'assets/fonts|preload\("[^"]*\.py"', file.read_text("utf-8"))
    ]
    assert needy == [], "take fonts from the Theme, and load() a Python script"
