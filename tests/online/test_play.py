"""Moves, timers, absences and bots at an online table, without sockets."""

import json
from random import Random

import msgspec
import pytest

from goblin_bluff.ai import Bot
from goblin_bluff.online import match
from goblin_bluff.online.options import SLACK_SECONDS
from goblin_bluff.side_matches import side_matches
from tests.support.tables import CODE, Tables, asked, show_seconds

pytestmark = pytest.mark.usefixtures("seeded")


def at_first_turn(people=4, **options):
    """A table whose deal has just been shown."""
    tables = Tables()
    guests = tables.started(people, **options)
    tables.wait(match.OPENING_SECONDS + show_seconds(guests[0]))
    return tables, guests


def test_a_move_sends_each_seat_one_message_and_the_mover_an_ack():
    _, guests = at_first_turn()
    for _ in range(8):
        mover, known = asked(guests), [len(guest.news) for guest in guests]
        decision = mover.decision["id"]
        mover.move()
        for guest, before in zip(guests, known, strict=True):
            [news] = guest.news[before:]
            assert news.get("ack") == (decision if guest is mover else None)


def test_a_forged_stale_or_repeated_move_changes_nothing():
    tables, guests = at_first_turn()
    mover = asked(guests)
    other, decision = next(guest for guest in guests if guest is not mover), mover.decision
    card = decision["options"][0]
    assert mover.move(token=other.token) == mover.move(token="é") == "credential"
    assert other.move(card, decision=decision["id"]) == "illegal"
    assert mover.move(other.view["hand"][0]) == mover.move(card, card) == "illegal"
    assert mover.move(match=2) == mover.move(decision=decision["id"] + 1) == "stale"
    assert not tables.match().moves
    assert mover.move(card) is None
    heard = len(other.news)
    assert mover.move(card, decision=decision["id"]) == "stale"
    assert (len(tables.match().moves), len(other.news)) == (1, heard)


def test_a_turn_has_a_visible_timer_and_an_automatic_move():
    tables, guests = at_first_turn(turn_seconds=15)
    default = asked(guests).decision["default"]
    assert [guest.update["limit"] for guest in guests] == [15] * 4
    tables.wait(15)
    assert not tables.match().moves
    tables.wait(SLACK_SECONDS + 0.01)
    assert [list(move.picks) for move in tables.match().moves] == [default]


@pytest.mark.parametrize("meanwhile", ["nothing", "leave", "drop", "player leaves"])
def test_a_last_second_play_gives_every_bystander_the_full_window(meanwhile):
    tables, guests = at_first_turn()
    player = asked(guests)
    tables.wait(30.3)
    assert player.move() is None
    leaver, caller, bystander = (guest for guest in guests if guest is not player)
    assert caller.update["limit"] == 4
    tables.wait(show_seconds(caller) + 1)
    if meanwhile == "drop":
        leaver.drop()
    elif meanwhile != "nothing":
        (leaver if meanwhile == "leave" else player).say("leave")
    hand = bystander.view["hand"]
    tables.wait(2.99)
    assert bystander.decision["kind"] == "challenge"
    assert caller.move("call") is None
    tables.wait(0.5)
    told = {beat["event"]["type"]: beat["event"] for beat in bystander.update["beats"]}
    assert caller.update["seat"] in told["claim_called"]["callers"]
    assert bystander.update["seat"] not in told["claim_called"]["callers"]
    assert bystander.view["hand"] == hand


@pytest.mark.parametrize(
    "options",
    [{"seats": 3}, {"game": "duel", "ruleset": "quick", "modifiers": ["grudge"]}]
    + [{"game": "side_match", "side_match": name} for name in side_matches()],
    ids=str,
)
def test_a_dropped_player_returns_to_the_same_seat_hand_and_decision_in_any_phase(options):
    tables, rng = Tables(), Random(3)
    guests = tables.started(options.get("seats", 2), **options)
    while True:
        for number, guest in enumerate(guests):
            guest.drop()
            back = guests[number] = guest.back()
            assert back.last("dealt") == guest.last("dealt")
            assert (back.view, back.decision) == (guest.view, guest.decision)
        if guests[0].update["outcome"]:
            break
        tables.play(guests, rng, moves=1)
    events = json.loads(msgspec.json.encode(tables.match().events(1)))
    assert guests[1].last("recap")["events"] == events


def test_others_see_a_countdown_then_a_bot_holds_the_seat_until_the_return():
    tables, guests = at_first_turn(2, game="duel")
    absent = asked(guests)
    seat = absent.update["seat"]
    other = guests[1 - seat]
    absent.drop()
    status = other.last("lobby")["seats"][seat]
    assert (status["presence"], status["seconds"]) == ("away", 20)
    tables.wait(19.9)
    assert not tables.match().moves
    tables.wait(0.2)
    assert other.presences[seat] == "held"
    assert {move.seat for move in tables.match().moves} == {seat}
    back = absent.back()
    assert other.presences == ["here", "here"]
    tables.play([other], Random(1), moves=2)
    made = len(tables.match().moves)
    tables.wait(25)
    assert back.decision
    assert len(tables.match().moves) == made


@pytest.mark.parametrize("options", [{"seats": 2}, {"game": "duel", "ruleset": "marathon"}])
def test_quick_moves_put_off_a_timer_by_no_more_than_one_moves_show(options):
    tables, guests = at_first_turn(2, turn_seconds=5, call_seconds=5, **options)
    longest = shown = 0
    for _ in range(30):
        known = len(tables.match().facts)
        asked(guests).move()
        told = (fact.public for fact in tables.match().facts[known:] if fact.public)
        longest = max(longest, sum(event.seconds(tables.match().rules.pace) for event in told))
        shown += show_seconds(guests[0])
    assert shown == pytest.approx(longest)
    tables.wait(longest + 5)
    assert len(tables.match().moves) == 30
    tables.wait(SLACK_SECONDS + 0.01)
    assert len(tables.match().moves) == 31


def test_dropping_and_returning_buys_no_time():
    tables, guests = at_first_turn()
    staller = asked(guests)
    tables.wait(25)
    staller.drop()
    assert staller.back().update["limit"] == pytest.approx(5)


def test_a_deserted_match_stands_still_and_then_gives_everyone_their_time():
    tables, guests = at_first_turn()
    for guest in guests:
        guest.drop()
    tables.wait(600)
    back = asked(guests).back()
    tables.wait(19)
    assert not tables.match().moves
    assert back.update["limit"] == 30
    assert sorted(back.presences) == ["away", "away", "away", "here"]


class Brooder(Bot):
    """Never finishes thinking."""

    slices = 0

    def ponder(self, decision):
        Brooder.slices += 1
        return False

    def decide(self, decision):
        raise AssertionError("it was asked before it was ready")


def test_a_thinking_bot_gets_one_slice_at_a_time_and_holds_up_no_other_table(monkeypatch):
    monkeypatch.setattr(match, "create_bot", lambda _game, _name, seat, *_: Brooder(seat, 0))
    tables = Tables()
    [lonely] = tables.started(1, "THE1B0TS", seats=2)
    if lonely.decision:
        lonely.move()
    tables.started(2, seats=2, turn_seconds=5)
    tables.now += 14
    for _ in range(4):
        before = Brooder.slices
        tables.now += 0.002
        tables.hub.advance(tables.now)
        assert Brooder.slices - before <= 1
    assert Brooder.slices >= 3
    assert len(tables.match().moves) == 1


def test_a_fault_closes_its_own_table_only(monkeypatch, caplog):
    tables = Tables()
    broken, sound = tables.started(4, "BR0KEN00"), tables.started(4)
    monkeypatch.setattr(tables.match("BR0KEN00"), "play", lambda move: 1 / 0)
    asked(broken).move()
    assert {guest.closed for guest in broken} == {"fault"}
    assert "ZeroDivisionError" in caplog.text
    assert "BR0KEN00" not in "".join(caplog.messages)
    assert asked(sound).move() is None
    assert list(tables.hub.rooms) == [CODE]
