"""A launch imports only what the title needs, for a new player and for one who has saves."""

import shutil
from pathlib import Path

from goblin_bluff.storage import layout
from goblin_bluff.storage.files import data_folder
from goblin_bluff.storage.settings import Settings
from goblin_bluff.storage.settings_file import SettingsFile

SAVES = Path(__file__).parents[1] / "fixtures" / "data-2"
LIBRARIES = "asyncio charset_normalizer filelock json5 numpy regex rich typer websockets yaml"
PARTS = "bluff content duel ladder lesson long_con manual online.protocol options packs review runs"
HEAVY = {*LIBRARIES.split(), *(f"goblin_bluff.{part}" for part in PARTS.split())}


def test_the_title_is_reached_without_the_heavy_modules(probe):
    shutil.copytree(SAVES, data_folder(), ignore=shutil.ignore_patterns(layout.CONTENT))
    SettingsFile(print).save(Settings(player_name="Zoë"))
    imported = set(probe("tests/engine/probes/launch.gd")["imported"])
    assert "goblin_bluff.menus.guide" in imported
    assert imported & HEAVY == set()
