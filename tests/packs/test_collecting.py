"""What goes into a pack, from a tiny project."""

import pytest

from goblin_bluff.packs.archive import PackError
from goblin_bluff.packs.collecting import collect, find

BOG = "scenes/arenas/Deep Bog"
PROJECT = {
    f"{BOG}/arena.tscn": '\ufeff[gd_scene format=3 uid="uid://aaa"]\r\n'
    '[ext_resource uid="uid://bbb" path="res://scenes/arenas/base_arena.tscn" id="1"]\r\n'
    '[ext_resource path="../parts/sway.gd" id="2"]\r\n'
    '[ext_resource path="res://assets/mud.svg" id="3"]\r\n'
    'title = "The \\"Deep\\" Bog"\r\nsound = &"glug"\r\n',
    f"{BOG}/story.gd": 'preload("uid://ccc")\nload("res://scenes/arenas/Deep Bog/%d.svg" % 1)',
    f"{BOG}/sketch.kra": "a designer's own working file",
    "scenes/arenas/base_arena.tscn": "",
    "scenes/arenas/parts/sway.gd": "class_name Sway",
    "scenes/helper.gd": "extends Node",
    "scenes/helper.gd.uid": "uid://ccc\n",
    "scenes/entrances/band/drum.tscn": "",
    "scenes/entrances/band/fife.tscn": "",
    **{
        name: text
        for file in ("assets/mud.svg", "assets/sound/effects/glug.ogg", "assets/unused.svg")
        for name, text in {
            file: "source",
            f"{file}.import": f'[remap]\nuid="uid://x"\npath="res://.godot/imported/{file[-7:]}"',
            f".godot/imported/{file[-7:]}": "imported",
        }.items()
    },
}


@pytest.fixture
def project_with(tmp_path):
    def write(more=None):
        for name, text in (PROJECT | (more or {})).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())
        return tmp_path

    return write


def test_a_pack_takes_what_it_refers_to_and_leaves_the_games_classes(project_with):
    root = project_with()
    manifest, files = collect(root, *find(root, " deep bog "))
    assert (manifest.id, manifest.title) == ("deep_bog", 'The "Deep" Bog')
    assert set(files) == {
        *(f"{BOG}/arena.tscn", f"{BOG}/story.gd", "scenes/helper.gd"),
        *("assets/mud.svg.import", "assets/sound/effects/glug.ogg.import"),
        *("imported/mud.svg", "imported/lug.ogg"),
    }
    text = b"".join(files.values()).decode()
    assert "uid" not in text
    for path in ("res://scenes/arenas/base_arena.tscn", "res://scenes/arenas/parts/sway.gd"):
        assert path in text
    for path in ("assets/mud.svg", "scenes/helper.gd", f"{BOG}/%d.svg", "imported/mud.svg"):
        assert f'"pack://{path}"' in text


def test_a_folder_of_entrances_is_a_set(project_with):
    root = project_with({"scenes/arenas/band/arena.tscn": ""})
    with pytest.raises(PackError, match="scenes/arenas/band or scenes/entrances/band"):
        find(root, "band")
    manifest, _ = collect(root, *find(root, "entrances\\Band\\"))
    assert (manifest.kind, len(manifest.scenes)) == ("entrances", 2)


@pytest.mark.parametrize(
    ("name", "more", "cause"),
    [
        ("fen", {}, "there are Deep Bog, band"),
        ("marécage", {"scenes/arenas/marécage/arena.tscn": ""}, "rename its folder"),
        ("deep_bog", {f"{BOG}/moves.res": ""}, "as text"),
        ("deep_bog", {f"{BOG}/a.png": "", f"{BOG}/a.png.import": "valid=false"}, "not import"),
        ("deep_bog", {f"{BOG}/a.gd": "class_name Eel", f"{BOG}/b.gd": "extends Eel"}, "uses Eel"),
    ],
)
def test_what_would_not_work_elsewhere_is_refused(project_with, name, more, cause):
    root = project_with(more)
    with pytest.raises(PackError, match=cause):
        collect(root, *find(root, name))
