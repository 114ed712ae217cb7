"""`simulate`, as a programmer uses it."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from goblin_bluff.content import Library
from goblin_bluff.duel import DuelRules
from goblin_bluff.simulation import Series, interval
from goblin_bluff.storage.files import data_folder

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
FAULTY = """
from goblin_bluff.ai import Bot
class Idle(Bot): pass
class Cheat(Bot):
    def decide(self, decision): return decision.answer("JOKER")
class Mute(Bot):
    def decide(self, decision): return "call"
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for module in ("sceptic", "faulty"):
        sys.modules.pop(module, None)


def test_the_manuals_bot_runs_and_the_cores_do_not_change_the_result(cli, folder):
    (folder / "sceptic.py").write_text(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1])
    command = shlex.split(re.search(r"goblin-bluff (.*sceptic:Sceptic.*)", MANUAL)[1])
    one, two = (json.loads(cli(*command, "--json", "--jobs", jobs)[1]) for jobs in (1, 2))
    assert one == two
    assert sum(one["wins"]) + one["draws"] == one["matches"] == 100
    assert min(one["wins"]) > 0


def test_the_report_has_shares_intervals_and_progress(cli):
    players = " Always_Call, never-call"
    status, out, err = cli("simulate", "duel", "--players", players, "--matches", 20)
    assert status == 0
    assert re.search(r"always-call +\d+ +[\d.]+% +[\d.]+% to [\d.]+%", out)
    assert "Played 20 of 20" in err


def test_players_take_turns_to_start_and_wins_follow_the_player():
    series = Series(DuelRules(), ("rhythm", "always-call"), 0, Library())
    assert [series.begin(n)[0].game.starter == series.seat_of(0, n) for n in range(4)] == [
        True,
        False,
    ] * 2
    assert series.play(range(30)).wins[1] > 24


def test_draws_are_counted():
    tally = Series(DuelRules(max_plays=4), ("never-call",) * 2, 0, Library()).play(range(3))
    assert (tally.matches, tally.draws, tally.wins) == (3, 3, (0, 0))


def test_the_league_plays_every_pair_of_personalities_own_ones_too(cli):
    (own := data_folder() / "content").mkdir(parents=True)
    (own / "ned.yaml").write_text("kind: personality\nname: Ned\n")
    options = ("simulate", "league", "--matches", 2, "--ruleset", "Quick", "--jobs", 1)
    league = json.loads(cli(*options, "--json")[1])
    assert league["players"][-2:] == ["judge", "ned"]
    assert sum(league["wins"]) + league["draws"] == 2 * 21
    assert len(cli(*options, "--players", "steve,greg,coin-flip")[1].splitlines()) == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players judge,nobody", "no bot is called 'nobody'; try harold"),
        ("--players judge", "needs 2 players, not 1"),
        ("--ruleset slow", "No ruleset is called 'slow'"),
        ("--modifier half-hp --modifier double-hp", "change HP in different ways"),
        ("--players judge,absent:Bot", "No module named 'absent'"),
        ("--players judge,pathlib:Path", "not a subclass"),
        ("--players judge,faulty:Idle", "does not define decide()"),
        ("--players judge,faulty:Cheat", "'JOKER' is not one of your choices"),
        ("--players judge,faulty:Mute", "must return decision.answer"),
    ],
)
def test_a_mistake_is_named(cli, folder, options, cause):
    (folder / "faulty.py").write_text(FAULTY)
    status, out, err = cli("simulate", "duel", "--matches", 2, *options.split())
    assert (status, out) == (1, "")
    assert cause in err


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_engine_benchmark_counts_decisions(cli):
    figures = json.loads(cli("bench", "engine", "--rounds", 1, "--json")[1])
    assert figures["decisions_per_cpu_second"]["goblin_bluff"] > 0
