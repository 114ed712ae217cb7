"""Running a benchmark's scene, which prints its samples as one line of JSON."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from goblin_bluff.storage.settings import Settings
from goblin_bluff.storage.settings_file import SettingsFile
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import cache_folder
from goblin_bluff.toolchain.engine.log import complaints
from goblin_bluff.toolchain.launch import run_engine
from goblin_bluff.toolchain.private_home import private_home

_PREFIX = "BENCH "


@contextmanager
def new_player(settings: Settings) -> Iterator[None]:
    """Within it, the game has these settings and no saves, and the user's own are left alone."""
    cache = {"GOBLIN_BLUFF_CACHE": os.fspath(cache_folder())}
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, cache | private_home(Path(home))),
    ):
        SettingsFile(print).save(settings)
        yield


def samples_of(scene: str, *arguments: str, options: tuple[str, ...] = ()) -> Any:
    """Run `scenes/bench/SCENE.tscn` at 1280x720 on a virtual display."""
    command = ("--resolution", "1280x720", *options, f"res://scenes/bench/{scene}.tscn")
    log = run_engine(*command, "--", *arguments, screen="virtual", capture=True).stdout
    lines = [line.removeprefix(_PREFIX) for line in log.splitlines() if line.startswith(_PREFIX)]
    if complaints(log) or not lines:
        raise CommandError(f"the benchmark did not run cleanly:\n{log[-2000:]}")
    return json.loads(lines[0])
