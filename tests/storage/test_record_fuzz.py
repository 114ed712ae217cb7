"""However a saved match is altered, it loads as a match that replays, or is kept and told of."""

import json
import tempfile
from pathlib import Path

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from goblin_bluff.duel import DuelRules
from goblin_bluff.storage.matches import Matches
from goblin_bluff.table import Player, Record, Staging
from tests.support.matches import play_out

PLAYERS = (Player("You"), Player("Steve", "steve", "steve"))
MATCH = play_out(DuelRules(deck=16, hand=2, hp=2, grudge=True), seed=3)
SAVED = msgspec.json.encode(Record.of(MATCH, PLAYERS, Staging()))
GONE = object()

fuzz = settings(max_examples=200, derandomize=True, deadline=None)
oddities = st.sampled_from(
    [GONE, None, True, -1, 0, 1, 7, 10**9, 10**30, 0.5, 1e308, "", "KH", "bluff", [], [[]], {}]
)


def places(node, path=()):
    """The path to every value, with only the first few items of each list."""
    yield path
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(min(len(node), 2)):
            yield from places(node[key], (*path, key))


def check_loading(data):
    with tempfile.TemporaryDirectory() as folder:
        shelf, told = Path(folder, "finished"), []
        shelf.mkdir()
        (shelf / "a.json").write_bytes(data)
        matches = Matches(Path(folder), told.append)
        matches.finished()
        if record := matches.load("a"):
            assert record.replay().outcome == record.outcome
        else:
            assert told
        assert [file.read_bytes() for file in shelf.iterdir()] == [data]
        return record


def test_the_unaltered_record_loads():
    assert check_loading(SAVED).outcome == MATCH.outcome


@fuzz
@given(st.sampled_from(list(places(json.loads(SAVED)))[1:]), oddities)
def test_any_value_changed_or_dropped(path, value):
    node = record = json.loads(SAVED)
    for key in path[:-1]:
        node = node[key]
    if value is GONE:
        del node[path[-1]]
    else:
        node[path[-1]] = value
    check_loading(json.dumps(record).encode())


@fuzz
@given(st.integers(0, len(SAVED)), st.integers(0, 40), st.binary(max_size=4))
def test_any_bytes_changed(start, cut, insert):
    check_loading(SAVED[:start] + insert + SAVED[start + cut :])
