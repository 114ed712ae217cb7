"""Settings: one mistake costs one setting, and no file can stop the game from starting."""

import errno
import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import settings as budget
from hypothesis import strategies as st

from goblin_bluff.storage import bindings, settings
from goblin_bluff.storage.bindings import DEVICES
from goblin_bluff.storage.files import DamagedError, NewerError, StorageError
from goblin_bluff.storage.settings import SettingError, Settings
from goblin_bluff.storage.settings_file import SettingsFile

SAMPLE = Path(__file__).parents[1] / "fixtures" / "settings-v1.json"
NAMES = Settings.__struct_fields__
fuzz = budget(max_examples=150, derandomize=True, deadline=None)


@pytest.fixture(scope="module")
def sample():
    return settings.read(SAMPLE).settings


def parse(**fields):
    return settings.parse(json.dumps({"version": 1, **fields}))


def reread(data):
    return settings.parse(data.decode())


def clashes(bound):
    return [action for action, name in bound.items() if bindings.rivals(bound, action, name)]


def test_the_sample_reads_as_written():
    reading = settings.read(SAMPLE)
    assert reading.problems == ()
    again = json.loads(settings.encode(reading.settings))
    # The sample is older than this action, and has given its usual button to Call.
    assert (again["keys"].pop("history"), again["buttons"].pop("history")) == ("H", "north")
    assert again.pop("fast_graphics") is False  # It is older than this setting too.
    assert again == json.loads(SAMPLE.read_bytes())
    given = again.keys() - {"version"}
    assert all(getattr(reading.settings, name) != getattr(Settings(), name) for name in given)


def test_settings_as_people_type_them():
    reading = settings.parse(
        '{" Version": "1", "Music Volume": " 0.25 ", "VSYNC": "Off", "frame-cap": 60.0,'
        '"window_size": "1920 X 1080", "player_name": " Zoë\xa0Q ", "tracker": "FALSE",'
        '"Keys": {"Call": " page up", "believe": "é", "skip": 1}}'
    )
    keys = {**Settings().keys, "call": "PageUp", "believe": "É", "skip": "1"}
    assert reading.problems == ()
    assert reading.settings == Settings(
        music_volume=0.25,
        vsync=False,
        frame_cap=60,
        window_size=(1920, 1080),
        player_name="Zoë Q",
        tracker=False,
        keys=keys,
    )


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [
        ("music_volume", 80, "from 0 to 1, not 80"),
        ("music_volume", float("nan"), "from 0 to 1"),
        ("music_volume", 10**400, "from 0 to 1"),
        ("music_volume", True, "from 0 to 1"),
        ("fullscreen", "maybe", "true or false"),
        ("window_size", [10, 10], "[640, 360]"),
        ("frame_cap", 1, "from 15 to 1000"),
        ("text_scale", None, "from 1 to 1.3"),
        ("player_name", "two\nlines", "one line"),
        ("player_name", "\ud800", "one line"),
        ("player_name", "x" * 65, "at most 64"),
        ("fulscreen", True, "Did you mean fullscreen?"),
        ("four_color_suits", True, "Did you mean four_colour_suits?"),
        ("keys", [], "must be an object"),
        ("keys", {"beleive": "X"}, "Did you mean believe?"),
        ("keys", {"call": "Spcae"}, "Did you mean Space?"),
        ("keys", {"call": "B"}, "also bound to believe"),
        ("buttons", {"call": "Q"}, "not a button"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_one_bad_setting_costs_only_itself(key, value, said):
    reading = parse(**{key: value}, family_words=True)
    assert reading.settings == Settings(family_words=True)
    (problem,) = reading.problems
    assert problem.startswith(key)
    assert said in problem


def test_comments_and_trailing_commas_cost_nothing():
    text = '// mine\n{"server_address": "ws://localhost/,}", // at "home"\n}'
    assert settings.parse(text) == settings.Reading(Settings(server_address="ws://localhost/,}"))


@pytest.mark.parametrize(
    "text",
    [
        "{player_name: 'Zoë 👑', /* mine */}",
        json.dumps({"player_name": "Zoë 👑"}),
        '\n```json\r\n{"player_name": "Zoë 👑"}\r\n```\r\n',
    ],
    ids=["json5", "escaped", "fenced"],
)
def test_other_ways_to_write_it_read_the_same(text):
    assert settings.parse(text) == settings.Reading(Settings(player_name="Zoë 👑"))


@pytest.mark.parametrize("text", ["", " \r\n", "```\n```"])
def test_an_empty_file_sets_nothing(text):
    assert settings.parse(text) == settings.Reading(Settings())


def test_a_repeated_key_is_not_guessed_at():
    reading = settings.parse('{"tracker": false, "vsync": false, "Tracker": false}')
    assert reading.settings == Settings(vsync=False)
    assert reading.problems == ("tracker: is given 2 times; keep one.",)


@pytest.mark.parametrize(
    ("text", "error", "said"),
    [
        ('{\n"vsync": tru}', DamagedError, "line 2"),
        ('```\n{"vsync": true\n "tracker": true}\n```', DamagedError, "line 3, column 2: .*commas"),
        ('{"vsync": true\n', DamagedError, "line 1, column 15: it ends too soon"),
        ("9" * 4301, DamagedError, "too long a number"),
        ("[]", DamagedError, "object"),
        ("[" * 60_000, DamagedError, "nested"),
        (json.dumps(dict.fromkeys(range(5000))), DamagedError, "over 20 mistakes"),
        ('{"vsync": [], "version": 2}', NewerError, "newer"),
    ],
    ids=["syntax", "comma", "cut", "long", "list", "deep", "foreign", "newer"],
)
def test_a_file_that_cannot_be_trusted_is_refused(text, error, said):
    with pytest.raises(error, match=said):
        settings.parse(text)


def test_a_file_with_a_mistake_is_mended_once_and_its_original_kept(tmp_path):
    path, told = tmp_path / "settings.json", []
    path.write_text(original := '{"version": 1, "vsnyc": false, "tracker": false}')
    for _launch in range(2):
        assert SettingsFile(told.append, path).load() == Settings(tracker=False)
    assert (tmp_path / "settings.json.damaged-1").read_text() == original
    assert len(told) == 2
    assert "Did you mean vsync?" in str(told[0])


def test_on_a_full_disk_a_file_with_a_mistake_stays_as_it_is(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "settings.json"
    path.write_text(original := '{"vsnyc": false, "tracker": false}')
    monkeypatch.setattr("os.fsync", full)
    stored = SettingsFile((told := []).append, path)
    assert stored.load() == Settings(tracker=False)
    assert not stored.save(Settings())
    assert [file.read_text() for file in tmp_path.iterdir()] == [original]
    stored.save_changes(Settings(), Settings(vsync=False))
    assert len(told) == 2  # The mistake and the full disk, once each.


def test_a_file_that_notepad_saved_as_ansi_reads(tmp_path):
    (path := tmp_path / "settings.json").write_bytes('{"player_name": "Zoë"}'.encode("cp1252"))
    assert SettingsFile(pytest.fail, path).load() == Settings(player_name="Zoë")
    assert settings.read(path).settings == Settings(player_name="Zoë")


def test_binding_a_taken_button_swaps_the_two():
    bound = settings.rebind(Settings(), "buttons", "ui_accept", "west").buttons
    assert (bound["ui_accept"], bound["skip"], bound["believe"]) == ("west", "west", "south")
    with pytest.raises(SettingError, match="Tab"):
        settings.rebind(Settings(), "keys", "call", "Tab")


def test_reset_touches_only_what_it_names():
    changed = Settings(vsync=False, tracker=False)
    assert settings.reset(changed, ["vsync", "keys"]) == Settings(tracker=False)


actions = st.sampled_from(list(DEVICES["keys"].defaults))
keys = st.sampled_from([*DEVICES["keys"].defaults.values(), "W", "X"])


@fuzz
@given(st.lists(st.tuples(actions, keys), max_size=8))
def test_no_rebinding_and_no_file_gives_a_key_two_meanings(steps):
    current = Settings()
    for action, key in steps:
        current = settings.rebind(current, "keys", action, key)
        assert current.keys[action] == key
        assert clashes(current.keys) == []
    assert reread(settings.encode(current)).settings == current
    assert clashes(parse(keys=dict(steps)).settings.keys) == []


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(actions, inner, max_size=3),
    max_leaves=4,
)


@fuzz
@given(st.sampled_from(NAMES), any_json)
def test_any_value_leaves_the_other_settings_alone(sample, key, value):
    read = parse(**msgspec.structs.asdict(sample) | {key: value}).settings
    assert settings.reset(read, [key]) == settings.reset(sample, [key])
    assert reread(settings.encode(read)) == settings.Reading(read)


@fuzz
@given(st.integers(0, 1100), st.integers(0, 30), st.text(max_size=8))
def test_any_edit_reads_or_is_refused(start, cut, insert):
    text = SAMPLE.read_text(encoding="utf-8")
    try:
        read = settings.parse(text[:start] + insert + text[start + cut :]).settings
    except StorageError:
        return
    assert reread(settings.encode(read)) == settings.Reading(read)
