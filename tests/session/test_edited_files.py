"""Whatever an editor has done to the stored files, menus get only what the engine can take."""

import json
import os

import pytest

from goblin_bluff.menus import lists, past
from pythonscript import codec
from tests.support.screen import Screen


@pytest.fixture
def save(tmp_path):
    screen = Screen(tmp_path)
    screen.begin()
    screen.play(1)
    [path] = tmp_path.glob("matches/unfinished/*.json")
    return path


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda record: record["players"][1].update(name="Ha\0rold"), "control code"),
        (lambda record: record["staging"].update(bursts=2**63), "too large"),
        (lambda record: record["players"][1].update(bot=None), "players:"),
    ],
)
def test_a_save_that_cannot_be_shown_or_played_is_set_aside(tmp_path, save, edit, cause):
    edit(record := json.loads(save.read_text()))
    save.write_text(json.dumps(record))
    screen = Screen(tmp_path)
    codec.encode(past.latest_save(screen.session.matches))
    screen.session.resume(save.stem)
    [(signal, _, values)] = screen.signals
    assert (signal, values["kept"]) == ("notice_raised", f"{save.name}.damaged-1")
    assert cause in values["cause"]


def test_a_file_whose_name_is_not_text_is_passed_over(tmp_path, save):
    try:
        save.with_name(os.fsdecode(b"caf\xe9.json")).write_bytes(save.read_bytes())
    except (OSError, UnicodeError):
        pytest.skip("this file system takes only names that are text")
    listed = past.page_of(Screen(tmp_path).session.matches, "All matches", 0, 9)["matches"]
    assert [kept["id"] for kept in codec.decode(codec.encode(listed))] == [save.stem]


@pytest.mark.parametrize(
    ("stored", "recalled"),
    [
        ({"modifiers": 3, "arena": "castle", "ruleset": ["quick"]}, {"arena": "castle"}),
        ({"modifiers": ["chaos"], "timed_side_matches": "yes"}, {"modifiers": ["chaos"]}),
        ({"arena": "cas\0tle"}, {}),
        ({"arena": 10**19}, {}),
    ],
)
def test_a_remembered_choice_comes_back_only_in_its_proper_shape(tmp_path, stored, recalled):
    (tmp_path / "choices.json").write_text(json.dumps({"version": 1, "screens": {"duel": stored}}))
    assert lists.recalled(Screen(tmp_path).session.choices, "duel") == recalled
