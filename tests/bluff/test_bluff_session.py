"""Bluff's set-up, saves and "pass until my turn", without the engine."""

import json

import pytest
from msgspec.structs import replace
from typer import Typer
from typer.testing import CliRunner

from goblin_bluff.cli.simulate.bluff import command
from goblin_bluff.session.bluff_choice import BluffChoice
from goblin_bluff.session.bluff_passing import Passing
from goblin_bluff.session.current import Session
from goblin_bluff.session.plan import Plan
from goblin_bluff.storage.settings import Settings, parse
from goblin_bluff.table import Player, Staging
from tests.support.bluff import stacked

LONG_HAND = "7C 7D 7H 8C 8D 8H"


class Sitting:
    """A session, and the latest of each signal as a screen would keep it."""

    def __init__(self, folder):
        self.session = Session(folder)
        self.director = self.session.director
        self.director.emit = self.hear
        self.passing = Passing(self.director)
        self.view = self.asked = self.limit = None

    def hear(self, signal, *arguments):
        if signal == "view_settled":
            self.view = arguments[0]
        elif signal == "waiting_changed":
            self.limit = arguments[1]
        elif signal == "decision_opened" and not self.passing.answers(arguments[0], self.view):
            self.asked = arguments[0]

    def begin(self, *hands, level="medium", **rules):
        bots = [Player("Bot", bot=level)] * (len(hands) - 1)
        self.session.play(Plan(stacked(*hands, **rules), (Player("You"), *bots), Staging(), "1"))

    def next_decision(self):
        self.asked = None
        self.director.watch()
        for _ in range(400):
            self.director.tick(0.25)
            if self.asked:
                break
        return self.asked


@pytest.fixture
def sitting(tmp_path):
    return Sitting(tmp_path)


def test_passing_goes_on_until_the_players_turn_and_no_further(sitting):
    sitting.begin("9C 9D", "2C 7S TC", "3C 8S TD", LONG_HAND, starter=1)
    sitting.passing.on = True
    assert sitting.next_decision()["kind"] == "play"
    assert [conduct["plays"] for conduct in sitting.view["conduct"]] == [0, 1, 1, 1]
    sitting.director.answer(sitting.asked["id"], ["9C"])
    assert sitting.next_decision()["kind"] == "challenge"


def test_passing_stops_at_anyones_last_play(sitting):
    sitting.begin("9C 9D", "2C 7S TC", "KC", LONG_HAND, starter=1, level="hard")
    sitting.passing.on = True
    assert sitting.next_decision()["kind"] == "challenge"
    assert (sitting.view["turn"], sitting.view["counts"][2], sitting.passing.on) == (2, 0, False)


def test_a_doubled_click_cannot_challenge_the_next_play(sitting):
    sitting.begin("9C 9D", "2C 7S TC", LONG_HAND, starter=1)
    first = sitting.next_decision()
    sitting.director.answer(first["id"], ["call"])
    assert sitting.next_decision()["kind"] == "challenge"
    moves = list(sitting.director.link.table.match.moves)
    sitting.director.answer(first["id"], ["call"])
    assert sitting.director.link.table.match.moves == moves


def test_the_call_timer_passes_for_the_player_but_never_plays(sitting):
    sitting.session.set_pace(1.0, call_seconds=3)
    sitting.begin("9C 9D", LONG_HAND, starter=1)
    assert [sitting.next_decision()["kind"] for _ in range(2)] == ["challenge", "play"]
    assert sitting.next_decision() is None


@pytest.mark.parametrize(("hand", "seconds"), [("2C 7S", 3), ("2C", 8)])
def test_a_last_play_gets_the_longer_look(sitting, hand, seconds):
    sitting.session.set_pace(1.0, call_seconds=3)
    sitting.begin("9C 9D", hand, starter=1)
    sitting.next_decision()
    assert sitting.limit == pytest.approx(seconds, abs=0.3)


def test_a_new_player_gets_the_fuse_and_a_settings_file_keeps_what_it_says():
    assert Settings().bluff_call_timer == 3
    assert parse('{"version": 1, "bluff_call_timer": 0}').settings.bluff_call_timer == 0


def test_the_score_runs_on_over_rematches_and_ends_with_the_table(sitting):
    sitting.begin("2C", "3C", level="hard")
    for _ in range(2):
        while asked := sitting.next_decision():
            sitting.director.answer(asked["id"], asked["default"])
        score = sitting.session.score()
        sitting.session.rematch()
    assert {row.name: row.games for row in score} == {"You": 2, "Bot": 2}
    assert sum(row.points for row in score) == sum(row.wins for row in score) == 2
    assert sitting.session.score() == score
    sitting.begin("2C", "3C")
    assert sitting.session.score() == ()


def test_a_game_continues_where_it_was_left_and_a_rematch_moves_the_start(sitting, tmp_path):
    plan = BluffChoice(("easy", "hard", "master")).plan(sitting.session.library)
    sitting.session.play(replace(plan, seed="1"))
    for _ in range(5):
        asked = sitting.next_decision()
        sitting.director.answer(asked["id"], asked["default"])
    sitting.next_decision()
    sitting.session.leave()

    later = Sitting(tmp_path)
    later.session.resume(*later.session.matches.unfinished())
    assert later.next_decision() == sitting.asked
    assert later.view == sitting.view
    starter = later.director.link.table.match.game.starter
    later.session.rematch()
    assert later.director.link.table.match.game.starter == (starter + 1) % 4


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"levels": []}, "2 to 6 players, not 1"),
        ({"levels": ["easy"] * 6}, "2 to 6 players, not 7"),
        ({"levels": ["steve"]}, "no level is called 'steve'"),
        ({"kings": ["mike", "mike", "greg"]}, "a King of his own"),
        ({"levels": ["easy"], "kings": ["easy"]}, "no King is called 'easy'"),
        ({"ranks": "any"}, "no rank rule is called 'any'"),
        ({"set_aside": "yes"}, "set_aside"),
    ],
)
def test_a_bad_choice_is_refused_with_the_reason(sitting, fields, reason):
    assert reason in sitting.session.start(BluffChoice, fields)
    assert sitting.director.link is None


def test_simulate_reports_each_players_wins_and_refuses_a_table_of_one():
    app = Typer()
    app.command()(command)
    arguments = ["--players", "Hard, medium", "--set-aside", "--matches", "6", "--json"]
    report = json.loads(CliRunner().invoke(app, arguments).stdout)
    assert (report["game"], report["players"]) == ("bluff", ["hard", "medium"])
    assert (sum(report["wins"]), report["at_play_limit"]) == (6, 0)
    held = json.loads(CliRunner().invoke(app, [*arguments, "--ranks", "Hold"]).stdout)
    assert 0 < held["called"] < 1
    assert held["called"] != report["called"]
    assert "try cycle, near, hold" in str(CliRunner().invoke(app, ["--ranks", "any"]).exception)
    assert "2 to 6 players" in str(CliRunner().invoke(app, ["--players", "hard"]).exception)
