"""Real traffic fits the generated schema."""

import json
from random import Random

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from goblin_bluff.cli.app import app
from goblin_bluff.side_matches import side_matches
from tests.support.tables import Guest, Tables, shapes

pytestmark = pytest.mark.usefixtures("seeded")


@pytest.fixture(scope="module")
def schema():
    """As the command prints it, but with no field allowed that it does not name."""
    printed = json.loads(CliRunner().invoke(app, ["schema"]).stdout)
    for definition in printed["$defs"].values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    return printed


def validator(schema, name):
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": schema["$defs"]})


@pytest.mark.parametrize(
    "options",
    [{"seats": 4, "ranks": "hold", "play_on": True}, {"game": "duel", "ruleset": "smuggler"}]
    + [{"game": "side_match", "side_match": name} for name in side_matches()],
    ids=str,
)
def test_all_that_is_said_in_a_match_fits(schema, options, monkeypatch):
    said, say = [], Guest.say_raw
    monkeypatch.setattr(Guest, "say_raw", lambda *given: said.append(given[1]) or say(*given))
    tables = Tables()
    guests = tables.started(2, **options)
    watcher = tables.join()
    watcher.say("emote", emote="hello")
    watcher.say("start")
    tables.play(guests, Random(1))
    watcher.say("leave")
    for name, messages in {
        "News": [news for guest in (*guests, watcher) for news in guest.news],
        "Hello": [json.loads(data) for data in said if b'"version"' in data],
        "Request": [json.loads(data) for data in said if b'"version"' not in data],
    }.items():
        seen, check = set(), validator(schema, name)
        for message in messages:  # Validating is slow, so only what has something new in it is.
            if not (found := shapes(message)) <= seen:
                seen |= found
                check.validate(message)


def test_it_is_a_schema_and_catches_what_is_wrong(schema):
    Draft202012Validator.check_schema(schema)
    played = {"type": "claim_passed", "seat": 1}
    assert validator(schema, "BluffEvent").is_valid(played)
    assert not validator(schema, "DuelEvent").is_valid(played)
    assert not validator(schema, "BluffEvent").is_valid(played | {"seat": "one"})
    assert not validator(schema, "Options").is_valid({"seats": 7})
    assert not validator(schema, "Hello").is_valid({"type": "resume", "version": 2, "token": "x"})
