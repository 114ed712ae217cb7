"""The lessons, the manual and the Ladder in the engine: by gamepad, with the largest text."""

import pytest

from goblin_bluff.content import Library
from goblin_bluff.ladder import campaign
from goblin_bluff.manual import chapters
from goblin_bluff.storage.files import data_folder
from goblin_bluff.storage.progress import Progress
from tests.learning.rigging import last_play
from tests.support.saves import kept_matches


@pytest.fixture(scope="module")
def facts(probe):
    *beaten, top = (rung.opponent for rung in campaign().rungs)
    Progress(data_folder() / "ladder.json", print).add(beaten)
    kept_matches().save("rigged", last_play(top, win=True))
    return probe("tests/engine/probes/learning.gd")


def test_the_offer_takes_no_focus_but_can_be_reached_and_leads_on_to_a_duel(facts):
    assert facts["first_focus"] == "Continue"
    assert facts["offer"] == "Accept"
    assert facts["offered_next"] == "Deal Me In"


def test_following_the_pointer_finishes_each_lesson_uncounted(facts):
    assert facts["duel"] == {"steps": [True] * 4, "offers": "Ladder"}
    assert facts["smuggler"] == facts["duel"]
    assert facts["bluff"] == {"steps": [True] * 4, "offers": "Bluff"}
    assert facts["saved_after_lessons"] == 1, "only the rigged rung"


def test_the_cursor_starts_on_the_card_that_the_coach_asks_for(facts):
    assert set(facts["cursor_on_lit_card"]) == {True}


def test_leafing_through_the_manual_shows_every_passage_whole(facts):
    book = chapters(Library())
    written = {p.text.format(call="Call Bluff", **p.facts) for c in book for p in c.passages}
    assert facts["manual"] == dict.fromkeys(written, True)
    assert facts["last_chapter"] == book[-1].tab


def test_the_road_passes_the_rungs_in_order_and_every_parley_fits(facts):
    assert facts["road"] == sorted(set(facts["road"]))
    assert facts["parleys_fit"] == [True] * len(campaign().rungs)


def test_the_last_win_leads_through_the_ending_back_to_the_map(facts):
    assert facts["map_focus"] == "6. Royal Judge, Next"
    assert (facts["verdict"], facts["ending"], facts["coronation"]) == ("Victory!", "Ending", True)
