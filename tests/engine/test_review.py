"""The review overlay, by mouse, keyboard and pad, at the largest text size."""

import pytest

from goblin_bluff.content import Library
from goblin_bluff.review import from_record
from goblin_bluff.simulation import Series, play_out
from goblin_bluff.storage.files import data_folder
from goblin_bluff.storage.matches import Matches
from goblin_bluff.table import Player, Record, Staging

NAME = "[b]{rank}"


@pytest.fixture(scope="module")
def review():
    library = Library()
    rules = library.variant("marathon", ["double-hp"]).rules()
    match, bots = Series(rules, ("goblin-king", "mike"), 0, library).begin(0)
    play_out(match, bots)
    record = Record.of(match, (Player("You"), Player(NAME, "mike", "mike")), Staging())
    Matches(data_folder() / "matches", pytest.fail).save("long", record)
    return from_record(record, 0, library)


@pytest.fixture(scope="module")
def facts(probe, review):
    return probe("tests/engine/probes/review.gd")


def test_a_match_that_is_gone_gets_a_notice(facts):
    assert facts["missing"] == [0, ["That match is no longer kept."]]


def test_every_kind_of_input_steps_along_the_timeline(facts, review):
    *stepped, clicked = facts["places"]
    assert facts["focus"] == "Timeline"
    assert stepped == [0, 1, 2, 3, 4, len(review.steps), 0]
    assert 10 < clicked < 30
    assert facts["left_open"] == 0


def test_next_mistake_finds_the_first(facts, review):
    assert facts["first_mistake"] == 1 + [step.grade for step in review.steps].index("mistake")
    assert facts["before_the_mistake"] == facts["first_mistake"] - 1


def test_pages_show_the_review_and_nothing_hidden(facts, review):
    assert facts["score"] == f"{review.score:.0%}"
    assert [page["card"] for page in facts["pages"][1:]] == [s.cards[0] for s in review.steps]


def test_every_blank_is_filled_and_a_name_stays_text(facts):
    words = "\n".join(page["words"] for page in facts["pages"])
    assert f"{NAME} claimed a" in words
    assert "{" not in words.replace(NAME, "")


def test_the_board_keeps_one_size_that_fits_the_window(facts):
    [(width, height)] = {tuple(page["size"]) for page in facts["pages"]}
    assert width <= 1280
    assert height <= 720
