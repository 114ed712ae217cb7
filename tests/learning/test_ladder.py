"""The Royal Ladder: its rungs, and wins that count however they were reached."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from goblin_bluff.cards import RESET
from goblin_bluff.content import Library, Personality
from goblin_bluff.game import Match
from goblin_bluff.ladder import Climb, campaign
from goblin_bluff.session.current import Session
from goblin_bluff.side_matches import side_matches
from tests.learning.rigging import last_play

ROOT = Path(__file__).parents[2]
RUNGS = {rung.opponent: rung for rung in campaign().rungs}
FIRST, SECOND, THIRD, *_, LAST = RUNGS


def launch(folder):
    session = Session(folder)
    session.told = []
    session.director.emit = lambda *signal: session.told.append(signal)
    return session


def call(session):
    """Make the deciding call, and show none of what follows."""
    session.director.watch()
    session.director.tick(0.0)
    decision = next(
        signal[1] for signal in reversed(session.told) if signal[0] == "decision_opened"
    )
    session.director.answer(decision["id"], ["call"])


def finish(session, rung, *, win, **staging):
    session.matches.save(name := f"{rung}-{len(session.told)}", last_play(rung, win, **staging))
    session.resume(name)
    call(session)


def states(climb):
    return [rung["state"] for rung in climb.rungs()]


def test_the_kings_stand_in_order_of_strength_each_in_his_own_arena():
    assert list(RUNGS) == list(Library().all(Personality))
    arenas = [rung.arena for rung in RUNGS.values()]
    assert len(set(arenas)) == len(arenas)
    assert all((ROOT / "scenes" / "arenas" / arena / "arena.tscn").exists() for arena in arenas)


def test_the_reset_card_is_dealt_to_the_player_whoever_starts_and_they_are_told():
    [rung] = [rung for rung in RUNGS.values() if rung.dealt]
    for starter in (0, 1):
        match = Match(replace(rung.plan(Library()).rules, starter=starter), seed=starter)
        assert RESET in match.view(0).hand
        assert match.events(0)[0].stacked
    assert any("stacked" in line.get("coach", "") for line in rung.before)


@pytest.mark.parametrize("timed", [True, False])
def test_grudges_bring_every_listed_side_match_that_the_setting_allows(timed):
    rules = [rung.plan(Library(), timed=timed).rules for rung in RUNGS.values()]
    met = {name for each in rules if each.grudge for name in each.side_matches}
    listed = {name for rung in RUNGS.values() for name in rung.side_matches}
    assert len(listed) >= 9
    assert met == {name for name in listed if timed or not side_matches()[name].TIMED}


def test_a_win_opens_the_next_rung_and_a_beaten_one_stays_open(tmp_path):
    climb = Climb(session := launch(tmp_path))
    with pytest.raises(ValueError, match="Beat the Kings before him"):
        climb.play(SECOND, timed=True)
    with pytest.raises(ValueError, match="no rung called 'fox'"):
        climb.play("fox", timed=True)
    finish(session, FIRST, win=True)
    assert states(climb)[:3] == ["beaten", "next", "locked"]
    for name in (SECOND, FIRST):
        climb.play(name, timed=True)
        assert session.director.link.intro.staging.stage == name
    finish(session, FIRST, win=False)
    assert states(climb)[0] == "beaten"


def test_defeats_bring_the_hints_in_turn_and_casual_wins_count_for_nothing(tmp_path):
    climb = Climb(session := launch(tmp_path))
    hints = []
    for _ in RUNGS[FIRST].hints:
        finish(session, FIRST, win=False)
        hints.append(climb.aftermath(FIRST, won=False)["lines"][-1]["words"])
    finish(session, FIRST, win=True, occasion="casual")
    assert tuple(hints) == RUNGS[FIRST].hints
    assert states(climb)[0] == "next"


def test_a_win_counts_if_continued_from_the_title_and_killed_before_it_is_shown(tmp_path):
    finish(launch(tmp_path), FIRST, win=True)
    assert states(Climb(launch(tmp_path)))[:2] == ["beaten", "next"]
    shutil.rmtree(tmp_path / "matches")
    assert states(Climb(launch(tmp_path)))[:2] == ["beaten", "next"]


def test_the_map_resumes_a_rungs_unfinished_duel(tmp_path):
    climb = Climb(session := launch(tmp_path))
    session.matches.save("half-played", last_play(FIRST, True))
    assert [rung["saved"] for rung in climb.rungs()][:2] == [True, False]
    climb.resume(FIRST)
    call(session)
    assert (climb.rungs()[0]["state"], climb.rungs()[0]["saved"]) == ("beaten", False)


def test_only_the_top_rung_crowns(tmp_path):
    climb = Climb(session := launch(tmp_path))
    for name in RUNGS:
        assert not climb.complete
        finish(session, name, win=True)
    assert [name for name in RUNGS if climb.aftermath(name, won=True)["crowns"]] == [LAST]
    assert not climb.aftermath(LAST, won=False)["crowns"]
    assert climb.aftermath("a rung since removed", won=True) == {}


def test_the_first_format_still_reads(tmp_path):
    shutil.copy(ROOT / "tests" / "fixtures" / "data-1" / "ladder.json", tmp_path)
    climb = Climb(launch(tmp_path))
    assert {name for name in RUNGS if climb.state(name) == "beaten"} == {"harold", "goblin-king"}


def test_damaged_progress_is_set_aside_and_mended_from_the_kept_matches(tmp_path):
    finish(launch(tmp_path), FIRST, win=True)
    (tmp_path / "ladder.json").write_text('{"version": 1, "beaten": 3}')
    climb = Climb(session := launch(tmp_path))
    assert [signal[0] for signal in session.told] == ["notice_raised"]
    assert (tmp_path / "ladder.json.damaged-1").exists()
    assert climb.state(FIRST) == "beaten"


def test_newer_progress_is_left_alone_and_the_climb_goes_on(tmp_path):
    (path := tmp_path / "ladder.json").write_text('{"version": 99}')
    climb = Climb(session := launch(tmp_path))
    finish(session, FIRST, win=True)
    assert (climb.state(SECOND), json.loads(path.read_text())) == ("next", {"version": 99})


def test_two_copies_of_the_game_keep_each_others_wins(tmp_path):
    one, other = launch(tmp_path), launch(tmp_path)
    Climb(one), Climb(other)
    finish(one, FIRST, win=True)
    finish(other, THIRD, win=True)
    assert set(json.loads((tmp_path / "ladder.json").read_text())["beaten"]) == {FIRST, THIRD}


def test_starting_over_locks_the_rungs_for_good_and_keeps_the_duels(tmp_path):
    session = launch(tmp_path)
    climb = Climb(session)
    finish(session, FIRST, win=True)
    climb.play(SECOND, timed=True)
    session.director.watch()
    session.director.tick(0.0)
    climb.start_over()
    again = Climb(session := launch(tmp_path))
    assert states(again)[:2] == ["next", "locked"]
    assert not any(rung["saved"] for rung in again.rungs())
    assert len(session.matches.finished()) == 1
    session.told.append(("another name for the save",))
    finish(session, FIRST, win=True, attempt=2)
    assert states(Climb(launch(tmp_path)))[:2] == ["beaten", "next"]
