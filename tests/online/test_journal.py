import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from goblin_bluff.game import chance
from goblin_bluff.online.journal import FILE_NAME, Journal, JournalError
from tests.support.tables import CODE, Guest, Tables, asked

pytestmark = pytest.mark.usefixtures("seeded")

FIXTURE = Path(__file__).parents[1] / "fixtures" / "journal-v1.sql"


@pytest.fixture
def tables(tmp_path):
    tables = Tables(Journal(tmp_path))
    yield tables
    tables.journal.close()


def restart(tables, *statements):
    """Close the journal, have its file changed by `statements`, and start again from it."""
    tables.journal.close()
    path = tables.journal.path
    with closing(sqlite3.connect(path)) as db, db:
        rows = [db.execute(statement).fetchall() for statement in statements]
    tables.restart(Journal(path.parent))
    return rows


@pytest.mark.parametrize("options", [{"seats": 3}, {"game": "duel", "modifiers": ["grudge"]}])
def test_every_phase_resumes_with_every_move(tables, options):
    host, friend = tables.create(**options), tables.join()
    restart(tables)
    guests, rng = [host.back(), friend.back()], Random(2)
    guests[0].say("start")
    while not guests[0].update["outcome"]:
        tables.play(guests, rng, moves=7)
        before, moves = guests, tables.match().moves
        restart(tables)
        guests = [guest.back() for guest in before]
        assert tables.match().moves == moves
        assert [(g.view, g.decision) for g in guests] == [(g.view, g.decision) for g in before]
    guests[0].say("rematch", match=1)
    restart(tables)
    guests[1].back().say("rematch", match=1)
    restart(tables)
    assert guests[0].back().last("dealt")["match"] == 2


def test_nothing_is_told_before_it_is_written(tables):
    guests = tables.started(4)
    mover, decision = asked(guests), asked(guests).decision
    tables.flush = lambda: None
    heard = [len(guest.news) for guest in guests]
    mover.move()
    assert len(tables.match().moves) == 1
    assert [len(guest.news) for guest in guests] == heard
    del tables.flush
    restart(tables)
    assert mover.back().decision == decision


def test_a_seat_that_was_left_stays_with_its_bot(tables):
    ann, bob = tables.started(2, game="duel")
    bob.say("leave")
    restart(tables)
    assert bob.back().closed == "seat_gone"
    tables.play([ann.back()], Random(1))
    assert tables.match().outcome


def test_a_removed_guest_stays_barred(tables):
    host, pest = tables.create(), tables.join()
    host.say("clear_seat", seat=1)
    restart(tables)
    assert tables.join(client="elsewhere", token=pest.token).closed == "barred"
    assert tables.join().last("knocked")


def test_a_match_resumes_after_the_random_generator_has_changed(tables, monkeypatch):
    guests = tables.started(2, game="duel")
    tables.play(guests, Random(1), moves=9)
    begin = chance.Chance.__init__
    monkeypatch.setattr(chance.Chance, "__init__", lambda s, _seed, *more: begin(s, "new", *more))
    restart(tables)
    assert [guest.back().view for guest in guests] == [guest.view for guest in guests]


def test_a_match_resumes_after_its_ruleset_has_gone(tables):
    guests = tables.started(2, game="duel", ruleset="quick")
    tables.play(guests, Random(1), moves=5)
    restart(tables, """UPDATE tables SET state = replace(state, '"quick"', '"retired"')""")
    guests, before = [guest.back() for guest in guests], guests
    assert [guest.view for guest in guests] == [guest.view for guest in before]
    tables.play(guests, Random(1))
    for guest in guests:
        guest.say("rematch", match=1)
    assert guests[0].last("dealt")["match"] == 2
    assert guests[0].view["max_hp"] == 4


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET step = '[' WHERE id = 2",
        "DELETE FROM steps WHERE id = 1",
        "UPDATE steps SET step = replace(step, 'cards_played', 'cards_eaten') WHERE id = 1",
        "UPDATE tables SET state = '{}' WHERE code = 'DAMAGED0'",
    ],
)
def test_a_damaged_table_is_set_aside_and_the_others_resume(tables, damage):
    for code in ("DAMAGED0", CODE):
        tables.play(tables.started(4, code), Random(1), moves=4)
    restart(tables, damage)
    assert list(tables.hub.rooms) == [CODE]
    [[(code, steps)]] = restart(tables, "SELECT code, steps FROM set_aside")
    assert code == "DAMAGED0"
    assert "claim_" in steps


def test_closed_tables_leave_nothing_behind_and_credentials_are_never_stored(tables):
    old, new = tables.started(4, "01D00000"), tables.started(4)
    for guests in (old, new):
        tables.play(guests, Random(1), moves=6)
    tables.hub.rooms["01D00000"].advance(tables.now + tables.limits.idle_seconds)
    tables.flush()
    tables.journal.trim()
    steps, codes = restart(tables, "SELECT count(*) FROM steps", "SELECT code FROM tables")
    assert (steps, codes) == ([(6,)], [(CODE,)])
    assert new[0].token.encode() not in tables.journal.path.read_bytes()


def test_a_journal_of_version_1_resumes(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(FIXTURE.read_text())
    with closing(Journal(tmp_path)) as journal:
        tables = Tables(journal)
        assert {code: len(tables.match(code).moves) for code in ("B1VFF000", "DVE10000")} == {
            "B1VFF000": 5,
            "DVE10000": 5,
        }
        assert Guest(tables, "10BBY000", "x", "a" * 32).back().presences[0] == "here"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 3", "newer version"),
        ("CREATE TABLE recipes (x)", "another program"),
        (None, "not a database"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(tmp_path, script, cause):
    path = tmp_path / FILE_NAME
    if script is None:
        path.write_text("shopping list " * 20)
    else:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)
    before = path.read_bytes()
    with pytest.raises(JournalError, match=f"{FILE_NAME}.*{cause}"):
        Journal(tmp_path)
    assert path.read_bytes() == before


def test_two_servers_cannot_share_a_journal(tables, tmp_path):
    restart(tables)
    with pytest.raises(JournalError, match="another server is using it"):
        Journal(tmp_path)


def test_a_full_disk_takes_nothing_of_a_commit(tables):
    guests = tables.started(4)
    tables.play(guests, Random(1), moves=3)
    [pages] = tables.journal._db.execute("PRAGMA page_count").fetchone()
    tables.journal._db.execute(f"PRAGMA max_page_count = {pages}")
    tables.out.save("T00B1G00", b'"%s"' % (b"x" * 100_000))
    with pytest.raises(JournalError, match="disk is full"):
        asked(guests).move()
    restart(tables)
    assert (list(tables.hub.rooms), len(tables.match().moves)) == ([CODE], 3)


def test_a_file_with_a_ruined_page_is_named_and_left_alone(tables):
    tables.play(tables.started(4), Random(1), moves=3)
    tables.journal.close()
    path = tables.journal.path
    path.write_bytes(ruined := path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff"))
    with pytest.raises(JournalError, match="malformed"), closing(Journal(path.parent)) as journal:
        Tables(journal)
    assert path.read_bytes() == ruined
