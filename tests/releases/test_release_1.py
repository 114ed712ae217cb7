"""All that the first release stored still opens, and goes on opening as the game grows."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from goblin_bluff.catalogue import rules_from
from goblin_bluff.duel import events
from goblin_bluff.game import Match
from goblin_bluff.migration import Format, NewerVersionError, VersionError
from goblin_bluff.session.current import Session
from goblin_bluff.storage.files import data_folder
from goblin_bluff.storage.progress import Progress
from goblin_bluff.storage.settings_file import SettingsFile
from goblin_bluff.table import Record, RecordError

RELEASE = Path(__file__).parents[1] / "fixtures/release-1"
RECORDS = sorted(RELEASE.glob("data/matches/*/*.json"))
[DUEL] = RELEASE.glob("data/matches/finished/*-classic.json")
each_record = pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem[13:])


def read(path):
    return msgspec.json.decode(path.read_bytes(), type=Record)


@pytest.fixture
def session():
    shutil.copytree(RELEASE / "data", data_folder())
    session = Session(data_folder())
    session.signals = []
    session.director.emit = lambda name, *_arguments: session.signals.append(name)
    return session


@each_record
def test_a_record_opens_and_its_seed_still_gives_its_luck(path):
    record = read(path)
    assert record.replay().outcome == record.outcome
    afresh = Match(rules_from(record.game, record.rules), record.seed)
    for move in record.moves:
        afresh.play(move)
    assert tuple(afresh.chance.outcomes) == record.chance


def test_every_saved_match_is_listed_and_continues(session):
    assert len(session.matches.finished()) == len(session.matches.unfinished()) == len(RECORDS) / 2
    for match_id in session.matches.unfinished():
        session.signals.clear()
        session.resume(match_id)
        session.director.watch()
        session.director.tick(0)
        session.director.tick(60)
        assert "view_settled" in session.signals
        assert "notice_raised" not in session.signals


def test_progress_choices_and_settings_open(session):
    told = []
    assert len(Progress(data_folder() / "ladder.json", told.append).beaten) == 3
    assert session.choices.recall("duel")["modifiers"] == ["grudge"]
    path = Path(shutil.copy(RELEASE / "config/settings.json", data_folder()))
    settings = SettingsFile(told.append, path).load()
    assert (settings.presentation_speed, settings.timed_side_matches) == (1.5, False)
    assert told == session.signals == []


@pytest.fixture
def grown(monkeypatch):
    """``CardDrawn`` with one more field, which the game fills."""

    class CardDrawn(events.CardDrawn, frozen=True):
        luck: int = 0

    monkeypatch.setattr(events, "CardDrawn", lambda *fields: CardDrawn(*fields, luck=7))


def test_an_event_may_gain_a_field(grown):
    match = read(DUEL).replay()
    assert {event.luck for event in match.events(0) if hasattr(event, "luck")} == {7}


def drawn(record):
    return next(fact for fact in record["facts"] if fact["public"]["type"] == "card_drawn")


ALTERATIONS = {
    "a value": lambda record: drawn(record)["secret"].update(card="XX"),
    "a required field gone": lambda record: drawn(record)["public"].pop("deck"),
    "a field with a default gone": lambda record: drawn(record)["secret"].pop("card"),
    "the type gone": lambda record: drawn(record)["public"].pop("type"),
    "a secret gone": lambda record: drawn(record).pop("secret"),
    "a strange field": lambda record: drawn(record)["public"].update(extra=1),
    "a new field's value": lambda record: drawn(record)["public"].update(luck=8),
    "an event gone": lambda record: record["facts"].pop(),
    "an event more": lambda record: record["facts"].append(drawn(record)),
}


@pytest.mark.parametrize("alter", ALTERATIONS.values(), ids=ALTERATIONS)
def test_an_altered_record_is_still_caught(grown, alter):
    stored = json.loads(DUEL.read_text())
    alter(stored)
    with pytest.raises(RecordError, match=r"event \d+ is not what the moves lead to"):
        msgspec.convert(stored, Record).replay()


def test_a_format_takes_each_step_from_the_version_found():
    form = Format(lambda steps: [*steps, "to 2"], lambda steps: [*steps, "to 3"])
    assert [form.upgrade([], found) for found in (1, 2, 3)] == [["to 2", "to 3"], ["to 3"], []]
    with pytest.raises(NewerVersionError):
        form.upgrade([], 4)
    with pytest.raises(VersionError, match="whole number"):
        form.upgrade([], "1")
