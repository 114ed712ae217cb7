"""The page's Kings are posed as the game's are."""

import json
import subprocess

import pytest

from goblin_bluff.online.seating import KINGS
from goblin_bluff.web import files

RENEW = "renew it: python3 run.py play -- --headless --script res://tools/king_poses.gd"


def test_the_poses_are_those_of_the_scenes(project, tmp_path):
    fresh = tmp_path / "poses.json"
    command = project.command("--headless", "--script", "res://tools/king_poses.gd", "--", fresh)
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    kept, made = (json.loads(file.read_text()) for file in (files.PAGE / "poses.json", fresh))

    assert kept.keys() == made.keys() == set(KINGS), RENEW
    for king, moods in made.items():
        parts = moods.pop("parts")
        assert kept[king]["parts"] == parts, RENEW
        assert {f"assets/kings/{part[0]}" for part in parts} <= files.served().keys()
        for mood, pose in moods.items():  # Another processor may round a number the other way.
            assert kept[king][mood] == [p and pytest.approx(p, abs=1) for p in pose], RENEW
