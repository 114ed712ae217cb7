"""The first release's client still gets all that it did, and nothing else."""

import sqlite3
from contextlib import closing
from random import Random

import msgspec
import pytest

from goblin_bluff.online import client, protocol
from goblin_bluff.online.journal import FILE_NAME, FORMAT, Journal
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.version1 import Translator
from goblin_bluff.side_matches import side_matches
from goblin_bluff.table import Beat, Intro, Staging, Update
from tests.support.tables import RELEASE, Guest, Tables, shapes

pytestmark = pytest.mark.usefixtures("seeded")

RELEASED_SHAPES = set((RELEASE / "client" / "shapes.txt").read_text().splitlines())
"""Every object that the first release's server sent, over some 300 matches of all kinds."""
NEW_RULES = [
    {"ranks": "near"},
    {"ranks": "hold"},
    {"first_rank": 14},
    {"quickest_call": True},
    {"play_on": True},
    {"game": "duel", "ruleset": "smuggler"},
]


def check(released, *guests):
    for guest in guests:
        for data in guest.raw:
            released.read_news(data)
        assert not shapes(guest.news) - RELEASED_SHAPES


@pytest.mark.parametrize(
    "options",
    [{"seats": 3}, {"game": "duel", "modifiers": ["grudge"], "side_match": "random"}]
    + [{"game": "side_match", "side_match": name} for name in side_matches()],
    ids=str,
)
def test_a_whole_match_beside_a_watcher_and_a_rejoin(released, options):
    tables, rng = Tables(), Random(1)
    host, old = tables.create(**options), tables.join(version=1)
    host.say("start")
    tables.join(name="Late").say("emote", emote="hello")
    host.say("emote", emote="liar")
    tables.play([host, old], rng, moves=1)
    old.drop()
    back = old.back()
    tables.play([host, back], rng)
    check(released, old, back)
    assert [news["emote"] for news in old.all("emoted")] == ["liar"]
    beats = [
        beat for n in old.all("updated") + back.all("updated") for beat in n["update"]["beats"]
    ]
    assert [beat["number"] for beat in beats] == list(range(1, len(beats) + 1))
    [recap] = back.all("recap")
    assert recap["events"] == [beat["event"] for beat in beats]
    bots = {player["bot"] for player in old.last("dealt")["intro"]["players"]}
    assert bots <= {None, "medium"}


def test_an_event_of_a_later_release_is_left_out_and_leaves_no_gap():
    translator = Translator()
    translator.translate(protocol.Dealt(1, Intro("duel", 0, (), Staging(), False)))
    events = [{"type": "confetti"}, {"type": "claim_called", "seat": 1, "loudly": True}]
    beats = tuple(Beat(number, event, 1.0) for number, event in enumerate(events, 1))
    [said] = translator.translate(protocol.Updated(1, Update(0, beats, None, None, (), None, None)))
    kept = {"type": "claim_called", "seat": 1}
    assert said["update"]["beats"] == [{"number": 1, "event": kept, "seconds": 1.0}]


@pytest.mark.parametrize("options", NEW_RULES, ids=str)
def test_rules_that_it_does_not_know_are_refused_plainly(released, options):
    tables = Tables()
    assert tables.create(version=1, **options).closed == "bad_options"
    tables.create(**options)
    old = tables.join(version=1)
    assert old.closed == "version"
    check(released, old)


def test_the_host_cannot_change_the_table_from_under_it(released):
    tables = Tables()
    host, newer, old = tables.create(), tables.join(), tables.join(name="Old", version=1)
    assert host.say("configure", options={"ranks": "near"}) == "old_client"
    assert "Old" in host.last("declined")["text"]
    assert host.say("sit", id=3, seat=-1) == "old_client"
    assert host.say("configure", options={"game": "duel"}) is None
    assert (old.lobby["seat"], old.lobby["options"]["game"], newer.lobby["seat"]) == (1, "duel", -1)
    check(released, old)
    old.drop()
    tables.wait(tables.limits.away_seconds)
    assert host.say("configure", options={"ranks": "near"}) is None
    assert old.back().closed == "version"


def test_it_is_told_of_a_host_without_a_seat_as_of_another_seat(released):
    tables = Tables()
    tables.create(watch=True)
    old = tables.join(version=1)
    assert (old.lobby["seat"], old.lobby["host"]) == (0, 1)
    check(released, old)


def test_it_cannot_make_the_later_requests_and_a_removal_bars_its_address():
    tables = Tables()
    host, pest = tables.create(), tables.join(version=1)
    assert pest.say("pick_king", king="greg") == "malformed"
    pest.back()
    host.say("clear_seat", seat=1)
    assert tables.join(version=1).closed == "barred"


def test_this_client_says_why_a_released_server_turns_it_away(released):
    with pytest.raises(Exception, match="version") as refusal:
        released.read_hello(protocol.encode(protocol.Join(protocol.VERSION, "a" * 32, "Ann")))
    closed = protocol.Closed(refusal.value.reason.value, str(refusal.value))
    assert client._reason_of(closed) is Reason.OLD_SERVER


def test_this_client_passes_over_what_a_later_server_adds():
    lobby = Tables().create().lobby
    lobby["options"]["jokers"] = lobby["seats"][0]["hat"] = lobby["weather"] = 2
    assert protocol.read_news(msgspec.json.encode(lobby)).seat == 0
    assert protocol.read_news('{"type": "fanfare", "seat": "any"}') is None
    with pytest.raises(Refused):
        protocol.read_news('{"type": "lobby"}')


def test_its_journal_resumes_and_every_table_plays_to_the_end(released, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((RELEASE / "journal.sql").read_text())
    Journal(tmp_path).close()
    with closing(Journal(tmp_path)) as journal:
        assert journal._db.execute("PRAGMA user_version").fetchone() == (FORMAT.version,)
        tables, tokens = Tables(journal), (f"{number:032x}" for number in range(1, 6))
        for code, people in {"BKFF1234": 2, "DXEK1234": 2, "WA1T1234": 1}.items():
            guests = [Guest(tables, code, "x", next(tokens), 1).back() for _ in range(people)]
            assert [guest.lobby["seat"] for guest in guests] == list(range(people))
            if people == 1:
                guests[0].say("start")
            else:
                assert tables.match(code).moves
            tables.journal = None  # Each commit would wait for the disk.
            tables.play(guests, Random(1))
            for guest in guests:
                guest.say("rematch", match=1)
            assert guests[0].last("dealt")["match"] == 2
            check(released, *guests)
