"""Closing the game in the middle of a delay leaves nothing for the engine to warn of."""

import re
from pathlib import Path

SCENES = Path(__file__).parents[2] / "scenes"


def test_quitting_while_a_door_opens_leaks_nothing(probe):
    assert probe("tests/engine/probes/quitting.gd") == {"waiting": True}


def test_every_delay_is_awaited_through_wait():
    direct = re.compile(r"await .*create_(timer|tween)")
    assert [p for p in SCENES.rglob("*.gd") if direct.search(p.read_text("utf-8"))] == []
