"""Commands and updates that come at the worst time leave a match whole and playable."""

import pytest
from msgspec.structs import replace

from goblin_bluff.bluff import BluffRules
from goblin_bluff.duel import DuelRules, Stack
from goblin_bluff.session.bluff_choice import BluffChoice
from goblin_bluff.session.choices import YOU, DuelChoice, SideMatchChoice
from goblin_bluff.session.local import LocalLink
from goblin_bluff.side_matches import side_matches
from goblin_bluff.table import Player
from tests.support.screen import Screen


@pytest.fixture
def screen(tmp_path):
    return Screen(tmp_path)


def plan_of(screen, choice, **changes):
    return replace(choice.plan(screen.session.library), seed="1", **changes)


def at_a_call(screen, seconds):
    """A game of Bluff in which the player has just been asked whether to call."""
    screen.session.set_pace(1.0, seconds)
    screen.session.play(plan_of(screen, BluffChoice(("easy",) * 3), rules=BluffRules(starter=1)))
    assert screen.until_asked()["kind"] == "challenge"


def test_a_call_timer_switched_on_in_the_pause_starts_from_the_top(screen):
    at_a_call(screen, 0)
    screen.wait(30)
    screen.session.set_pace(1.0, 5)
    screen.wait(4.5)
    assert screen.heard("decision_closed") == []
    assert screen.signals[-1] == ("waiting_changed", [0], 5)
    screen.wait(1)
    assert screen.heard("decision_closed") == [None]


def test_a_call_timer_switched_off_in_the_pause_leaves_the_screen(screen):
    at_a_call(screen, 5)
    screen.wait(3)
    screen.session.set_pace(1.0, 0)
    screen.wait(30)
    assert screen.signals[-1] == ("waiting_changed", [0], 0)


def test_another_setting_buys_no_time(screen):
    at_a_call(screen, 5)
    screen.wait(4)
    screen.session.set_pace(2.0, 5)
    screen.wait(1.5)
    assert screen.heard("decision_closed") == [None]


def test_a_skip_in_the_frame_of_an_answer_skips_that_answers_show(screen):
    screen.session.play(plan_of(screen, DuelChoice(), rules=DuelRules(starter=1)))
    decision = screen.until_asked()
    screen.signals.clear()
    screen.director.answer(decision["id"], ["call"])
    screen.director.skip()
    screen.director.tick(0.01)
    assert {signal[2] for signal in screen.signals if signal[0] == "beat_released"} == {0}
    assert len(screen.heard("decision_opened")) == 1


@pytest.mark.parametrize("signal", ["beat_released", "view_settled", "waiting_changed"])
def test_nothing_of_a_match_is_heard_once_a_scene_has_left_it(screen, signal):
    def leave_on_signal(*heard):
        screen.signals.append(heard)
        if heard[0] == signal:
            screen.session.leave()

    screen.session.play(plan_of(screen, DuelChoice(), rules=DuelRules(starter=0)))
    screen.director.emit = leave_on_signal
    screen.director.watch()
    screen.wait(10)
    assert [heard[0] for heard in screen.signals].count(signal) == 1
    assert screen.signals[-1][0] == signal


def test_a_rejoined_table_is_drawn_before_the_moves_made_while_its_screen_opened(screen):
    screen.session.play(plan_of(screen, DuelChoice(), rules=DuelRules(starter=0)))
    screen.play(1)
    rejoined = LocalLink.resume(screen.session.kept("")[0], screen.session.library)
    backlog = [*rejoined.poll(0.0), *rejoined.poll(60.0)]
    assert backlog[-1].beats
    rejoined.poll = lambda _now: backlog
    screen.signals.clear()
    screen.director.join(rejoined)
    screen.director.watch()
    screen.director.tick(0.01)
    names = [signal[0] for signal in screen.signals]
    assert names.index("view_settled") < names.index("beat_released")


@pytest.mark.parametrize("name", side_matches())
def test_continue_asks_every_kind_of_decision_again(tmp_path, name):
    screen = Screen(tmp_path)
    rules = DuelRules(starter=1, hp=9, grudge=True, side_matches=(name,))
    caller = (YOU, Player("Caller", bot="always-call"))
    screen.session.play(plan_of(screen, DuelChoice(), rules=rules, players=caller))
    kinds = set()
    while len(kinds) < 3:  # To judge, to place, and the side match's own.
        decision, view = screen.until_asked(skipping=True), screen.heard("view_settled")[-1]
        screen = Screen(tmp_path)
        screen.session.resume(*screen.session.matches.unfinished())
        assert screen.until_asked() == decision
        assert screen.heard("view_settled") == [view]
        screen.director.answer(decision["id"], decision["options"][-1:])
        kinds.add(decision["kind"])


@pytest.mark.parametrize("stack", [None, Stack(claims=(5,))])
def test_continue_tells_of_a_stacked_deck(tmp_path, stack):
    first, second = Screen(tmp_path), Screen(tmp_path)
    first.session.play(plan_of(first, DuelChoice(), rules=DuelRules(stack=stack)))
    first.play(1)
    second.session.resume(*second.session.matches.unfinished())
    assert len(second.heard("stacked_match_resumed")) == (stack is not None)


def test_a_finished_match_is_reported_once_however_often_it_is_opened(screen):
    finished = []
    screen.session.on_finished.append(finished.append)
    screen.session.play(plan_of(screen, SideMatchChoice(name="coin_flip")))
    screen.play()
    screen.session.resume(*screen.session.matches.finished())
    screen.play()
    assert len(finished) == 1
