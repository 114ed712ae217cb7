"""Running the engine from a command."""

import signal
import subprocess
import sys

import pytest

from goblin_bluff.menus.guide import LESSON, Guide
from goblin_bluff.session.current import Session
from goblin_bluff.storage.files import data_folder
from tests.support.running import PATIENCE

DEMO = [sys.executable, "-m", "goblin_bluff", "demo", "--headless"]


def test_a_demo_leaves_a_newcomer_the_offer_of_a_lesson(project):
    subprocess.run(DEMO, check=True, capture_output=True, timeout=PATIENCE)
    assert Guide(Session(data_folder())).suggestion() == LESSON


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends no process by a signal")
def test_killing_the_command_ends_the_engine_too(project):
    with subprocess.Popen([*DEMO, "--game", "run"], stdout=subprocess.PIPE, text=True) as demo:
        assert demo.stdout.readline()
        demo.terminate()
        # The pipe closes only once the engine, which shares it, has gone.
        demo.communicate(timeout=PATIENCE)
    assert demo.returncode == 128 + signal.SIGTERM
