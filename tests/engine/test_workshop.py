"""A designer's round trip, on a copy of the project: add an arena, save every scene, export."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from goblin_bluff.toolchain.export.presets import export_preset
from goblin_bluff.toolchain.project.addon import build_addon
from goblin_bluff.toolchain.project.importing import import_assets
from goblin_bluff.toolchain.project.ready import Project
from tests.support.running import RunningEngine

PROJECT_PARTS = ("addons", "assets", "python", "scenes", "tools", ".godot")
SAVED_UNASKED = ("project.godot", "default_bus_layout.tres", "scenes/ui/*theme.tres")
PRESET = {"linux": "Linux", "win32": "Windows", "darwin": "macOS"}[sys.platform]
PROBES = Path(__file__).parent / "probes"

# What a designer might add, besides a copied folder.
ADDITIONS = {
    "scenes/arenas/ruin/arena.tscn": """
[gd_scene format=3]
[ext_resource type="PackedScene" path="res://scenes/arenas/base_arena.tscn" id="1"]
[node name="Ruin" instance=ExtResource("1")]
""",
    "scenes/entrances/bard/bard.tscn": """
[gd_scene format=3]
[ext_resource type="PackedScene" path="res://scenes/entrances/jack/jack.tscn" id="1"]
[node name="Bard" instance=ExtResource("1")]
rank = 10
""",
    "scenes/with_python.tscn": """
[gd_scene format=3]
[ext_resource type="Script" path="res://python/match_director.py" id="1"]
[node name="WithPython" type="Node2D"]
[node name="Director" type="Node" parent="."]
script = ExtResource("1")
[connection signal="show_skipped" from="Director" to="." method="hide"]
""",
}


def run(command, **environment):
    """The facts that the engine prints, with a clean log up to then.

    The editor is stopped there, not asked to quit: Godot 4.6 leaks a texture that a RESET
    animation keys each time it saves that scene, and would report it on the way out.
    """
    engine = RunningEngine(command, os.environ | environment)
    try:
        found = engine.wait_until(lambda: re.search(r"^PROBE (.*)", engine.log, re.M), "its facts")
        engine.assert_clean()
    finally:
        engine.stop()
    return json.loads(found[1])


def install_resaver(root):
    (plugin := root / "addons/resaver").mkdir()
    shutil.copy(PROBES / "resave_scenes.gd", plugin)
    (plugin / "plugin.cfg").write_text('[plugin]\nname="Resaver"\nscript="resave_scenes.gd"\n')
    settings, plugins = root / "project.godot", "\nenabled=PackedStringArray("
    before, after = settings.read_text("utf-8").split(plugins)
    settings.write_bytes(f'{before}{plugins}"res://addons/resaver/plugin.cfg", {after}'.encode())


def wiring(root):
    """For each scene, the scripts that it attaches and the signals that it connects."""
    found = {}
    for scene in root.rglob("*.tscn"):
        text, folder = scene.read_text("utf-8"), scene.parent.relative_to(root).as_posix()
        paths = re.findall(r'^\[ext_resource type="Script".* path="([^"]+)"', text, re.MULTILINE)
        scripts = {path if "://" in path else f"res://{folder}/{path}" for path in paths}
        signals = r'^\[connection signal="(.*?)" from="(.*?)" to="(.*?)" method="(.*?)"'
        found[f"res://{folder}/{scene.name}"] = scripts, set(re.findall(signals, text, re.M))
    return found


@pytest.fixture(scope="module")
def copy(project, tmp_path_factory):
    root = tmp_path_factory.mktemp("workshop")
    for part in PROJECT_PARTS:
        shutil.copytree(project.root / part, root / part)
    for file in project.root.iterdir():
        if file.suffix in {".godot", ".cfg", ".tres"} and file.is_file():
            shutil.copy2(file, root)
    shutil.copytree(root / "scenes/arenas/forest", root / "scenes/arenas/swamp")
    for name, text in ADDITIONS.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text.lstrip())
    install_resaver(root)
    # As every command does before it starts the engine. The addon finds a .venv by a relative path.
    build_addon(root, project.engine)
    import_assets(root, project.engine)
    return Project(root, project.engine)


@pytest.fixture(scope="module")
def edited(copy):
    before = wiring(copy.root)
    files = {file: file.read_bytes() for name in SAVED_UNASKED for file in copy.root.glob(name)}
    warnings = run(copy.command("--headless", "--editor", "--", "resave"))
    rewritten = [file.name for file, content in files.items() if file.read_bytes() != content]
    return {
        "before": before,
        "after": wiring(copy.root),
        "warnings": warnings,
        "rewritten": rewritten,
    }


@pytest.fixture(scope="module")
def exported(copy, edited, tmp_path_factory):
    pack = tmp_path_factory.mktemp("export") / "game.pck"
    export_preset(copy, "--export-pack", PRESET, pack)
    for folder in ("scenes", "assets", ".godot"):
        shutil.rmtree(copy.root / folder)
    runner = PROBES.parents[1] / "support/probe_runner.gd"
    command = copy.command("--headless", "--main-pack", pack, "--script", runner)
    return run(command, GOBLIN_BLUFF_PROBE=str(PROBES / "packed_arenas.gd"))


def test_every_scene_opens_in_the_editor_without_an_error(edited):
    assert edited["warnings"].keys() == edited["before"].keys()
    assert len(edited["before"]) > 50


def test_saving_leaves_the_settings_and_the_theme_as_they_are(edited):
    assert edited["rewritten"] == [], "after an edit by hand, run tools/resave.gd as it says"


def test_saving_keeps_every_script_and_connection(edited):
    assert edited["after"] == edited["before"]
    assert edited["after"]["res://scenes/with_python.tscn"] == (
        {"res://python/match_director.py"},
        {("show_skipped", "Director", ".", "hide")},
    )


def test_saving_and_exporting_keep_every_control_anchored(exported, probe):
    authored = probe(PROBES / "packed_arenas.gd")["anchors"]
    assert len(authored) > 50
    lost = [name for name in authored if exported["anchors"][name] != authored[name]]
    assert not lost, (
        f"{lost} lost their anchors. Write what the editor would: `layout_mode = 3` and "
        "`anchors_preset` on an anchored root, and `layout_mode = 1` on an instance of it."
    )


def test_the_editor_warns_of_the_miswired_arena_and_of_no_other(edited):
    arenas = {path: told for path, told in edited["warnings"].items() if "/arenas/" in path}
    assert "Backdrop needs a Texture." in arenas.pop("res://scenes/arenas/ruin/arena.tscn")
    assert not any(arenas.values())


def test_a_copied_folder_is_in_the_export_with_its_own_art(exported):
    assert exported["packed"]
    assert exported["arenas"]["swamp"] == {
        "scene": "res://scenes/arenas/swamp/arena.tscn",
        "backdrop": "res://scenes/arenas/swamp/backdrop.svg",
        "message": "",
    }
    assert exported["arenas"]["forest"]["backdrop"] == "res://scenes/arenas/forest/backdrop.svg"


def test_a_copied_folder_is_in_the_picker(exported):
    assert exported["picked"] == ["swamp", "res://scenes/arenas/swamp/thumbnail.webp"]


def test_a_new_entrance_is_in_the_export(exported):
    assert sorted(exported["entrances"]) == [10, 11, 12, 13, 14]


def test_every_goblin_story_is_found_in_the_export(exported, project):
    written = (project.root / "scenes/goblins/stories").glob("*.gd")
    assert sorted(exported["stories"]) == sorted(story.name for story in written)


def test_a_broken_arena_falls_back_to_the_tavern_with_a_message(exported):
    ruin = exported["arenas"]["ruin"]
    assert ruin["scene"] == "res://scenes/arenas/tavern/arena.tscn"
    assert '"ruin"' in ruin["message"]
    assert "Backdrop needs a Texture" in ruin["message"]
