"""Runs a GDScript probe inside the real project and returns the facts that it prints."""

import json
import os
from contextlib import ExitStack

from goblin_bluff.toolchain.display import virtual_display
from tests.support.running import PATIENCE, RunningEngine

MARK = "PROBE "


def run_probe(project, script, *arguments, window=False, size=(1280, 720), timeout=PATIENCE):
    """Run `script` at a fixed 60 fps, as fast as it can go, and merge its PROBE lines."""
    with ExitStack() as stack:
        if window:
            environment = stack.enter_context(virtual_display(size))
            screen = ["--disable-vsync", "--resolution", "{}x{}".format(*size)]
        else:
            environment, screen = dict(os.environ), ["--headless"]
        environment["GOBLIN_BLUFF_PROBE"] = str(script)
        command = project.command(
            *screen,
            *("--audio-driver", "Dummy", "--fixed-fps", "60"),
            *("--script", "res://tests/support/probe_runner.gd", "--", *arguments),
        )
        engine = RunningEngine(command, environment)
        stack.callback(engine.stop)
        engine.finish(timeout)

    reports = [json.loads(line[len(MARK) :]) for line in engine.lines if line.startswith(MARK)]
    if not reports:
        engine.fail(f"{script} printed no {MARK}line")
    if len(reports) == 1:
        return reports[0]
    return {name: fact for report in reports for name, fact in report.items()}
