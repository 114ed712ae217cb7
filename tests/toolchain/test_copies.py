"""A folder that is copied outside the editor becomes independent of its original."""

import shutil

import pytest

from goblin_bluff.toolchain.project.copies import separate_copies

FOLDER = {
    "table.svg.import": '[remap]\n\nimporter="svg"\nuid="uid://table"\npath="res://x"\n',
    "story.gd.uid": "uid://story\n",
    "arena.tscn": '[gd_scene format=3 uid="uid://arena"]\n\n'
    '[ext_resource type="Texture2D" uid="uid://table" path="res://old/table.svg" id="1"]\n'
    '[ext_resource type="AudioStream" uid="uid://tune" path="res://tune.ogg" id="2"]\n',
}


def contents(folder):
    return {file.name: file.read_bytes().decode() for file in folder.iterdir()}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_copy_loses_its_ids_and_uses_its_own_files(tmp_path, newline):
    (old := tmp_path / "old").mkdir()
    for name, text in FOLDER.items():
        (old / name).write_text(text, newline=newline)
    (tmp_path / ".godot").mkdir()
    (tmp_path / ".godot/uid_cache.bin").write_text(
        "res://old/table.svg res://old/story.gd res://old/arena.tscn"
    )
    new = shutil.copytree(old, tmp_path / "a copy")
    for file in old.iterdir():
        file.touch()  # The original is the one that Godot knows, though it is now the younger.
    before = contents(old)

    separate_copies(tmp_path, [*new.iterdir(), *old.iterdir()])

    assert contents(old) == before
    assert {name: text.replace(newline, "\n") for name, text in contents(new).items()} == {
        "table.svg.import": '[remap]\n\nimporter="svg"\n\npath="res://x"\n',
        "arena.tscn": "[gd_scene format=3]\n\n"
        '[ext_resource type="Texture2D" path="res://a copy/table.svg" id="1"]\n'
        '[ext_resource type="AudioStream" uid="uid://tune" path="res://tune.ogg" id="2"]\n',
    }


def test_scenes_that_merely_use_the_same_file_are_left_alone(tmp_path):
    for name in ("one.tscn", "two.tscn"):
        (tmp_path / name).write_text(FOLDER["arena.tscn"].replace(' uid="uid://arena"', ""))
    before = contents(tmp_path)
    separate_copies(tmp_path, tmp_path.iterdir())
    assert contents(tmp_path) == before
