"""Saving when another program has the file open, or the disk is full."""

import errno
import os

import pytest

from goblin_bluff.storage import disk
from tests.support.screen import Screen


def test_a_save_waits_for_a_program_that_has_the_file_open(tmp_path, monkeypatch):
    """On Windows the open file really is in the way; elsewhere its refusal is imitated."""
    (path := tmp_path / "save").write_bytes(b"old")
    replace = os.replace

    def refusing(*paths):
        if not scanner.closed and os.name != "nt":
            raise PermissionError
        replace(*paths)

    with path.open("rb") as scanner, monkeypatch.context() as patch:
        patch.setattr(disk, "OPEN_FILES_ARE_HELD", True)
        patch.setattr("os.replace", refusing)
        patch.setattr("time.sleep", lambda _: scanner.close())
        disk.write_atomically(path, b"new")
        assert scanner.closed
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]


def test_a_file_that_stays_held_is_given_up_on(monkeypatch):
    def refused():
        raise PermissionError

    monkeypatch.setattr(disk, "OPEN_FILES_ARE_HELD", True)
    with pytest.raises(PermissionError):
        disk.patiently(refused, seconds=0.02)


def test_a_full_disk_is_told_once_for_all_matches_until_a_save_works(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen = Screen(tmp_path)
    for times_told in (1, 2):
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            for seed in "12":
                screen.begin(seed)
                screen.play(2)
        assert len(screen.heard("notice_raised")) == times_told
        screen.play(1)
