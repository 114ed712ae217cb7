"""Stored files: whatever goes wrong, nothing is lost, the player is told, and nothing raises."""

import errno
import os
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goblin_bluff.migration import Format
from goblin_bluff.storage import files


class Score(msgspec.Struct):
    version: int = 1
    wins: int = 0


@pytest.fixture
def told():
    return []


@pytest.fixture
def stored(tmp_path, told):
    path = tmp_path / "score.json"
    return files.StoredFile(path, Score, form=Format(), notify=told.append, most_bytes=20_000)


def fail_with(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is for Linux")
def test_folders_follow_xdg(user_folders):
    assert files.config_folder() == user_folders / "config" / "goblin-bluff"
    assert files.data_folder() == user_folders / "data" / "goblin-bluff"


def test_round_trip_leaves_one_file_and_no_notice(stored, told, tmp_path):
    assert stored.load() is None
    assert stored.save(Score(wins=3))
    assert stored.load() == Score(wins=3)
    assert list(tmp_path.iterdir()) == [stored.path]
    stored.delete()
    stored.delete()
    assert (list(tmp_path.iterdir()), told) == ([], [])


def test_a_file_that_was_locked_at_launch_is_not_saved_over_once_it_is_free(stored, told):
    stored.path.write_bytes(held := b'{"version": 1, "wins": 40}')
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "read_text", fail_with(errno.EACCES))
        assert stored.load() is None
    assert [stored.save(Score(wins=wins)) for wins in (1, 2)] == [False, False]
    stored.delete()
    assert (stored.path.read_bytes(), len(told)) == (held, 1)
    assert stored.load() == Score(wins=40)
    assert stored.save(Score(wins=41))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_other_editors_read_the_same(stored, encoding):
    stored.path.write_bytes(' {\r\n"version": 1,\r\n"wins": 2}\r\n'.encode(encoding))
    assert stored.load() == Score(wins=2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "truncated"),
        (b'{"version": 1, "wi', "truncated"),
        (b'{"version": 1, "wins": "many"}', "$.wins"),
        (b'{"wins": 1}', "version"),
        (b'{"version": true}', "version"),
        (b"\xff\x00\x80", "UTF-8"),
        (b'{"version": 1, "x": ' + b"[" * 19_000, "nested too deeply"),
        (b" " * 20_001, "larger than 20,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_set_aside_and_named(stored, told, tmp_path, data, cause):
    stored.path.write_bytes(data)
    assert stored.load() is None
    assert stored.save(Score())
    assert (tmp_path / "score.json.damaged-1").read_bytes() == data
    (notice,) = map(str, told)
    assert cause in notice
    assert "score.json.damaged-1" in notice


def test_each_damaged_file_gets_a_fresh_name_even_if_never_loaded(stored, tmp_path):
    for damage in ("first", "second"):
        stored.path.write_text(damage)
        assert stored.save(Score())
    assert [kept.read_text() for kept in sorted(tmp_path.glob("*.damaged-*"))] == [
        "first",
        "second",
    ]


def test_a_newer_file_is_left_alone_and_told_once(stored, told):
    assert stored.save(Score())
    newer = '{"version": 2, "wins": {"laid out": "anew"}}'
    stored.path.write_text(newer)
    assert not stored.save(Score())
    assert stored.load() is None
    stored.delete()
    assert stored.path.read_text() == newer
    (notice,) = told
    assert "newer version" in str(notice)


@pytest.mark.parametrize(
    ("step", "code"),
    [("os.fsync", errno.ENOSPC), ("tempfile.mkstemp", errno.EROFS), ("os.replace", errno.EACCES)],
)
def test_a_failed_write_keeps_the_old_file_and_recovers(stored, told, tmp_path, step, code):
    stored.save(Score(wins=1))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(step, fail_with(code))
        assert [stored.save(Score(wins=2)), stored.save(Score(wins=3))] == [False, False]
    assert stored.load() == Score(wins=1)
    assert list(tmp_path.iterdir()) == [stored.path]
    (notice,) = told
    assert os.strerror(code) in str(notice)
    assert stored.save(Score(wins=4))


def test_damage_that_cannot_be_moved_is_not_written_over(stored, monkeypatch):
    stored.path.write_text("damage")
    monkeypatch.setattr(files, "set_aside", fail_with(errno.EROFS))
    assert not stored.save(Score())
    assert stored.path.read_text() == "damage"


def test_a_file_where_the_folder_should_be_gives_a_notice(tmp_path, told):
    (tmp_path / "folder").touch()
    stored = files.StoredFile(tmp_path / "folder/a.json", Score, form=Format(), notify=told.append)
    assert stored.load() is None
    assert not stored.save(Score())
    assert "could not be saved" in str(told[0])


@pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")
def test_a_pipe_is_not_opened_and_a_link_is_kept(stored, told, tmp_path):
    os.mkfifo(stored.path)
    assert stored.load() is None
    assert "not a file" in str(told[0])
    stored.path.unlink()
    stored.path.symlink_to(tmp_path / "elsewhere.json")
    assert stored.save(Score(wins=5))
    assert stored.path.is_symlink()


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(0, 24), st.integers(0, 4), st.text(max_size=6))
def test_any_edit_decodes_or_is_a_storage_error(start, cut, insert):
    text = '{"version":1,"wins":12}'
    try:
        score = files.decode(text[:start] + insert + text[start + cut :], Score, Format())
    except files.StorageError:
        return
    assert score.version == 1
