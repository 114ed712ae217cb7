"""The coach leads a newcomer from a first duel to Smuggler, the Long Con and friends."""

from goblin_bluff.content import Library
from goblin_bluff.ladder import campaign
from goblin_bluff.lesson import Tutor
from goblin_bluff.menus.guide import LESSON, Guide
from goblin_bluff.runs import Runner
from goblin_bluff.session.choices import DuelChoice
from tests.support.screen import Screen


def test_each_thing_done_or_refused_leads_to_the_next(tmp_path):
    screen = Screen(tmp_path)
    session, guide = screen.session, Guide(screen.session)
    assert guide.suggestion().lesson == "duel"
    guide.note_answer("lesson")
    for expected in ("first-duel", "smuggler"):
        suggested = guide.suggestion()
        assert (suggested.id, session.start(DuelChoice, suggested.duel)) == (expected, "")
        screen.play()
    assert guide.suggestion().id == "long-con"
    Runner(session).start({})
    assert guide.suggestion().id == "friends"
    guide.note_answer("friends")
    assert Guide(Screen(tmp_path).session).suggestion() is None


def test_the_lesson_is_offered_through_the_first_launch_until_one_is_begun(tmp_path):
    guide = Guide(session := Screen(tmp_path).session)
    assert (guide.suggestion(), guide.suggestion()) == (LESSON, LESSON)
    assert Guide(Screen(tmp_path).session).suggestion() != LESSON
    Tutor(session).start("bluff")
    assert guide.suggestion() != LESSON


def test_a_rung_of_the_ladder_names_its_ruleset_too():
    assert all(rung.plan(Library()).staging.ruleset == rung.ruleset for rung in campaign().rungs)
