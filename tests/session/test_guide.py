"""The coach leads a newcomer from a first duel to Smuggler, the Long Con and friends."""

from goblin_bluff.lesson import Tutor
from goblin_bluff.menus import guide
from goblin_bluff.runs import Runner
from goblin_bluff.session.choices import DuelChoice
from tests.support.screen import Screen


def test_each_thing_done_or_refused_leads_to_the_next(tmp_path):
    screen = Screen(tmp_path)
    session, tutor = screen.session, Tutor(screen.session)
    assert guide.suggestion(session, tutor).lesson == "duel"
    guide.note_answer(session, tutor, "lesson")
    for expected in ("first-duel", "smuggler"):
        suggested = guide.suggestion(session, tutor)
        assert (suggested.id, session.start(DuelChoice, suggested.duel)) == (expected, "")
        screen.play()
    assert guide.suggestion(session, tutor).id == "long-con"
    Runner(session).start({})
    assert guide.suggestion(session, tutor).id == "friends"
    guide.note_answer(session, tutor, "friends")
    later = Screen(tmp_path).session
    assert guide.suggestion(later, Tutor(later)) is None
