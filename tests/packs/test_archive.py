"""The pack file, and the player's store of them. No engine is needed."""

import io
import json
import random
import zipfile
from pathlib import Path

import pytest

from goblin_bluff.cli.app import main
from goblin_bluff.packs import archive
from goblin_bluff.packs.archive import PackError
from goblin_bluff.packs.player import PlayerPacks
from goblin_bluff.storage.files import data_folder

ROOT = Path(__file__).parents[2]
MANIFEST = {"version": 1, "kind": "arena", "id": "bog", "title": "Bog", "scenes": ["a/arena.tscn"]}


def zipped(files=None, **changes):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("pack.json", json.dumps(MANIFEST | changes))
        for name, text in ({"a/arena.tscn": 'path="pack://a/x.svg"'} | (files or {})).items():
            file.writestr(name, text)
    return buffer.getvalue()


@pytest.fixture
def file(tmp_path):
    def write(data, name="bog.gbpack"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


@pytest.fixture
def told():
    return []


@pytest.fixture
def start(tmp_path, told):
    return lambda: PlayerPacks(tmp_path / "packs", tmp_path / "cache", "user://p", told.append)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged, or not a Goblin Bluff pack"),
        (zipped()[:-30], "damaged"),
        (zipped(version=2, kind="something new"), "newer version of the game"),
        (zipped(version="1"), "damaged: version"),
        (zipped(id="../up"), r"damaged.*\$\.id"),
        (zipped(id="tavern"), "one of the game's own arenas"),
        (zipped(title="two\nlines"), "does not fit"),
        (zipped(scenes=["missing.tscn"]), "does not fit"),
        *(
            (zipped({name: ""}), "not safe")
            for name in ("../x", "/x", "C:x", "a\\..\\x", "a/NUL.txt", "A/ARENA.tscn", "a", "a/x.")
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_is_refused_with_its_cause(file, data, cause):
    with pytest.raises(PackError, match=cause):
        archive.read(file(data))


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MOST_BYTES", "larger"), ("MOST_UNPACKED_BYTES", "unpacks to"), ("MOST_FILES", "files")],
)
def test_an_oversized_pack_is_refused(file, monkeypatch, limit, cause):
    monkeypatch.setattr(archive, limit, 1)
    with pytest.raises(PackError, match=cause):
        archive.read(file(zipped()))


def test_a_changed_byte_is_refused_or_changes_nothing(file):
    whole, luck = zipped(), random.Random(1)
    files = dict(archive.read(file(whole))[0].files())
    refused = 0
    for at in range(len(whole)):
        damaged = whole[:at] + bytes([whole[at] ^ luck.randrange(1, 256)]) + whole[at + 1 :]
        try:
            assert dict(archive.read(file(damaged))[0].files()) == files
        except PackError:
            refused += 1
    assert refused > len(whole) / 2


def test_the_arenas_that_no_pack_may_be_named_after_exist():
    assert all((ROOT / "scenes/arenas" / name).is_dir() for name in archive.GAMES_ARENAS)


def test_only_what_was_shown_and_agreed_to_is_installed(file, start, tmp_path):
    packs, path = start(), file(zipped())
    assert "can run code" in packs.consider(path)["warning"]
    assert (packs.answer(False), packs.answer(True), packs.usable()) == (False, False, [])

    packs.consider(path)
    path.write_bytes(zipped(id="swapped"))
    assert packs.answer(True)
    (pack,) = packs.usable()
    assert pack["id"] == "bog"
    scene = tmp_path / "cache" / pack["scenes"][0].removeprefix("user://p/")
    assert scene.read_text() == f'path="{pack["folder"]}/a/x.svg"'


def test_a_new_version_replaces_the_old_whose_files_stay_until_the_next_start(
    file, start, tmp_path
):
    packs, folders = start(), []
    for title, replaces in (("Bog", False), ("Deeper Bog", True)):
        assert packs.consider(file(zipped(title=title)))["replaces"] == replaces
        packs.answer(True)
        folders += [pack["folder"].removeprefix("user://p/") for pack in packs.usable()]
    assert {path.name for path in (tmp_path / "cache").iterdir()} == set(folders)
    start()
    assert [path.name for path in (tmp_path / "cache").iterdir()] == folders[1:]


def test_an_installed_pack_that_goes_bad_is_told_once_and_can_be_removed(start, told, tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs/arena-bog.gbpack").write_bytes(zipped(version=9))
    packs = start()
    assert packs.usable() == packs.usable() == []
    assert ["newer version" in str(notice) for notice in told] == [True]
    packs.remove(packs.rows()[0]["file"])
    assert list((tmp_path / "packs").iterdir()) == []


@pytest.mark.parametrize(
    ("typed", "options", "installed"),
    [("y\n", [], True), ("\n", [], False), ("", [], False), ("", ["--yes"], True)],
)
def test_install_warns_and_asks_first(file, monkeypatch, capsys, typed, options, installed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    with pytest.raises(SystemExit) as ended:
        main(["install", str(file(zipped(), "From a Friend.GBPACK")), *options])
    assert "can run code" in capsys.readouterr().err
    assert (data_folder() / "packs/arena-bog.gbpack").exists() == installed
    assert ended.value.code == (not installed)
