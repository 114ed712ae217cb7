"""The session as scenes meet it: commands in, signals out, and every match kept."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from goblin_bluff.menus import lists, own_record
from goblin_bluff.session.choices import DuelChoice, SideMatchChoice
from goblin_bluff.side_matches import side_matches
from goblin_bluff.side_matches.hall import side_match_pool
from tests.support.screen import Screen

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def screen(tmp_path):
    return Screen(tmp_path)


def test_nothing_is_shown_until_the_screen_watches(screen):
    screen.begin()
    screen.director.tick(60)
    assert [signal[0] for signal in screen.signals] == ["match_started"]


def test_scenes_hear_exactly_their_seats_events(screen):
    screen.begin()
    screen.play()
    record, seat = screen.session.kept("")
    told = [fact["secret" if fact.get("seat") == seat else "public"] for fact in record.facts]
    assert [event["type"] for event in screen.heard("beat_released")] == [e["type"] for e in told]
    rivals = [event for event in screen.heard("beat_released") if event.get("seat") == 1]
    assert {e["type"] for e in rivals if e.get("card") or e.get("cards")} <= {"card_revealed"}
    assert "seed" not in repr(screen.signals)
    assert len(screen.heard("match_finished")) == 1


def test_goblins_and_skipping_change_nothing_in_the_record(tmp_path):
    def record(name, modifiers=(), skipping=False, bursts=None):
        screen = Screen(tmp_path / name)
        plan = DuelChoice(opponent="judge", modifiers=modifiers).plan(screen.session.library)
        staging = plan.staging if bursts is None else replace(plan.staging, bursts=bursts)
        screen.session.play(replace(plan, seed="7", staging=staging))
        screen.play(skipping=skipping)
        return replace(screen.session.kept("")[0], staging=None)

    usual = record("usual")
    assert record("none", bursts=0) == usual
    assert record("doubled", ("double-goblins",)) == usual
    assert record("skipped", skipping=True) == usual


def test_an_illegal_answer_is_refused_and_asked_again_and_a_repeated_one_is_dropped(screen):
    screen.begin()
    decision = screen.until_asked()
    moves = screen.director.link.table.match.moves
    made = len(moves)
    screen.director.answer(decision["id"], ["nonsense"])
    screen.director.skip()
    assert screen.heard("move_refused") == ["'nonsense' is not one of your choices."]
    assert (screen.heard("decision_opened"), len(moves)) == ([decision] * 2, made)
    for _ in range(2):
        screen.director.answer(decision["id"], decision["options"][:1])
    assert len(moves) == made + 1


def test_a_rematch_alternates_the_starter(screen):
    screen.begin()
    for _ in range(2):
        screen.until_asked()
        screen.session.rematch()
    screen.until_asked()
    starters = [event["starter"] for event in screen.heard("beat_released") if "hand" in event]
    assert starters in ([0, 1, 0], [1, 0, 1])


@pytest.mark.parametrize("opponent", ["greg", "judge"])
@pytest.mark.parametrize("decisions", [1, 4, 7])
def test_a_resumed_match_goes_on_exactly_as_it_would_have(tmp_path, opponent, decisions):
    whole = Screen(tmp_path / "whole")
    whole.begin(opponent=opponent, modifiers=("grudge",))
    whole.play()

    first = Screen(tmp_path / "broken")
    first.begin(opponent=opponent, modifiers=("grudge",))
    first.play(decisions)
    second = Screen(tmp_path / "broken")
    [match_id] = second.session.matches.unfinished()
    second.session.resume(match_id)
    second.play()
    assert second.session.kept(match_id) == whole.session.kept("")
    assert second.session.matches.unfinished() == {}


def test_a_match_left_at_its_first_decision_can_be_continued(tmp_path):
    first, second = Screen(tmp_path), Screen(tmp_path)
    plan = DuelChoice().plan(first.session.library)
    first.session.play(replace(plan, rules=replace(plan.rules, starter=0)))
    decision = first.until_asked()
    second.session.resume(*second.session.matches.unfinished())
    assert second.until_asked() == decision
    assert second.heard("view_settled") == first.heard("view_settled")


def test_beginning_a_match_keeps_the_unfinished_one(screen):
    screen.begin()
    screen.play(2)
    assert screen.session.start(SideMatchChoice, {"opponent": "mike"}) == ""
    screen.play()
    matches = screen.session.matches
    assert [summary.game for summary in matches.unfinished().values()] == ["duel"]
    assert [summary.game for summary in matches.finished().values()] == ["side_match"]


def test_wins_and_losses_are_counted_by_opponent(screen):
    won = 0
    for seed in "123":
        screen.begin(seed, opponent="steve")
        screen.play()
        won += screen.heard("match_finished")[-1]["winners"] == (0,)
    history = own_record.of(screen.session.matches)
    assert history["opponents"] == {"steve": {"won": won, "lost": 3 - won, "drawn": 0}}


@pytest.mark.parametrize(
    "damage", [lambda text: text[:200], lambda text: text.replace("call", "x")]
)
def test_a_damaged_save_is_set_aside_and_the_player_is_told(tmp_path, damage):
    first = Screen(tmp_path)
    first.begin()
    first.play(4)
    [path] = tmp_path.glob("matches/unfinished/*.json")
    path.write_text(text := damage(path.read_text()))
    second = Screen(tmp_path)
    second.session.resume(path.stem)
    assert [signal[0] for signal in second.signals] == ["notice_raised"]
    assert [kept.read_text() for kept in path.parent.iterdir()] == [text]
    assert second.session.matches.unfinished() == {}


def test_play_goes_on_when_nothing_can_be_saved(tmp_path):
    (tmp_path / "matches").write_text("a file where the folder should be")
    screen = Screen(tmp_path)
    screen.begin()
    screen.play()
    assert len(screen.heard("match_finished")) == 1
    assert 1 <= len(screen.heard("notice_raised")) <= 2


def test_the_stored_samples_of_version_1_open_whole(tmp_path):
    shutil.copytree(FIXTURES / "data-1", tmp_path, dirs_exist_ok=True)
    screen = Screen(tmp_path)
    assert screen.session.choices.recall("duel")["modifiers"] == ["grudge"]
    [finished] = screen.session.matches.finished()
    assert screen.session.kept(finished)[0].replay().outcome.reason == "knockout"
    [unfinished] = screen.session.matches.unfinished()
    screen.session.resume(unfinished)
    screen.play()
    assert (len(screen.heard("match_finished")), screen.heard("notice_raised")) == (1, [])


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"opponent": "nobody"}, "No personality is called 'nobody'"),
        ({"modifiers": ["double-hp", "half-hp"]}, "change HP in different ways"),
        ({"side_match": "darts"}, "no side match is called 'darts'"),
        ({"ruleset": 3}, "$.ruleset"),
    ],
)
def test_a_bad_choice_is_explained_and_starts_nothing(screen, choice, cause):
    assert cause in screen.session.start(DuelChoice, choice)
    assert screen.signals == []


def test_set_up_is_told_which_modifiers_are_excluded_and_why(screen):
    preview = lists.duel_preview(screen.session.library, {"modifiers": ["grudge", "half-hp"]})
    assert preview["rules"]["hp"] == 3
    assert set(preview["excluded"]) == {"double-hp", "no-side-matches", "comedy"}
    assert preview["excluded"]["double-hp"] == {
        "template": "{one} and {two} change HP in different ways.",
        "one": "Double HP",
        "two": "Half HP",
    }


def test_timed_side_matches_can_be_left_out():
    assert side_match_pool("random", timed=True) == tuple(side_matches())
    for choice in ("random", *side_matches()):
        assert not any(side_matches()[name].TIMED for name in side_match_pool(choice, timed=False))
