"""Two running copies of the game on one account lose nothing of each other's."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from goblin_bluff.storage import disk, settings
from goblin_bluff.storage.choices import Choices
from goblin_bluff.storage.progress import Progress
from goblin_bluff.storage.settings import Settings
from goblin_bluff.storage.settings_file import SettingsFile
from tests.support.screen import Screen


@pytest.fixture
def copies(tmp_path):
    """Both have the same match open, at the same decision."""
    first, second = Screen(tmp_path), Screen(tmp_path)
    first.begin()
    first.play(2)
    second.session.resume(*second.session.matches.unfinished())
    return first, second


def kept_records(screen):
    matches = screen.session.matches
    return [matches.load(name) for name in matches.finished() | matches.unfinished()]


@pytest.mark.parametrize("decisions", [(3, 1), (1, 100), (100, 1), (100, 100)])
def test_a_match_played_on_in_both_is_kept_twice(copies, decisions):
    for screen, count in zip(copies, decisions, strict=True):
        screen.play(count)
    kept = kept_records(copies[0])
    assert len(kept) == 2
    assert all(screen.session.kept("")[0] in kept for screen in copies)


def test_giving_a_match_up_in_one_leaves_what_the_other_has_played(copies):
    first, second = copies
    first.play(1)
    second.session.rematch()
    assert kept_records(second) == [first.session.kept("")[0]]


def saved_by_both(path, *changed):
    files = [SettingsFile(pytest.fail, path) for _ in changed]
    for file, before, after in [(f, f.load(), c) for f, c in zip(files, changed, strict=True)]:
        assert file.save_changes(before, after)
    return settings.read(path).settings


def test_each_keeps_the_settings_that_it_changed(tmp_path):
    one = settings.rebind(Settings(vsync=False), "keys", "call", "X")
    other = settings.rebind(Settings(tracker=False), "keys", "poke", "Y")
    both = settings.rebind(replace(one, tracker=False), "keys", "poke", "Y")
    assert saved_by_both(tmp_path / "settings.json", one, other) == both


def test_a_key_that_both_bound_means_what_the_later_chose(tmp_path):
    one, other = (settings.rebind(Settings(), "keys", action, "X") for action in ("call", "poke"))
    assert saved_by_both(tmp_path / "settings.json", one, other) == other


def test_settings_whose_file_has_gone_are_written_whole(tmp_path):
    before, path = Settings(vsync=False), tmp_path / "settings.json"
    SettingsFile(pytest.fail, path).save_changes(before, after := replace(before, tracker=False))
    assert settings.read(path).settings == after


def test_each_keeps_the_choices_that_it_made(tmp_path):
    first, second, later = (Choices(tmp_path / "choices.json", pytest.fail) for _ in range(3))
    first.remember("duel", {"arena": "tavern"})
    second.remember("duel", {"arena": "castle"})
    first.remember("hall", {"name": "chess"})
    assert (later.recall("duel"), later.recall("hall")) == ({"arena": "castle"}, {"name": "chess"})


def test_wins_stored_at_the_same_moment_all_count(tmp_path, monkeypatch):
    def climb(copy):
        progress = Progress(tmp_path / "ladder.json", pytest.fail)
        for rung in range(20):
            progress.add([f"{copy}{rung}"])

    monkeypatch.setattr(disk, "PATIENCE_SECONDS", 600)
    with ThreadPoolExecutor() as pool:
        list(pool.map(climb, "ab"))
    assert len(Progress(tmp_path / "ladder.json", pytest.fail).beaten) == 40


def test_a_copy_that_has_hung_does_not_stop_the_other_from_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "PATIENCE_SECONDS", 0)
    with disk.Lock(path := tmp_path / "ladder.json"):
        Progress(path, pytest.fail).add(["harold"])
    assert Progress(path, pytest.fail).beaten == {"harold"}
