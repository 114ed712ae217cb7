"""The Kings in the Long Con: they allow for charms on both sides, and use their tricks."""

from random import Random

import pytest

from goblin_bluff.ai.roster import create_bot
from goblin_bluff.content import Library
from goblin_bluff.duel import Stack
from goblin_bluff.game import Match
from goblin_bluff.simulation import play_out
from tests.support.charms import BOOK, HELD, charmed
from tests.support.matches import asked, play

LIBRARY = Library()
KINGS = list(BOOK.kings)
pytestmark = pytest.mark.filterwarnings("error")


def table(own, rival, hands, claims, *picks, starter, hp=(9, 9)):
    """Seat 0 is the King under test, and holds `own`."""
    stack = Stack(tuple(tuple(hand.split()) for hand in hands), ("2D", "2H", "3D", "3H"), claims)
    match = Match(charmed(own, rival, starter=starter, stack=stack, hp=hp), seed=0)
    play(match, *picks)
    return match


def seated(name, match, seed=0):
    bot = create_bot("duel", name, 0, seed, LIBRARY)
    for event in match.events(0):
        bot.observe(event)
    return bot


def picks(name, match, seeds=4):
    return {seated(name, match, seed).decide(asked(match)).picks[0] for seed in range(seeds)}


def needed(own, rival):
    match = table(own, rival, ("2C 3C 4C 5C 6C", "QH"), (12,), "QH", starter=1)
    return seated("judge", match).explain(asked(match)).needed


def test_a_call_needs_better_odds_against_a_trap_and_worse_with_a_pardon():
    plain = needed("", "")
    assert needed("", "mousetrap") > plain + 0.1
    assert needed("royal-pardon", "") < plain - 0.1
    assert needed("", "moth-eaten-sack") < plain


@pytest.mark.parametrize("name", KINGS)
def test_no_king_lies_into_a_forced_call(name):
    match = table("", "steve", ("QC AS KS 5C 6C", ""), (12,), starter=0)
    assert picks(name, match) == {"QC"}


@pytest.mark.parametrize("name", KINGS)
@pytest.mark.parametrize(("claim", "answer"), [(14, "believe"), (9, "call")])
def test_every_king_acts_on_a_card_that_lay_face_up(name, claim, answer):
    match = table("keyhole", "", ("2C 3C 4C 5C 6C", "AS 7C 7D 7H 8C"), (claim,), "AS", starter=1)
    assert picks(name, match) == {answer}


def test_a_forced_lie_is_told_with_a_card_that_a_charm_protects():
    match = table("jesters-cap", "steve", ("AS KS 9C 8C 3C", ""), (12,), starter=0)
    assert picks("judge", match) <= {"3C", "2D"}


def test_a_suit_that_cannot_be_the_claim_is_called():
    match = table("bloodhound", "", ("QS 3C 4C 5C 6C", "9S"), (12,), "9S", starter=1)
    assert picks("harold", match) == {"call"}


@pytest.mark.parametrize(
    ("trick", "claim", "hp", "used"),
    [
        ("red-rag", 9, 9, True),
        ("red-rag", 12, 9, False),
        ("grog", 9, 9, True),
        ("grog", 9, 11, False),
        ("wet-ink", 12, 9, True),
    ],
)
def test_a_trick_is_used_when_it_pays(trick, claim, hp, used):
    match = table(trick, "steve", ("9C 3C 4C 5C 6C", ""), (claim,), starter=0, hp=(hp, 9))
    assert (picks("judge", match, 1) == {f"trick:{trick}"}) == used


def test_a_sack_that_has_just_been_emptied_is_not_feared():
    hands, turns = ("9C 3C 4C 5C 6C", "AS KS"), ("AS", "believe", "9C", "believe", "KS")
    match = table("penknife", "", hands, (12, 9, 7), *turns, starter=1)
    before = seated("judge", match).duellist.reader.smuggling.suspicion
    play(match, "trick:penknife")
    after = seated("judge", match).duellist.reader.smuggling.suspicion
    assert before.spills_if_lie > 0.2
    assert after.spills_if_lie == pytest.approx(0, abs=1e-6)


def test_a_hidden_card_cannot_reach_a_judgement_whatever_it_set_off():
    judgements = []
    for card in ("QH", "6D"):
        hands, turns = ("9C 3C 4C 5C 6C", "QH 6D 7C"), (card, "believe", "9C", "believe", "7C")
        match = table("", "jewellers-loupe tin-halo", hands, (12, 9, 7), *turns, starter=1)
        judgements.append(seated("judge", match).explain(asked(match)))
    assert judgements[0] == judgements[1]


@pytest.mark.parametrize("seed", range(12))
def test_kings_play_any_charms_legally_and_resume_alike(seed):
    luck = Random(seed)
    own, rival = (" ".join(luck.sample(sorted(HELD), 8)) for _ in range(2))
    match = Match(charmed(own, rival, hp=(5, 5), max_plays=16), seed)
    names = luck.sample(KINGS, 2)
    bots = [create_bot("duel", name, seat, 0, LIBRARY) for seat, name in enumerate(names)]
    play_out(match, bots)
    again = Match(match.rules, match.seed)
    last = max(place for place, move in enumerate(match.moves) if move.seat == 0)
    for move in match.moves[:last]:
        again.play(move)
    decision = again.pending[match.moves[last].decision]
    assert seated(names[0], again).decide(decision) == match.moves[last]
