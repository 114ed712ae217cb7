"""The review of a game of Bluff."""

import pytest

from goblin_bluff.bluff import BluffRules
from goblin_bluff.content import Library
from goblin_bluff.review import from_events, from_record
from goblin_bluff.review.step import FACE_DOWN, Grade
from goblin_bluff.session.director import plain
from goblin_bluff.simulation import Series, play_out
from goblin_bluff.table import Player, Record, Staging
from tests.support.bluff import rigged, turn

LIBRARY = Library()
PEOPLE = (Player("A"), Player("B"))


def steps_of(match):
    return from_record(Record.of(match, PEOPLE, Staging()), 0, LIBRARY).steps


@pytest.mark.parametrize(("callers", "grade"), [((0,), Grade.SOUND), ((), Grade.MISTAKE)])
def test_an_impossible_last_play_had_to_be_called(callers, grade):
    match = rigged("2C 2D 2H 2S", "9C", starter=1)
    turn(match, "9C", *callers)
    [step] = steps_of(match)
    assert (step.grade, step.odds.lie) == (grade, pytest.approx(1))


def test_the_odds_use_no_hindsight_and_uncalled_cards_stay_face_down():
    def step(card, *callers):
        match = rigged("5C 6C 7C", "2C 9C 9D", starter=1)
        turn(match, card, *callers)
        return steps_of(match)[0]

    assert step("2C") == step("9C")
    assert step("9C").cards == (FACE_DOWN,)
    assert step("2C", 0).odds == step("9C", 0).odds


def test_a_guest_gets_the_same_steps_from_events_unless_some_are_missing():
    levels = ("easy", "medium", "hard", "master")
    match, bots = Series(BluffRules(), levels, 1, LIBRARY).begin(0)
    play_out(match, bots)
    players = tuple(Player(level, bot=level) for level in levels)
    kept = from_record(Record.of(match, players, Staging()), 1, LIBRARY)
    heard = plain(match.events(1))
    assert len(kept.steps) == sum(event["type"] == "cards_played" for event in heard)
    assert "Fair play" in kept.notes[-1].text
    assert from_events("bluff", 1, players, heard).steps == kept.steps
    for partial in (heard[8:], heard[:9] + heard[15:]):
        with pytest.raises(LookupError, match="missed part"):
            from_events("bluff", 1, players, partial)
