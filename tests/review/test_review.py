"""The review: from one seat, by the odds, and with no secret in it."""

import re
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from goblin_bluff.ai.roster import create_bot
from goblin_bluff.cards import RANK_OF, RESET
from goblin_bluff.content import Library
from goblin_bluff.duel import DuelRules, Stack
from goblin_bluff.duel.effects.charms.events import AnswerForced
from goblin_bluff.game import Match
from goblin_bluff.menus.reviewing import review_of
from goblin_bluff.review import ReviewError, from_events, from_record
from goblin_bluff.review.grading import grade
from goblin_bluff.session.current import Session
from goblin_bluff.session.plan import Plan
from goblin_bluff.side_matches import SideMatchRules
from goblin_bluff.simulation import Series, play_out
from goblin_bluff.simulation.study import study
from goblin_bluff.table import Intro, Player, Record, Staging
from tests.support.charms import charmed
from tests.support.matches import only, play

LIBRARY = Library()
PLAYERS = (Player("You"), Player("Memory Mike", "mike", "mike"))
SMUGGLER = LIBRARY.variant("smuggler").rules()
SERIES = Series(DuelRules(deck=24, hand=3, hp=7, grudge=True), ("greg", "mike"), 0, LIBRARY)


@pytest.fixture(scope="module")
def match():
    match, bots = SERIES.begin(0)
    play_out(match, bots)
    return match


@pytest.fixture(scope="module")
def smuggled():
    match, bots = Series(SMUGGLER, ("greedy", "harold"), 0, LIBRARY).begin(0)
    play_out(match, bots)
    return match


def reviewed(match, players=PLAYERS):
    return from_record(Record.of(match, players, Staging()), 0, LIBRARY)


def texts(phrases):
    return " ".join(phrase.text for phrase in phrases)


def one_claim(mine, card, answer):
    stack = Stack((tuple(mine.split()), (card,)), ("TD",), (12,))
    match = Match(DuelRules(stack=stack, starter=1), 0)
    play(match, card, answer)
    return reviewed(match)


def test_every_play_has_a_step_and_answers_and_needless_lies_are_graded(match):
    review = reviewed(match)
    plays = [step for step in review.steps if step.cards != (RESET,)]
    assert len(plays) == match.view(0).plays == len(review.steps) - 1
    needless = [s for s in plays if s.seat == 0 and s.lie and s.rank in map(RANK_OF.get, s.hand)]
    assert needless
    assert all(step.grade in ("close", "mistake") for step in needless)
    assert [s for s in plays if s.grade] == [s for s in plays if s.seat == 1 or s in needless]
    assert sum(review.grades.values()) == sum(step.seat == 1 for step in plays) + len(needless)


@pytest.mark.parametrize("played", ["match", "smuggled"])
def test_every_blank_in_a_phrase_has_a_value(played, request):
    review = reviewed(request.getfixturevalue(played))
    phrases = [review.verdict, *review.notes]
    for step in review.steps:
        phrases += [step.headline, step.caption, step.result, step.verdict, *step.notes]
        phrases += [odds.why for odds in (step.odds, step.risk) if odds and odds.why]
    assert all(set(re.findall(r"{(\w+)}", p.text)) <= set(p.values) for p in phrases)


def test_the_computers_odds_are_those_he_had_at_the_table(match):
    review = reviewed(match)
    mike = Series(SERIES.rules, ("mike", "greg"), 0, LIBRARY)
    mike.begin, mike.seat_of = SERIES.begin, lambda *_: 1
    stated = [answer.stated for answer, _ in study([mike], 1).answers]
    own = [step for step in review.steps if step.seat == 0 and step.rank]
    assert [step.odds.lie for step in own] == stated
    assert all(step.called == (step.odds.lie > step.odds.needed) for step in own)
    assert "Fair play" in texts(review.notes)


def test_a_believed_card_leaves_no_trace():
    truth, lie = (one_claim("QC 2C 3C 4C 5C", card, "believe") for card in ("QH", "9H"))
    assert truth == lie
    assert truth.steps[0].cards == ("",)


@pytest.mark.parametrize(
    ("mine", "given"), [("QC QD QS 2C 3C", "sound"), ("2C 3C 4C 5C 6C", "mistake")]
)
def test_luck_does_not_change_a_grade(mine, given):
    [unlucky], [lucky] = (one_claim(mine, card, "call").steps for card in ("QH", "9H"))
    assert (unlucky.grade, unlucky.odds) == (lucky.grade, lucky.odds)
    assert lucky.grade == given
    assert "luck" in unlucky.verdict.text + lucky.verdict.text


@pytest.mark.parametrize(
    ("lie", "call", "believe"),
    [
        (0.3, "mistake", "sound"),
        (0.52, "close", "sound"),
        (0.65, "sound", "close"),
        (0.9, "sound", "mistake"),
    ],
)
def test_grades(lie, call, believe):
    assert (grade(lie, 0.6, called=True), grade(lie, 0.6, called=False)) == (call, believe)


def test_an_unfinished_match_keeps_the_computers_odds_back(match):
    begun = Match(match.rules, match.seed)
    for move in match.moves[:8]:
        begun.play(move)
    assert [step.odds for step in reviewed(begun).steps if step.seat == 0] == [None, None]


def test_a_bot_that_has_changed_is_not_put_words_into(match):
    review = reviewed(match, (PLAYERS[0], replace(PLAYERS[1], bot="steve")))
    assert not any(step.odds for step in review.steps if step.seat == 0)
    assert "plays differently" in texts(review.notes)
    assert "Fair play" not in texts(review.notes)


@pytest.mark.parametrize("played", ["match", "smuggled"])
def test_a_guest_gets_the_same_grades_from_events_alone(played, request, tmp_path):
    match, session = request.getfixturevalue(played), Session(tmp_path)
    session.director.link = SimpleNamespace(
        intro=Intro("duel", 0, PLAYERS, Staging(), False), record=lambda: None
    )
    session.director.heard = msgspec.to_builtins(match.events(0))
    unaudited = reviewed(match, (Player("You"), Player("Ann")))
    assert review_of(session, "")["steps"] == msgspec.to_builtins(unaudited.steps)


@pytest.mark.parametrize("missed", [slice(0, 1), slice(0, 30), slice(1, 3), slice(8, 40)])
def test_a_guest_who_missed_events_is_told(match, missed):
    heard = msgspec.to_builtins(match.events(0))
    del heard[missed]
    with pytest.raises(ReviewError, match="missed part"):
        from_events("duel", 0, PLAYERS, heard)


def test_the_match_on_the_table_is_reviewed_side_matches_and_all(tmp_path):
    session = Session(tmp_path)
    rules = DuelRules(grudge=True, side_matches=("poker", "memory"))
    session.play(Plan(rules, (Player("Steve", "steve", "steve"),) * 2, Staging(), "1"))
    link = session.director.link
    for now in range(0, 20_000, 60):
        link.table.advance(now)
    review = review_of(session, "")
    assert "SideMatchEnded" in repr(link.table.match.facts)
    assert len(review["steps"]) >= link.table.match.view(0).plays
    assert review["notes"][-1]["text"].startswith("Fair play")


def test_what_cannot_be_reviewed_says_why(tmp_path):
    assert review_of(Session(tmp_path), "gone") == {"error": "That match is no longer kept."}
    match = Match(SideMatchRules(name="roulette"), 0)
    play_out(match, [create_bot("side_match", "mike", seat, 0, LIBRARY) for seat in (0, 1)])
    with pytest.raises(ReviewError, match="has no review"):
        reviewed(match)


def test_calling_a_certain_truth_is_a_mistake_however_cheap():
    assert grade(0.0, 0.06, called=True) == "mistake"


def smuggling(mine, his, claims, *picks, starter=0):
    stack = Stack(
        (tuple(mine.split()), tuple(his.split())),
        ("2D", "2H", "3D", "3H", "4D", "4H", "2S", "3S", "4S"),
        claims,
    )
    match = Match(replace(SMUGGLER, stack=stack, starter=starter), 0)
    play(match, *picks)
    return reviewed(match).steps


@pytest.mark.parametrize("answer", ["believe", "call"])
def test_a_lie_is_graded_by_what_it_could_gain_and_not_by_its_luck(answer):
    [high], [low] = (smuggling("AS 9C 9D 9H 2C", "", (9,), card, answer) for card in ("AS", "2C"))
    assert (high.grade, high.verdict.text) == ("sound", "A sound bluff")
    assert low.grade == "mistake"
    assert low.risk.needed < low.risk.lie == high.risk.lie < high.risk.needed


def test_the_truth_becomes_a_mistake_as_a_king_goes_on_believing():
    cards = ["9C", "5C", "9D", "5D", "9H", "5H", "9S", "5S"]
    turns = [pick for card in cards for pick in (card, "believe")]
    steps = smuggling("AS 9C 9D 9H 9S", "5C 5D 5H 5S", (9, 5) * 4, *turns)[::2]
    assert steps[3].risk.lie < steps[0].risk.lie
    assert steps[3].verdict.text == "This was the time to lie"


def test_a_spill_turns_up_the_lies_in_it_and_changes_no_grade():
    turns = ["AS", "believe", "9C", "believe", "7C", "believe", "9D", "believe", "KS", "believe"]
    game = ("9C 9D 9H 2C 3C", "AS KS 7C", (5, 9, 7, 9, 6))
    before = smuggling(*game, *turns[:-2], starter=1)[::2]
    after = smuggling(*game, *turns, starter=1)[::2]
    assert [step.cards for step in before] == [("",), ("",)]
    assert [step.cards for step in after] == [("AS",), ("",), ("KS",)]
    assert [(s.grade, s.odds) for s in before] == [(s.grade, s.odds) for s in after[:2]]


def test_the_chance_that_a_call_needs_is_explained(match, smuggled):
    for played, side in ((match, "believing is free"), (smuggled, "fills their sack")):
        reasons = [step.odds.why for step in reviewed(played).steps if step.seat == 1 and step.rank]
        assert all(reasons)
        assert side in texts(reasons)


@pytest.mark.parametrize("seed", range(3))
def test_a_duel_with_charms_is_reviewed_and_forced_answers_are_not_graded(seed):
    own, rival = "bailiffs-hook forked-tongue sleight tin-halo", "red-rag shaving-mirror steve"
    match = Match(charmed(own, rival, hp=(5, 5), max_plays=16), seed)
    play_out(match, [create_bot("duel", "mike", seat, match.seed, LIBRARY) for seat in (0, 1)])
    steps = [step for step in reviewed(match).steps if step.rank]
    forced = [event.seat for event in only(match.events(0), AnswerForced)]
    assert len(steps) == match.view(0).plays
    assert sum(step.seat == 1 and not step.grade for step in steps) == forced.count(0)
    own_plays = [step for step in steps if step.seat == 0]
    assert sum(step.odds is None for step in own_plays) == forced.count(1)
    assert all(s.called == (s.odds.lie > s.odds.needed) for s in own_plays if s.odds)
