"""A table that lasts: watchers, late friends, changes between games, and the score."""

from random import Random

import pytest

from goblin_bluff.online.limits import MOST_KNOCKS, MOST_WATCHERS
from tests.support.tables import CODE, Tables, asked

pytestmark = pytest.mark.usefixtures("seeded")

QUICK = {"game": "side_match", "side_match": "coin_flip"}


def finished(people=2, **options):
    tables = Tables()
    guests = tables.started(people, **(options or QUICK))
    tables.play(guests, Random(1))
    return tables, guests


def names(guest, key="seats"):
    return [status["name"] for status in guest.lobby[key]]


def test_a_late_friend_watches_and_takes_a_bots_seat_at_the_next_deal():
    tables = Tables()
    [host] = tables.started(1, **QUICK)
    late, later = tables.join(name="Late"), tables.join(name="Later")
    assert [news["type"] for news in late.news[:4]] == ["lobby", "dealt", "recap", "updated"]
    assert late.lobby["seat"] == late.last("dealt")["intro"]["seat"] == late.update["seat"] == -1
    assert late.move("heads", decision=1) == "illegal"
    tables.play([host], Random(1))
    assert late.update["outcome"] == host.update["outcome"]
    host.say("rematch", match=1)
    assert (late.last("dealt")["match"], late.update["seat"]) == (2, 1)
    assert (names(host), names(host, "watchers")) == (["Ann", "Late"], ["Later"])
    assert later.last("dealt")["intro"]["players"][1]["name"] == "Late"


def test_one_who_only_watches_is_not_seated_until_they_ask():
    tables = Tables()
    host, shy = tables.create(), tables.join(watch=True)
    assert (shy.lobby["seat"], host.presences) == (-1, ["here", "empty", "empty", "empty"])
    assert shy.say("sit", seat=None) is None
    assert shy.lobby["seat"] == 1


def test_a_waiting_friend_gets_the_seat_of_one_who_has_vanished():
    tables, (ann, bob) = finished()
    late = tables.join(name="Late")
    bob.drop()
    tables.wait(tables.limits.away_seconds)
    ann.say("rematch", match=1)
    assert (late.update["seat"], bob.back().update["seat"]) == (1, -1)


def test_watchers_are_limited_and_one_who_has_gone_makes_room():
    tables = Tables()
    tables.started(2, **QUICK)
    watchers = [tables.join() for _ in range(MOST_WATCHERS)]
    assert tables.join().closed == "full"
    watchers[3].drop()
    assert tables.join().closed is None
    assert watchers[3].back().closed == "seat_gone"


def test_watchers_keep_neither_a_match_running_nor_its_table_open():
    tables = Tables()
    [host] = tables.started(1)
    watcher = tables.join()
    host.drop()
    for _ in range(2):
        assert not tables.match().moves
        watcher.say("emote", emote="hurry")
        tables.wait(tables.limits.idle_seconds / 2)
    assert watcher.closed == "expired"
    [host] = tables.started(1)
    watcher = tables.join()
    host.say("leave")
    assert (watcher.closed, tables.hub.rooms) == ("host_left", {})


def test_one_who_left_gets_the_seat_back_in_the_same_match_or_joins_the_next():
    tables = Tables()
    ann, bob = tables.started(2, seats=2)
    bob.say("leave")
    assert bob.back().closed == "seat_gone"
    again = tables.join(token=bob.token)
    assert (again.view["hand"], ann.presences) == (bob.view["hand"], ["here", "here"])
    again.say("leave")
    elsewhere = tables.join(name="Guest 1")
    tables.play([ann], Random(1))
    ann.say("rematch", match=1)
    assert (elsewhere.update["seat"], names(ann)) == (1, ["Ann", "Guest 1"])


def test_the_host_changes_game_options_and_seats_under_one_code_and_the_score_goes_on():
    tables, (ann, bob) = finished()
    [winner] = ann.update["outcome"]["winners"]
    assert ann.say("configure", options={}) == "not_now"
    assert bob.say("reopen") == "not_host"
    assert ann.say("reopen") is ann.say("configure", options={"seats": 3, "ranks": "near"}) is None
    assert ann.say("sit", id=bob.id, seat=0) is None
    assert (bob.lobby["started"], names(bob)) == (False, ["Guest 1", "Ann", ""])
    ann.say("start")
    assert (bob.last("dealt")["match"], bob.view["rank_rule"]) == (2, "near")
    assert ann.say("reopen") == "not_now"
    tables.play([ann, bob], Random(1))
    points, score = bob.view["ending"]["points"], {r["name"]: r for r in bob.lobby["score"]}
    assert score["Ann"]["points"] == points[1] + (winner == 0)
    assert score["Guest 1"]["points"] == points[0] + (winner == 1)
    assert sorted(row["games"] for row in score.values()) == [1, 2, 2]
    assert [row["points"] for row in score.values()] == sorted(
        (row["points"] for row in score.values()), reverse=True
    )


def test_fewer_seats_cost_bots_theirs_before_guests_and_never_the_host():
    tables = Tables()
    host, first, second = tables.create(), tables.join(name="B"), tables.join(name="C")
    host.say("seat_bot", seat=3, bot="easy")
    host.say("sit", seat=3)
    host.say("configure", options={"seats": 3})
    assert names(host) == ["B", "C", "Ann"]
    host.say("configure", options={"game": "duel"})
    assert (names(host), first.lobby["seat"], second.lobby["seat"]) == (["B", "Ann"], 0, -1)
    before = host.lobby
    assert host.say("configure", options={"seats": 9}) == "bad_options"
    assert host.back().lobby == before


def test_only_the_host_moves_other_people():
    tables = Tables()
    host, guest = tables.create(), tables.join()
    assert guest.say("sit", seat=0) == guest.say("sit", id=host.id, seat=2) == "not_host"
    assert guest.say("sit", seat=3) is None
    assert host.presences == ["here", "empty", "empty", "here"]


def test_each_person_picks_a_king_of_their_own_and_a_bot_gives_way():
    tables = Tables()
    host, guest = tables.create(), tables.join(king="greg")
    copycat = tables.join(king="greg")
    host.say("seat_bot", seat=3, bot="hard")
    bots_king = host.lobby["seats"][3]["character"]
    assert copycat.say("pick_king", king="greg") == "king_taken"
    assert guest.say("pick_king", king="elvis") == "bad_options"
    assert host.say("pick_king", king=bots_king) is None
    kings = [seat["character"] for seat in host.lobby["seats"]]
    assert (kings[:2], len(set(kings))) == ([bots_king, "greg"], 4)
    assert host.lobby["seats"][3]["bot"] == "hard"
    host.say("start")
    assert guest.say("pick_king", king="mike") == "not_now"


def test_a_removal_bars_the_credential_and_the_host_admits_housemates():
    tables = Tables()
    host, pest, seated = tables.create(), tables.join(), tables.join(name="Cy")
    host.say("remove", id=pest.id)
    assert tables.join(client="elsewhere", token=pest.token).closed == "barred"
    assert seated.back().closed is tables.join(client="another").closed is None
    sister, disguised = tables.join(name="Sis"), tables.join(name="Not Bob")
    assert [news["type"] for news in sister.news] == ["knocked"]
    knocks = {knock["name"]: knock["id"] for knock in host.lobby["knocking"]}
    host.say("admit", id=knocks["Sis"])
    host.say("remove", id=knocks["Not Bob"])
    assert (sister.lobby["seat"], disguised.closed, host.lobby["knocking"]) == (3, "barred", [])


def test_knocks_are_limited_withdrawn_by_going_and_told_to_the_host_alone():
    tables = Tables()
    host, other = tables.create(), tables.join(client="another")
    host.say("remove", id=tables.join().id)
    knockers = [tables.join() for _ in range(MOST_KNOCKS)]
    assert tables.join().closed == "full"
    knockers[0].drop()
    assert knockers[1].say("leave") == "left"
    assert (len(host.lobby["knocking"]), other.lobby["knocking"]) == (MOST_KNOCKS - 2, [])
    host.say("leave")
    assert len(other.lobby["knocking"]) == MOST_KNOCKS - 2


def test_a_shared_screen_hosts_without_a_seat_and_outlasts_its_players():
    tables = Tables()
    screen = tables.create(watch=True, seats=2)
    assert screen.say("start") == "not_now"
    phone = tables.join()
    assert (phone.lobby["seat"], phone.lobby["host"], phone.lobby["host_id"]) == (0, -1, screen.id)
    screen.say("start")
    assert (screen.update["seat"], screen.view["hand"]) == (-1, [])
    phone.say("leave")
    assert (screen.lobby["started"], screen.lobby["score"]) == (False, [])
    assert tables.join().lobby["seat"] == 0
    screen.say("start")
    assert screen.last("dealt")["match"] == 2


def test_a_second_tab_takes_the_seat_and_its_decision_without_anyone_seeing_it_empty():
    tables = Tables()
    guests = tables.started(2, seats=2)
    first = asked(guests)
    other = guests[1 - first.update["seat"]]
    known = len(other.news)
    second = first.back()
    first.move()
    first.drop()
    assert (first.closed, second.decision, tables.match().moves) == ("replaced", first.decision, [])
    assert {seat["presence"] for news in other.news[known:] for seat in news["seats"]} == {"here"}
    assert second.move() is None


def test_one_home_does_not_lock_itself_out_with_a_stale_link_or_a_housemates_slips():
    tables = Tables()
    assert {tables.join("57A1E000", client="home").closed for _ in range(30)} == {"no_table"}
    assert tables.create(client="home").closed is None
    slips = [tables.join(f"000000{n:02}", client="home").closed for n in range(12)]
    assert slips[-1] == "wrong_codes"
    assert tables.join(CODE, client="home").closed is None


def test_emotes_reach_everyone_in_the_lobby_and_on_the_results():
    tables, (ann, bob) = finished()
    watcher = tables.join()
    watcher.say("emote", emote="well_played")
    ann.say("reopen")
    bob.say("emote", emote="hurry")
    assert [(news["id"], news["seat"]) for news in ann.all("emoted")] == [(3, -1), (2, 1)]
