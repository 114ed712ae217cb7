"""Seats, hosts, rematches and quotas, without sockets."""

from random import Random

import pytest

from goblin_bluff.catalogue import GAMES
from goblin_bluff.content import Library
from goblin_bluff.online.clients import client_of
from goblin_bluff.online.limits import Buckets, Rate
from goblin_bluff.online.options import Options
from tests.support.tables import CODE, Guest, Tables

pytestmark = pytest.mark.usefixtures("seeded")


def test_friends_take_seats_and_bots_fill_the_rest():
    tables = Tables()
    host, friend = tables.create(seats=4), tables.join(name=" ann ")
    assert host.say("seat_bot", seat=3, bot="easy") is None
    assert friend.presences == ["here", "here", "empty", "bot"]
    host.say("start")
    players = friend.last("dealt")["intro"]["players"]
    assert [player["name"] for player in players[:2]] == ["Ann", "ann 2"]
    bots = [f"{level}-{players[n]['character']}" for n, level in ((2, "medium"), (3, "easy"))]
    assert [player["bot"] for player in players] == [None, None, *bots]
    assert len({player["character"] for player in players}) == 4
    assert [guest.last("dealt")["intro"]["seat"] for guest in (host, friend)] == [0, 1]


def test_each_way_of_being_turned_away_has_its_own_reason():
    tables = Tables()
    host = tables.create(game="duel")
    assert tables.join("ZZZZZZZZ").closed == "no_table"
    assert tables.create().closed == "code_taken"
    assert tables.join(name="x" * 17).closed == "bad_name"
    assert Guest(tables, CODE, "x").say("hail", version=3, layout="unheard of") == "version"
    assert Guest(tables, CODE, "x").back().closed == "seat_gone"
    assert tables.join().closed is None
    assert tables.join(version=1).closed == "full"
    host.say("start")
    assert tables.join(version=1).closed == "started"


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 1},
        {"stack": {"hands": [["AS"], ["2C"]]}},
        {"starter": 0},
        {"seats": 7},
        {"turn_seconds": 0},
        {"game": "chess"},
        {"arena": "../../evil"},
        {"arena": "tavern\n"},
        {"game": "duel", "ruleset": "none"},
        {"game": "duel", "modifiers": ["double-hp", "half-hp"]},
        {"game": "duel", "side_match": "none"},
    ],
)
def test_only_the_offered_options_are_taken(options):
    tables = Tables()
    assert tables.create(**options).closed == "bad_options"
    assert not tables.hub.rooms


def test_only_listed_bots_sit_down():
    tables = Tables()
    host = tables.create()
    assert host.say("seat_bot", seat=1, bot="harold") == "bad_options"
    assert host.say("seat_bot", seat=1, bot="os:system") == "malformed"
    assert host.back().presences == ["here", "empty", "empty", "empty"]


def test_only_the_host_arranges_the_table():
    tables = Tables()
    host, friend = tables.create(), tables.join()
    assert friend.say("start") == friend.say("clear_seat", seat=0) == "not_host"
    assert host.say("seat_bot", seat=1, bot="easy") == "not_now"
    assert host.say("clear_seat", seat=0) == host.say("clear_seat", seat=5) == "not_now"
    host.say("clear_seat", seat=1)
    assert (friend.closed, friend.back().closed) == ("removed", "seat_gone")
    assert host.presences[1] == "empty"
    host.say("start")
    assert host.say("start") == host.say("clear_seat", seat=1) == "not_now"


def test_a_guest_whose_empty_chair_was_cleared_may_join_again():
    tables = Tables()
    host = tables.create()
    tables.join().drop()
    host.say("clear_seat", seat=1)
    assert tables.join().closed is None


def test_a_repeated_hello_takes_no_second_seat():
    tables = Tables()
    host, first = tables.create(), tables.join()
    second = Guest(tables, CODE, "guest", first.token)
    second.hello("join", name="Bob")
    first.drop()
    assert first.closed == "replaced"
    assert host.presences == ["here", "here", "empty", "empty"]


@pytest.mark.parametrize("goes", ["leaves", "drops"])
def test_guests_are_told_when_the_host_goes_and_one_takes_over(goes):
    tables = Tables()
    host, friend = tables.create(), tables.join()
    host.say("leave") if goes == "leaves" else host.drop()
    tables.wait(tables.limits.away_seconds)
    assert friend.last("lobby")["host"] == 1
    assert friend.say("start") is None


def test_one_who_returns_to_a_table_without_a_host_takes_over():
    tables = Tables()
    host, friend, third = tables.create(), tables.join(), tables.join()
    host.drop()
    friend.drop()
    tables.wait(tables.limits.away_seconds)
    third.say("leave")
    assert friend.back().say("start") is None


def test_the_last_to_leave_closes_the_table():
    tables = Tables()
    for guest in tables.started(2):
        guest.say("leave")
    assert not tables.hub.rooms


@pytest.mark.parametrize("game", GAMES)
def test_a_rematch_keeps_the_table_and_waits_for_everyone(game):
    tables = Tables()
    ann, bob = guests = tables.started(2, game=game, seats=2)
    assert ann.say("rematch", match=1) == "not_now"
    tables.play(guests, Random(1))
    first = tables.match()
    ann.say("rematch", match=1)
    assert [seat["rematch"] for seat in bob.last("lobby")["seats"]] == [True, False]
    assert tables.match() is first
    bob.say("rematch", match=1)
    assert ann.last("dealt") == ann.all("dealt")[0] | {"match": 2}
    assert tables.match().game.starter == 1 - first.game.starter
    assert tables.match().seed != first.seed
    assert bob.say("rematch", match=1) == "not_now"


def test_a_bot_replaces_one_who_leaves_before_the_rematch():
    tables = Tables()
    ann, bob = guests = tables.started(2, game="duel")
    tables.play(guests, Random(1))
    ann.say("rematch", match=1)
    bob.say("leave")
    assert ann.last("dealt")["match"] == 2
    assert ann.presences == ["here", "bot"]
    tables.play([ann], Random(2))
    assert tables.match().outcome


def test_a_vote_still_counts_when_its_voter_returns_to_find_the_others_gone():
    tables = Tables()
    ann, bob = guests = tables.started(2, game="duel")
    tables.play(guests, Random(1))
    ann.say("rematch", match=1)
    ann.drop()
    bob.say("leave")
    assert ann.back().last("dealt")["match"] == 2


@pytest.fixture
def own_tables(tmp_path, monkeypatch):
    """Tables as the game hosts them, with the player's own content."""
    (tmp_path / "größe.yaml").write_text("{kind: ruleset, name: Big, deck: 52, hand: 9, hp: 2}")
    (tmp_path / "王.yaml").write_text("{kind: personality, name: Wang}")
    (tmp_path / "blur.yaml").write_text("{kind: modifier, name: Blur, speed: 4}")
    monkeypatch.setattr("tests.support.tables.LIBRARY", library := Library(tmp_path))
    return Tables(), library


def test_own_content_plays_under_any_name_and_after_its_file_has_gone(own_tables, tmp_path):
    tables, library = own_tables
    host = tables.create(game="duel", ruleset="größe")
    assert host.say("seat_bot", seat=1, bot="王") is None
    (tmp_path / "größe.yaml").unlink()
    library.reload()
    assert host.say("start") is None
    assert (len(host.view["hand"]), host.last("lobby")["seats"][1]["name"]) == (9, "Wang")


def test_a_pace_that_no_record_could_hold_is_refused(own_tables):
    tables, _ = own_tables
    assert tables.create(game="duel", modifiers=["blur"], speed=4).closed == "bad_options"


def test_emotes_are_presets_and_rationed():
    tables = Tables()
    ann, bob = tables.started(2)
    for _ in range(10):
        bob.say("emote", emote="liar")
    assert ann.all("emoted") == [{"type": "emoted", "seat": 1, "emote": "liar", "id": 2}] * 3
    assert bob.say("emote", emote="anything I like") == "malformed"


def test_wrong_codes_lock_out_one_client_for_a_while_but_never_from_its_seat():
    tables = Tables()
    host = tables.create(client="guesser")
    host.drop()
    tries = [tables.join(f"0000000{n}", client="guesser").closed for n in range(10)]
    assert tries == ["no_table"] * 10
    assert tables.join(client="guesser").closed == "wrong_codes"
    assert tables.create(client="guesser").closed == "wrong_codes"
    assert tables.join(client="another").closed is host.back().closed is None
    tables.wait(61)
    assert tables.join(client="guesser").closed is None


def test_tables_are_limited_by_client_and_in_all():
    tables = Tables(tables=3, client_tables=Rate(2, 0.01))
    tries = [tables.create(f"0000000{n}", client=c).closed for n, c in enumerate("aaabb")]
    assert tries == [None, None, "too_many", None, "busy"]


def test_an_ipv6_network_is_one_client():
    assert client_of("2001:db8::1") == client_of("2001:db8::ffff:2") != client_of("2001:db8:0:1::1")
    assert client_of("::ffff:192.0.2.1") == client_of(" 192.0.2.1")


def test_quotas_forget_clients_that_have_gone_quiet():
    buckets = Buckets(Rate(2, 1))
    assert all(buckets.take(str(second), second) for second in range(5000))
    assert len(buckets) <= 1024


def test_idle_tables_expire_and_lively_ones_do_not():
    tables = Tables()
    idle, lively, deserted = (tables.create(code * 8) for code in "ABC")
    deserted.drop()
    tables.wait(tables.limits.idle_seconds - 1)
    lively.say("emote", emote="hello")
    tables.wait(2)
    assert idle.closed == "expired"
    assert list(tables.hub.rooms) == ["BBBBBBBB"]


def test_a_table_without_timed_side_matches_plays_none_even_if_one_is_named():
    options = Options({"game": "duel", "side_match": "chess", "timed_side_matches": False})
    assert options.rules(Library()).side_matches == ("roulette",)
