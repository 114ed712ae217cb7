"""When a project is imported again, and how a wheel's project is staged."""

import os

import pytest

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.project import importing, location
from goblin_bluff.toolchain.project.staging import staged
from tests.support.releases import fake_engine, program

FILES = {
    "project.godot": "config_version=5",
    "scenes/card.gd": "class_name Card\nextends Node\n",
    "scenes/card.tscn": '[gd_scene format=3 uid="uid://a"]\n',
    "assets/card.svg": "<svg/>",
    "docs/.gdignore": "",
}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "game", FILES)
    (tmp_path / "game/.godot").mkdir()
    return tmp_path / "game"


@pytest.fixture
def godot(tmp_path):
    return fake_engine(tmp_path / "godot")


@pytest.mark.parametrize(
    ("name", "text", "needs_import"),
    [
        ("assets/card.svg", "<svg></svg>", True),
        ("assets/pop.ogg", "", True),
        ("scenes/card.gd", "class_name Tile\nextends Node\n", True),
        ("scenes/card.tscn", '[gd_scene format=3 uid="uid://b"]\n', True),
        ("scenes/card.gd", FILES["scenes/card.gd"] + "var rank := 2\n", False),
        ("scenes/card.tscn", FILES["scenes/card.tscn"] + "[node]\n", False),
        ("docs/table.png", "", False),
        ("README.md", "", False),
    ],
)
def test_only_what_an_import_reads_makes_it_stale(name, text, needs_import, root, godot):
    assert not importing.is_imported(root, godot)
    importing.import_assets(root, godot)
    assert importing.is_imported(root, godot)

    write(root, {name: text})
    assert importing.is_imported(root, godot) != needs_import


def test_a_failed_import_says_why_and_is_tried_again(root, godot, capsys):
    godot.write_bytes(program("ERROR: no space", status=1))

    with pytest.raises(CommandError, match="failed with status 1"):
        importing.import_assets(root, godot)
    assert "ERROR: no space" in capsys.readouterr().err
    assert not importing.is_imported(root, godot)


def test_a_new_svg_is_imported_so_as_to_stay_sharp(root, godot):
    importing.import_assets(root, godot)

    assert "DPITexture" in (root / "assets/card.svg.import").read_text()


def test_output_in_the_checkout_is_hidden_from_godot_but_sources_never(root, monkeypatch):
    monkeypatch.setattr(location, "checkout", lambda: root)
    folders = [root / "shots", root / "assets", root, root.parent / "elsewhere"]

    hidden = [(location.make_output_folder(folder) / ".gdignore").exists() for folder in folders]
    assert hidden == [True, False, False, False]


def test_staging_goes_by_content_and_engine(root, godot, bare_machine):
    first = staged(root, godot)
    assert (first / "scenes/card.gd").read_text() == FILES["scenes/card.gd"]
    write(root, {"scenes/card.gd": FILES["scenes/card.gd"], "python/__pycache__/x.pyc": ""})
    assert staged(root, godot) == first

    assert staged(root, fake_engine(bare_machine / "godot")) != first
    write(root, {"assets/card.svg": "<svg></svg>"})
    assert staged(root, godot) != first


def test_staging_clears_away_copies_unused_for_a_month(root, godot, bare_machine):
    old = staged(root, godot)
    write(root, {"new.gd": ""})
    recent = staged(root, godot)
    os.utime(old, (0, 0))

    write(root, {"newer.gd": ""})
    staged(root, godot)
    assert (old.exists(), recent.exists()) == (False, True)
