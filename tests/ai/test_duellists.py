"""The personalities and habits: fair, resumable, and at home under any rules."""

import math

import pytest
from msgspec.structs import replace

from goblin_bluff.ai.duel import Duellist, names
from goblin_bluff.ai.duel.reader import Reader
from goblin_bluff.ai.duel.risk import worthwhile
from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.ai.roster import create_bot
from goblin_bluff.cards import RESET
from goblin_bluff.content import Library, Personality
from goblin_bluff.content.personality import Insight
from goblin_bluff.duel import DuelRules, Stack
from goblin_bluff.game import Match
from goblin_bluff.simulation import Series, play_out
from goblin_bluff.simulation.study import study
from tests.support.matches import asked, play, random_steps

LIBRARY = Library()
PERSONALITIES = list(LIBRARY.all(Personality))
pytestmark = pytest.mark.filterwarnings("error")  # numpy only warns of a division by zero

SQUARE = Stack(hands=(("KC", "KD"), ("KH", "KS")), claims=(13,) * 4)
ODD_RULES = {
    "tiny deck": DuelRules(deck=8, hand=3, hp=9, max_plays=60),
    "one card": DuelRules(deck=8, hand=1, hp=9, max_plays=60),
    "huge hands": DuelRules(hand=25, max_plays=40),
    "always own claims": DuelRules(deck=12, hand=2, own_claim_one_in=1, max_plays=40),
    "impossible claims": DuelRules(
        hand=1, own_claim_one_in=1, max_plays=20, stack=Stack(claims=(2,) * 20)
    ),
    "square": DuelRules(stack=SQUARE, max_plays=20),
    "reset dealt": DuelRules(hand=1, stack=Stack(hands=((RESET,), ())), max_plays=20),
    "grudge": DuelRules(grudge=True, damage=2, hp=9),
}


def seated(name, match, seat):
    bot = create_bot("duel", name, seat, match.seed, LIBRARY)
    for event in match.events(seat):
        bot.observe(event)
    return bot


def stacked(mine, his, draws, claims, starter=1, seed=0):
    stack = Stack((tuple(mine.split()), tuple(his.split())), tuple(draws.split()), claims)
    return Match(DuelRules(stack=stack, starter=starter, hp=20), seed)


def reading(name, match):
    return seated(name, match, 0).explain(asked(match)).reading


@pytest.mark.parametrize("rules", ODD_RULES.values(), ids=ODD_RULES)
def test_every_bot_copes_with_odd_rules_and_states_real_chances(rules):
    everyone = names(LIBRARY)
    rivals = everyone[1:] + everyone[:1]
    pairs = zip(everyone, rivals, strict=True)
    found = study([Series(rules, pair, pair[0], LIBRARY) for pair in pairs], 2)
    stated = [answer.stated for answer, _ in found.answers if answer.stated is not None]
    assert stated
    assert all(0 <= chance <= 1 for chance in stated)


@pytest.mark.parametrize("name", PERSONALITIES)
def test_a_bot_told_the_same_events_afresh_decides_the_same(name):
    match, bots = Series(DuelRules(deck=20, hand=3), (name, "greg"), 1, LIBRARY).begin(0)
    play_out(match, bots)
    again = Match(match.rules, match.seed)
    for move in match.moves:
        if move.seat == 0:
            assert seated(name, again, 0).decide(asked(again)) == move
        again.play(move)


@pytest.mark.parametrize("name", PERSONALITIES)
def test_hidden_cards_cannot_reach_a_judgement(name):
    judgements = []
    for his, card in (("QH 2C 3C 4C 5C", "QH"), ("9H 9D 8C 7C 6C", "9H")):
        match = stacked("QS AC AD AH AS", his, "TD", (12,))
        play(match, card)
        judgements.append(seated(name, match, 0).explain(asked(match)))
    assert judgements[0] == judgements[1] is not None


@pytest.mark.parametrize("held", range(5))
def test_the_first_claim_has_the_exact_odds(held):
    mine = ["QC", "QD", "QH", "QS"][:held] + ["2C", "3C", "4C", "5C", "6C"][held:]
    match = stacked(" ".join(mine), "9H", "TD", (12,))
    play(match, "9H")
    # Six of 47 unseen cards, weighed by the chance that the claim was copied from them.
    ways = [math.comb(4 - held, n) * math.comb(43 + held, 6 - n) for n in range(5)]
    weights = [count * (0.75 / 13 + 0.25 * n / 6) for n, count in enumerate(ways)]
    assert reading("judge", match).lacks == pytest.approx(weights[0] / sum(weights), abs=0.005)


@pytest.mark.parametrize("seed", range(6))
def test_a_bot_counts_as_the_tracker_does_when_squares_span_a_shuffle(seed):
    match = Match(DuelRules(deck=8, hand=2, hp=30, max_plays=80), seed)
    sight, told = Sight(0), 0
    for _ in random_steps(match, seed):
        heard, view = match.events(0), match.view(0)
        for event in heard[told:]:
            sight.observe(event)
        told = len(heard)
        assert view.claim is None or sight.known(view.claim) == view.known


def test_a_lie_about_a_rank_is_remembered_by_mike_and_not_by_harold():
    match = stacked("2C 3C 4C 5C 6C", "9H 9D", "TD TC TH", (12, 2, 12))
    play(match, "9H", "call", "2C", "believe", "9D")
    assert reading("mike", match).lacks > 0.7
    assert reading("harold", match).lacks < 0.5


def test_the_reset_card_wipes_what_was_learned():
    readings = []
    for answer in ("call", "believe"):
        match = stacked("2C 3C 4C 5C 6C", "9H 9D", "TD TC RESET", (12, 2, 5, 12))
        play(match, "9H", answer, "2C", answer, RESET, "9D")
        readings.append(reading("judge", match))
    assert readings[0] == readings[1]


@pytest.mark.parametrize("name", ["mike", "judge"])
def test_a_rhythm_of_truth_then_bluff_is_heard(name):
    his = "2C 3C 4C 5C 6C"
    draws = "7C AC 8C AD 9C AH TC AS JC KC QC KD 7D KH 8D KS 9D QD TD QH JD QS 7H JH 8H JS 9H"
    cards = (his + " " + " ".join(draws.split()[::2])).split()[:14]
    truths = ["23456789TJQ".index(card[0]) + 2 for card in cards]
    claims = [rank if turn % 2 == 0 else turn // 2 + 2 for turn, rank in enumerate(truths)]
    match = stacked("2H 3H 4H 5H 6H", his, draws, tuple(r for c in claims for r in (c, 14)))
    bluffs = []
    for card in cards:
        play(match, card)
        bluffs.append(reading(name, match).bluff)
        play(match, "call")
        play(match, asked(match).options[-1], "believe")
        if len(bluffs) == 13:
            break
    assert bluffs[11] > 2 * bluffs[1]
    assert bluffs[11] > 5 * bluffs[12]


def test_the_judge_is_more_patient_with_a_king_who_never_calls():
    needed = {}
    for habit in ("always-call", "never-call"):
        rules = DuelRules(hp=50, max_plays=16, stack=Stack(hands=((RESET,), ())))
        match, bots = Series(rules, ("harold", habit), 0, LIBRARY).begin(0)
        play_out(match, bots)
        reader = Reader(0, 1, Insight(calls=True))
        for event in match.events(0):
            reader.observe(event)
        needed[habit] = worthwhile(reader)
    assert 0.5 < needed["always-call"] < needed["never-call"] - 0.05


@pytest.mark.parametrize(
    ("name", "claim", "card"),
    [("judge", 2, "2C"), ("judge", 9, RESET), ("harold", 2, RESET), ("coin-flip", 2, RESET)],
)
def test_only_the_careful_keep_the_reset_card_for_a_forced_lie(name, claim, card):
    match = stacked("2C 3C 4C 5C 6C", "", RESET, (claim,), starter=0)
    assert seated(name, match, 0).decide(asked(match)).picks == (card,)


@pytest.mark.parametrize("name", ["judge", "seen-two"])
def test_a_forced_lie_is_told_with_a_spare_card(name):
    match = stacked("2C 3C 5D 5C 6C", "", "7D", (9,), starter=0)
    assert seated(name, match, 0).decide(asked(match)).picks[0] in ("5D", "5C")


@pytest.mark.parametrize(
    ("habit", "answers"),
    [
        ("always-call", "call call call"),
        ("never-call", "believe believe believe"),
        ("holds-one", "believe call call"),
        ("seen-two", "believe believe call"),
    ],
)
def test_habits_call_by_their_rule(habit, answers):
    match = stacked("QC 3C 4C 5C 6C", "9H QH 8D", "TD TC TH TS JD", (2, 3, 12, 4, 12))
    given = []
    for his, mine in (("9H", "3C"), ("QH", "4C"), ("8D", None)):
        play(match, his)
        given += seated(habit, match, 0).decide(asked(match)).picks
        if mine:
            play(match, "call", mine, "believe")
    assert given == answers.split()


@pytest.mark.parametrize("name", ["deleted-dave", "os:abort", "this:Bot"])
def test_an_unknown_name_gets_the_stand_in_and_is_never_imported(name, capsys):
    bot = create_bot("duel", name, 1, 0, LIBRARY)
    assert bot.duellist.personality == LIBRARY.get(Personality, "mike")
    assert capsys.readouterr().out == ""


def test_a_profile_at_its_limits_still_plays():
    judge = LIBRARY.get(Personality, "judge")
    wild = replace(judge, memory=0.0, insight=Insight(0.5, 0.5, True))
    match = Match(DuelRules(deck=8, hand=2, side_matches=()), 3)
    assert play_out(match, [Duellist(seat, seat, wild) for seat in (0, 1)]).winners
