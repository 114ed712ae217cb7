"""Running the engine from a command."""

import signal
import subprocess
import sys

import pytest

from tests.support.running import PATIENCE


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends no process by a signal")
def test_killing_the_command_ends_the_engine_too(project):
    command = [sys.executable, "-m", "goblin_bluff", "demo", "--game", "run", "--headless"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        assert demo.stdout.readline()
        demo.terminate()
        # The pipe closes only once the engine, which shares it, has gone.
        demo.communicate(timeout=PATIENCE)
    assert demo.returncode == 128 + signal.SIGTERM
