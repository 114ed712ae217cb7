"""What a designer would see in the editor's Debugger."""

import os
import re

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
