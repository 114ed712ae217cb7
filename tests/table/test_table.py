"""Pacing, timers, bots and playback, on a clock that the test turns."""

import pytest
from msgspec.structs import replace

from goblin_bluff.ai import Bot
from goblin_bluff.duel import DuelRules, events
from goblin_bluff.game import Match, Pace, StaleMove
from goblin_bluff.table import Playback, Player, Record, RecordError, Staging, Table, Timers
from tests.support.matches import play_out


class Listener(Bot):
    def __init__(self, seat, slices=0):
        super().__init__(seat, seed=0)
        self.heard = []
        self.slices = slices

    def observe(self, event):
        self.heard.append(event)

    def ponder(self, decision):
        self.slices -= 1
        return self.slices < 0

    def decide(self, decision):
        return decision.answer(decision.options[-1])


def table_of(starter=0, timers=None, bot=None, **rules):
    match = Match(DuelRules(starter=starter, **rules), 1)
    table = Table(match, {1: bot or Listener(1)}, 0.0, timers)
    [update] = table.open(0.0)
    return table, update


def length(update):
    return sum(beat.seconds for beat in update.beats)


def test_person_and_bot_each_get_their_own_events_numbered_without_gaps():
    bot = Listener(1)
    table, update = table_of(bot=bot, timers=Timers(5))
    beats = list(update.beats)
    while (due := table.next_due()) is not None:
        beats += [beat for update in table.advance(due) for beat in update.beats]
    assert [beat.event for beat in beats] == table.match.events(0)
    assert [beat.number for beat in beats] == list(range(1, len(beats) + 1))
    assert bot.heard == table.match.events(1)


def test_a_bot_moves_after_the_show_and_its_thinking_time():
    table, update = table_of(starter=1)
    assert table.next_due() == pytest.approx(length(update) + 0.9)
    assert table.advance(table.next_due() - 0.01) == []
    assert table.advance(table.next_due())[0].decision.kind == "judge"


def test_fast_turns_halves_every_wait():
    usual, fast = (table_of(starter=1, pace=Pace(speed=speed))[0] for speed in (1, 2))
    assert fast.next_due() == pytest.approx(usual.next_due() / 2)


def test_skipping_ends_the_wait_but_not_a_search():
    table, _ = table_of(starter=1, bot=Listener(1, slices=2))
    table.skip(0.0)
    assert [len(table.advance(0.0)) for _ in range(3)] == [0, 0, 1]


def test_without_a_timer_the_table_waits_for_a_person():
    table, update = table_of()
    assert (table.next_due(), update.limit, table.advance(1e9)) == (None, None, [])


def test_a_timer_starts_after_the_show_and_makes_the_default_move():
    table, update = table_of(timers=Timers(30, {"judge": 4}))
    assert (update.limit, table.next_due()) == (30, pytest.approx(length(update) + 30))
    assert table.snapshot(0, length(update) + 10).limit == pytest.approx(20)
    table.advance(table.next_due())
    assert table.match.moves[0].picks == update.decision.default
    with pytest.raises(StaleMove):
        table.submit(update.decision.answer(update.decision.options[1]), 99.0)


def test_a_bot_can_hold_a_seat_and_give_it_back():
    table, _ = table_of()
    table.stand_in(0, stand_in := Listener(0))
    assert stand_in.heard == table.match.events(0)
    assert table.next_due() is not None
    table.stand_in(0, None)
    assert table.next_due() is None


def test_playback_releases_beats_in_turn_and_settles_last():
    _, update = table_of()
    playback = Playback()
    playback.push(update, 10.0)
    assert playback.advance(10.0) == [update.beats[0]]
    assert playback.advance(10.0 + events.DuelStarted.SECONDS - 0.01) == []
    assert playback.advance(10.0 + length(update) - 0.01) == list(update.beats[1:])
    assert playback.advance(10.01 + length(update)) == [update]
    assert playback.advance(99.0) == []


@pytest.mark.parametrize("table_skips_too", [True, False])
def test_skipping_loses_no_beat_and_no_time_to_answer(table_skips_too):
    _, update = table_of(timers=Timers(30))
    playback = Playback()
    playback.push(update, 0.0)
    playback.skip(0.0, table_skips_too=table_skips_too)
    *beats, settled = playback.advance(0.0)
    assert beats == [replace(beat, seconds=0) for beat in update.beats]
    assert settled.limit == pytest.approx(30 if table_skips_too else 30 + length(update))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: {"version": 99}, "version 99"),
        (lambda record: {"game": "whist"}, "whist"),
        (lambda record: {"rules": record.rules | {"hp": 0}}, r"\$.hp"),
        (lambda record: {"players": ()}, "0 players"),
        (lambda record: {"moves": record.moves[1:]}, "move 1 is refused"),
        (lambda record: {"facts": record.facts[:3]}, "event 4"),
        (lambda record: {"outcome": None}, "outcome"),
    ],
)
def test_a_record_that_does_not_add_up_says_where(damage, cause):
    record = Record.of(play_out(DuelRules()), (Player("A"), Player("B")), Staging())
    with pytest.raises(RecordError, match=cause):
        replace(record, **damage(record)).replay()
