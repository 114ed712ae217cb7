"""The review of a game of Bluff."""

from statistics import fmean

import pytest

from goblin_bluff.ai.bluff import LEVELS
from goblin_bluff.ai.bluff.insight import Insight
from goblin_bluff.bluff import BluffRules
from goblin_bluff.bluff.ranks import RANK_RULES
from goblin_bluff.content import Library
from goblin_bluff.game import Match
from goblin_bluff.review import from_events, from_record
from goblin_bluff.review.step import FACE_DOWN, Grade
from goblin_bluff.session.plain_data import plain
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
    assert (step.grade, step.odds.lie, step.odds.needed) == (grade, pytest.approx(1), None)


def test_the_odds_use_no_hindsight_and_uncalled_cards_stay_face_down():
    def step(card, *callers):
        match = rigged("5C 6C 7C", "2C 9C 9D", starter=1)
        turn(match, card, *callers)
        return steps_of(match)[0]

    assert step("2C") == step("9C")
    assert step("9C").cards == (FACE_DOWN,)
    assert step("2C", 0).odds == step("9C", 0).odds


@pytest.mark.parametrize("ranks", RANK_RULES)
def test_a_guest_gets_the_same_steps_from_events_unless_some_are_missing(ranks):
    levels = ("easy", "medium-greg", "hard", "master")
    rules = BluffRules(ranks=ranks, play_on=True, quickest_call=True)
    match, bots = Series(rules, levels, 1, LIBRARY).begin(0)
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


def review_of(habit, ranks, seed):
    """A game among medium players. Seat 0 calls "never", "always", or by the "odds"."""

    class Player0(LEVELS["medium"]):
        def __init__(self):
            super().__init__(0, seed)
            self.insight = Insight(self.sight)

        def observe(self, event):
            super().observe(event)
            self.insight.observe(event)

        def calls(self, play, luck):
            if habit != "odds":
                return habit == "always"
            return not play.left or self.insight.suspicion > 0.75

    match = Match(BluffRules(ranks=ranks, max_plays=50), seed)
    play_out(match, [Player0(), *(LEVELS["medium"](seat, seed) for seat in (1, 2, 3))])
    return from_events("bluff", 0, PEOPLE * 2, plain(match.events(0)))


@pytest.mark.parametrize("ranks", RANK_RULES)
def test_never_calling_and_always_calling_score_clearly_below_sound_play(ranks):
    reviews = {
        habit: [review_of(habit, ranks, seed) for seed in range(4)]
        for habit in ("odds", "never", "always")
    }
    score = {habit: fmean(each.score for each in found) for habit, found in reviews.items()}
    assert max(score["never"], score["always"]) < score["odds"] - 0.2
    odds = [s.odds for found in reviews.values() for each in found for s in each.steps if s.odds]
    assert all(0 <= each.lie <= 1 for each in odds)
    assert all(0.2 <= each.needed <= 0.9 for each in odds if each.needed is not None)


def test_a_call_needs_less_doubt_of_a_player_who_is_nearly_out():
    def needed(hand):
        match = rigged("5C 6C 7C 8C 9H", hand, "JC JD JH QC QD", starter=1)
        turn(match, "2C")
        return from_record(Record.of(match, (*PEOPLE, Player("C")), Staging()), 0, LIBRARY)

    far, near = (needed(hand).steps[0].odds.needed for hand in ("2C 3C 3D 4C 4D 4H", "2C 3C"))
    assert near < 0.5 < far
